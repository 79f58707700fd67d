import { css } from 'lit';

export const replayStyles = css`
  .replay {
    padding: 4px 8px 8px;
  }
  .sides:has(> .replay > .notes) > .stage {
    --_below: var(--_notes);
  }
  /* Time runs from left to right in every language, as on any player. */
  .track,
  .transport {
    direction: ltr;
  }
  .withheld {
    visibility: hidden;
  }
  .notes {
    display: grid;
    padding: 6px 6px 2px;
    overflow-wrap: anywhere;
  }
  .notes > div {
    grid-area: 1 / 1;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: 4px 10px;
  }
  .notes p {
    flex: 1 1 60%;
    white-space: pre-line;
  }
  .notes .action {
    flex: 0 1 auto;
    border-color: currentColor;
    background: none;
    color: var(--_text);
  }
  .track {
    position: relative;
    padding: 0 4px;
  }
  .track input {
    display: block;
    width: 100%;
    height: 28px;
    margin: 0;
  }
  /* The thumb's centre stops half its width short of each end. */
  .track svg {
    position: absolute;
    top: 24px;
    left: 12px;
    width: calc(100% - 24px);
    height: 6px;
    overflow: visible;
    fill: var(--_accent);
    pointer-events: none;
  }
  [part~='tick-variation'],
  [part~='tick-forced'],
  [part~='tick-unknown'] {
    fill: var(--_surface);
    stroke: var(--_text);
    stroke-width: 1.5;
  }
  [part~='tick-risky'],
  [part~='tick-losing'] {
    fill: var(--_danger);
    stroke: var(--_danger);
    stroke-width: 2;
  }
  .transport {
    display: flex;
    align-items: center;
    margin-top: 2px;
  }
  .transport p {
    flex: 1;
    min-width: 0;
    padding: 0 6px;
    color: var(--_muted);
    font-size: 12px;
    line-height: 1.1;
  }
  .transport .action {
    padding: 0 10px;
    line-height: 1.1;
  }
  .speed {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 32px;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) / 2);
    color: inherit;
    font-size: 13px;
    font-weight: 600;
  }
  .speed:has(:focus-visible) {
    outline: 3px solid var(--_focus);
  }
  /* Below 16px, iOS zooms the page to a focused field. */
  .speed select {
    position: absolute;
    inset: 0;
    width: 100%;
    font-size: 16px;
    opacity: 0;
    cursor: pointer;
  }
  @container (width < 420px) {
    .transport p {
      visibility: hidden;
      padding: 0 2px;
      white-space: nowrap;
      overflow: hidden;
    }
    .transport .tool {
      width: 36px;
    }
    .transport .action {
      font-size: 13px;
    }
  }
`;
