import { css } from 'lit';

export const toolbarStyles = css`
  button {
    flex: none;
    min-height: 40px;
    padding: 0;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.6);
    background: none;
    box-shadow: var(--_bevel);
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:disabled {
    cursor: default;
  }
  button:disabled > * {
    opacity: 0.32;
  }
  button:enabled:active {
    box-shadow: var(--_sunken);
    translate: 0 1px;
  }
  .action {
    min-height: 36px;
    padding: 0 14px;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .tool {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 40px;
  }
  .tool span {
    display: none;
    max-width: 100%;
    overflow: hidden;
    font-size: 9px;
    font-weight: 500;
    line-height: 1.25;
    text-overflow: ellipsis;
  }
  @media (hover: hover) {
    .tool:enabled:hover {
      background: var(--_raised);
    }
    .action:hover {
      filter: brightness(1.1);
    }
  }
  .frame .tool[aria-pressed='true'] {
    background: var(--_accent);
    box-shadow: var(--_sunken);
    color: var(--_on-accent);
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .toolbar,
  .counters,
  .buttons {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .toolbar {
    gap: 2px 12px;
    padding: 6px 8px;
    white-space: nowrap;
    user-select: none;
  }
  .counters {
    gap: 14px;
    min-width: 0;
    padding: 0 6px;
  }
  .long .counters {
    height: 40px;
  }
  .counter {
    min-width: 0;
    line-height: 1.15;
  }
  .counter small {
    display: block;
    overflow: hidden;
    color: var(--_muted);
    font-size: 10px;
    font-weight: 600;
    letter-spacing: 0.06em;
    text-overflow: ellipsis;
    text-transform: uppercase;
  }
  .counter b {
    display: block;
    font-size: 20px;
    font-variant-numeric: tabular-nums;
  }
  .classic .counter b {
    padding: 0 4px;
    background: #000;
    color: #ff4d3d;
    font-family: ui-monospace, monospace;
    text-align: right;
  }

  /* Two tidy rows, never a ragged wrap. */
  @container (width < 620px) {
    .long {
      flex-direction: column;
      align-items: stretch;
    }
    .long .buttons {
      order: -1;
    }
    .long .buttons .tool {
      flex: 1;
      width: 0;
      max-width: 64px;
    }
    .long .counter:last-child {
      text-align: right;
    }
  }
  @container (width >= 740px) {
    .buttons .tool {
      width: 56px;
    }
  }
  /* A finger gets no tooltip, so a button shows its name wherever that fits. */
  @container (width >= 340px) {
    .long .buttons span {
      display: block;
    }
  }
  @container (410px <= width < 620px) or (width >= 740px) {
    .tool span {
      font-size: 10.5px;
    }
  }
  @media (forced-colors: active) {
    .frame .tool[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
