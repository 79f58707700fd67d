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
    font-size: 11px;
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
    gap: 2px 8px;
    padding: 4px 6px;
    white-space: nowrap;
    user-select: none;
    -webkit-user-select: none;
  }
  .counters {
    gap: 14px;
    padding: 0 8px;
  }
  /* Shown by themselves, the clock and the buttons would jump aside when the game's own come. */
  .awaited {
    visibility: hidden;
  }
  .counter {
    min-width: 0;
    line-height: 1.15;
  }
  .counter small {
    display: block;
    overflow: hidden;
    color: var(--_muted);
    font-size: 11px;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .counter b {
    display: block;
    font-size: 18px;
    font-variant-numeric: tabular-nums;
  }
  .classic .counter b {
    padding: 0 4px;
    background: #000;
    color: #ff4d3d;
    font-family: ui-monospace, monospace;
    text-align: end;
  }

  .buttons {
    min-width: 0;
  }
  .buttons .tool {
    flex: 0 1 auto;
    width: auto;
    min-width: 44px;
    height: 44px;
    padding: 0 3px;
  }
  .toolbar:is(.above, .below) {
    flex: none;
    padding-block: 0;
  }
  .above .counters,
  .below .buttons {
    flex: auto;
    min-width: 0;
  }
  .above .counters {
    gap: 8px;
  }
  .above .tool {
    min-height: 32px;
  }
  /* Up to three counters have the room for their labels beside them. */
  .above .counters:not(:has(.counter:nth-child(4))) .counter {
    display: flex;
    align-items: baseline;
    gap: 5px;
  }
  .above .counter b {
    font-size: 16px;
  }
  .below .buttons {
    justify-content: space-around;
    padding-top: 4px;
  }
  .below .buttons .tool {
    flex: 1 1 auto;
    min-width: 30px;
    max-width: 96px;
    padding: 0 1px;
  }
  /* A finger gets no tooltip, so these show their names. */
  .buttons span {
    display: block;
  }
  [dir='rtl'] :is([part~='undo'], [part~='redo'], [part~='earlier'], [part~='later']) .icon {
    scale: -1 1;
  }
  @media (forced-colors: active) {
    .frame .tool[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
