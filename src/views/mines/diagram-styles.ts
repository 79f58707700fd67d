import { css } from 'lit';

/** What a diagram adds to the tiles' styles: cells that follow its width, and the drawn move. */
export const mineDiagramStyles = css`
  .plot {
    --_fit: calc((100cqw - 2px) / (var(--_columns) + 0.2));
    --_cell: var(--_fit);
    width: fit-content;
    margin: auto;
    padding: calc(var(--_cell) * 0.1);
    overflow: clip;
    border: 1px solid var(--_line);
    border-radius: var(--_radius, calc(var(--_cell) * 0.27));
    background: var(--_surface);
  }
  /* Whole pixels keep the tiles alike and sharp, where that costs little of the width. */
  @supports (width: round(down, 1px, 1px)) {
    .plot {
      --_cell: max(round(down, var(--_fit), 1px), var(--_fit) * 0.88);
    }
  }
  .minefield {
    --_side: 1.5em;
    font-size: calc(var(--_cell) / 1.5);
  }
  .minefield > * {
    contain: none;
  }
  .moved {
    position: relative;
  }
  .moved > svg {
    scale: 0.7;
  }
  .target {
    position: absolute;
    inset: -0.1em;
    z-index: 1;
  }
  .classic .covered .target {
    inset: -0.22em;
  }
  .target path {
    fill: none;
    stroke: #fff;
    stroke-width: 1.4;
    color-scheme: only light;
  }
  .target .edge {
    stroke: #14202a;
    stroke-width: 3;
  }
  /* The cells that a chord reaches. */
  .to-chord::before {
    content: '';
    position: absolute;
    inset: calc(50% - 2.24em);
    border: max(1px, 0.08em) dashed var(--_text);
    border-radius: var(--_radius, 0.3em);
  }
`;
