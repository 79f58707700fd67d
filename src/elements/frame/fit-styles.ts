// How the frame is laid out where room is short, in full screen and on paper.

import { css, unsafeCSS } from 'lit';
import { MEASURES } from './measures.js';

/** Two tidy rows, never a ragged wrap: the buttons, and then the counters in one slim line. */
const twoRows = (toolbar: string): string =>
  `${toolbar}{display:grid;grid-template:'buttons' 44px 'counters' minmax(28px,auto)/100%}` +
  `${toolbar}:not(.awaited):has(>.counters:empty){grid-template-rows:44px 0}` +
  `${toolbar} .buttons{grid-area:buttons;justify-content:space-around}` +
  `${toolbar} .buttons .tool{flex:auto;min-width:30px;max-width:96px;padding:0 1px}` +
  `${toolbar} .counters{grid-area:counters;gap:8px}` +
  `${toolbar} .counters .tool{min-height:0}` +
  `${toolbar} .counter{display:flex;align-items:baseline;gap:0 5px}` +
  `${toolbar} .counters:has(.counter:nth-child(4)) .counter{display:block}` +
  `${toolbar} .counter b{font-size:16px}`;

/** All but the board stands in a column beside it, which widens into room that the board leaves. */
const beside = css`
  .sides {
    display: grid;
    grid-template: auto auto auto minmax(0, 1fr) / minmax(0, 1fr) clamp(
        var(--_column),
        100% + 2px - var(--_width) * 1px,
        var(--_side)
      );
    min-height: var(--_least-board);
  }
  .stage {
    grid-area: 1 / 1 / -1;
    max-height: var(
      --pastimes-max-height,
      max(var(--_least-board), 100svh - var(--_spared-beside))
    );
  }
  .sides > :not(.stage) {
    grid-column: 2;
  }
  .frame .titles {
    display: block;
    height: auto;
    padding: 3px 12px;
  }
  .frame .titles .dateline {
    justify-content: start;
    max-width: none;
  }
  .frame .toolbar {
    display: block;
    height: auto;
    padding: 4px 6px 0;
  }
  .frame .sides .toolbar :is(.counters, .buttons) {
    flex-wrap: wrap;
    gap: 2px 0;
  }
  .frame .sides .toolbar .counters {
    column-gap: 12px;
    padding-block: 0;
  }
  .frame .sides .toolbar .buttons .tool {
    flex: auto;
    min-width: 40px;
    max-width: none;
    padding-inline: 1px;
  }
  /* These take the height that is left, and add none. */
  .footer,
  .replay {
    grid-row: 4;
    contain: size;
    overflow: auto;
  }
  /* The words scroll, so that the buttons stay in sight. */
  .replay {
    display: flex;
    flex-direction: column;
  }
  .frame .sides:has(> .replay > .notes) > .toolbar .counters {
    display: none;
  }
  .frame .notes {
    min-height: 3em;
    overflow: auto;
  }
  .notes > .withheld {
    display: none !important;
  }
  .frame :is(.line, .transport) {
    flex-wrap: wrap;
    align-content: safe center;
    gap: 4px;
  }
  .line p {
    flex-basis: 100%;
  }
  .frame .transport p {
    display: none;
  }
  .line .action {
    flex: auto;
  }
`;

const others = css`
  @container (width < 400px) {
    .buttons:has(> :nth-child(7)) span {
      display: none;
    }
    .toolbar:not(.long, .above, .below) {
      flex-wrap: wrap-reverse;
      justify-content: end;
    }
    .toolbar:not(.long, .above) .counters {
      flex: auto;
      justify-content: start;
      gap: 10px;
      padding-inline-end: 0;
    }
  }
  @container (width >= 740px) {
    .buttons .tool {
      min-width: 56px;
    }
  }

  :host(:fullscreen) {
    --pastimes-max-width: 100%;
    --pastimes-max-height: none;
    --pastimes-radius: 0px;
    overflow: auto;
    background: Canvas;
    color: CanvasText;
  }
  :host(:fullscreen) .room {
    grid-template-columns: 100%;
  }

  @media print {
    .frame {
      break-inside: avoid;
      box-shadow: none;
      /* The backgrounds are the board. */
      print-color-adjust: exact;
      -webkit-print-color-adjust: exact;
    }
    .frame .toolbar {
      display: block;
    }
    .frame :is(.below, .tool, .action, .menu, .track, .transport) {
      display: none !important;
    }
  }
`;

const {
  head,
  split,
  gap,
  notes,
  footer,
  spared,
  leastBoard,
  longToolbarBelow,
  crowdedToolbarBelow,
  narrowBelow,
  side,
} = MEASURES;

export const fitStyles = [
  unsafeCSS(
    `:host{margin-bottom:${gap}px}` +
      `.room{--_head:${head}px;--_footer:${footer}px;--_bars:${spared}px;--_notes:${notes}px;--_least-board:${leastBoard}px}` +
      `.toolbar.above{height:${split.counters}px}.toolbar.below{height:${split.buttons}px}` +
      `@container (width<${narrowBelow}px){.stage::before{aspect-ratio:var(--_narrow,1)}}` +
      `@container (width<${longToolbarBelow}px){${twoRows('.long')}}` +
      `@container (width<${crowdedToolbarBelow}px){${twoRows(':is(.crowded,.long:has(.counter:nth-child(4)))')}}`,
  ),
  others,
  unsafeCSS(
    `@media ${side.media}{.room{--_side:300px}@container (width>=${side.from}px){` +
      `.sides{--_column:${side.width}px;--_spared-beside:${side.spared}px}${beside}}}`,
  ),
];
