import { css } from 'lit';

/** Nothing in the frame may use container units: Chrome would then restyle the whole board at every layout. */
export const frameStyles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  /* Some themes ring whatever has the focus, and to them the whole game has it. */
  :host(:focus:not([tabindex])) {
    outline: none !important;
  }
  slot {
    display: block;
  }
  /* The WordPress plugin hides the text for winners, so that no e-mail or app shows it. */
  ::slotted(.pastimes-secret) {
    display: block !important;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  .room *,
  .room ::before,
  .room ::after {
    box-sizing: border-box;
  }

  /* The track gives the game a width of its own where the page shrinks things to fit. */
  .room {
    all: initial;
    display: grid;
    flex: auto;
    grid-template:
      minmax(0, 1fr) /
      minmax(240px, var(--pastimes-max-width, calc(var(--_width, 480) * 1px + var(--_side, 0px))));
    justify-content: center;
    min-height: 0;
    direction: ltr;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
  }
  .frame {
    --_radius: 16px;
    position: relative;
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    isolation: isolate;
    overflow: clip;
    border: 1px solid var(--_line);
    border-radius: var(--pastimes-radius, var(--_radius));
    background: var(--_surface);
    box-shadow: var(--_bevel, 0 1px 2px #0000000d, 0 8px 24px -12px #0003);
    color: var(--_text);
    font: 14px/1.35 var(--pastimes-font, ui-rounded, system-ui, sans-serif);
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }
  .sides {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;
  }
  p {
    margin: 0;
  }
  .outcome {
    margin: 1em 0;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  :focus-visible {
    outline: 3px solid var(--_focus);
    outline-offset: -2px;
  }
  .action:focus-visible {
    outline-offset: 1px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  .shield {
    position: absolute;
    z-index: 9;
    padding: 28px;
    translate: -50% -50%;
    touch-action: manipulation;
  }

  .titles {
    display: flex;
    gap: 10px;
    height: var(--_head);
    padding: 0 14px;
    border-bottom: 1px solid var(--_line);
  }
  .head ~ .stage {
    --_above: var(--_head);
  }
  .masthead {
    flex: 1;
    min-width: 0;
  }
  .stage {
    --_spared: calc(var(--_bars) + var(--_above, 0px) + var(--_below, 0px));
    position: relative;
    display: grid;
    flex: auto;
    width: 100%;
    grid-template: minmax(0, 1fr) / 100%;
    min-height: 0;
    max-height: var(--pastimes-max-height, max(var(--_least-board), 100svh - var(--_spared)));
    isolation: isolate;
  }
  /*
   * The height that the board wishes for; in a frame of fixed height the stage gives way. A height
   * in container units would do the same, but restyles a large board on every move.
   */
  .stage::before {
    content: '';
    grid-area: 1 / 1;
    width: 100%;
    min-height: var(--_min-height, 0);
    aspect-ratio: var(--_ratio, 1);
    visibility: hidden;
  }
  .play {
    position: absolute;
    inset: 0;
    container-type: size;
    isolation: isolate;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .play.hidden {
    visibility: hidden;
    opacity: 0;
  }
  .panel {
    grid-area: 1 / 1;
    z-index: 1;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    padding: 16px;
    background: var(--_raised);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .panel b {
    font-size: 20px;
  }
  .error b {
    color: var(--_danger);
  }
  .failed {
    max-height: none;
  }
  .failed::before {
    display: none;
  }

  /* It has room for three lines. A longer text adds to the height, and so covers no cell. */
  .footer {
    display: grid;
    flex: none;
    grid-template: minmax(var(--_footer), auto) / 100%;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 3px 9px;
    padding-inline-start: 14px;
    color: var(--_muted);
    font-size: 13px;
    line-height: 1.2;
  }
  .line p {
    flex: 1;
  }
  /* A long text runs on under its button, which stays in sight and under the finger. */
  .line.wordy {
    display: flow-root;
  }
  .note .action {
    order: 1;
    float: right;
  }
  .wordy .action {
    margin-inline-start: 10px;
  }
  [dir='rtl'] .note .action {
    float: left;
  }
  .news {
    color: var(--_text);
  }
  progress {
    min-width: 0;
  }
  progress,
  input {
    accent-color: var(--_accent);
  }
`;
