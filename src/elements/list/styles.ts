import { css } from 'lit';

export const listStyles = css`
  :host {
    display: block;
    margin-bottom: 16px;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    all: initial;
    display: block;
    overflow: clip;
    border: 1px solid var(--_line);
    border-radius: var(--pastimes-radius, var(--_radius, 16px));
    background: var(--_surface);
    color: var(--_text);
    color-scheme: inherit;
    font: 15px/1.3 var(--pastimes-font, ui-rounded, system-ui, sans-serif);
    visibility: inherit;
  }
  .frame[dir='rtl'] {
    direction: rtl;
  }
  .head,
  .foot,
  li button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    box-sizing: border-box;
    width: 100%;
    height: 46px;
    padding: 2px 14px;
  }
  /* The page has kept the list's room, so a long text gets two lines within its row. */
  .head > *,
  .name,
  .state {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    line-height: 1.15;
  }
  .head {
    height: 52px;
    border-top: 4px solid var(--_brand, var(--_accent));
  }
  .head b {
    font-size: 19px;
    letter-spacing: -0.01em;
  }
  .head span,
  .state {
    text-align: end;
    color: var(--_muted);
    font-size: 13px;
  }
  .head span {
    flex: none;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }
  .coming {
    box-sizing: border-box;
    height: 46px;
  }
  .coming,
  li button,
  .foot {
    border-top: 1px solid var(--_line);
  }
  li button:hover {
    background: var(--_raised);
  }
  :focus-visible {
    outline: 3px solid var(--_focus);
    outline-offset: -3px;
  }
  .name {
    flex: auto;
    font-weight: 600;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    border: 2px solid var(--_line);
    border-radius: 50%;
    fill: none;
    stroke: none;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .playing .icon {
    border-color: var(--_accent);
  }
  .won .icon {
    border-color: var(--_accent);
    background: var(--_accent);
    stroke: var(--_on-accent);
  }
  .won .state {
    color: var(--_text);
    font-variant-numeric: tabular-nums;
  }
  .foot {
    height: auto;
    min-height: 58px;
    background: var(--_raised);
  }
  .uncopied {
    display: grid;
    gap: 4px;
    padding: 0 14px 12px;
    background: var(--_raised);
    font-size: 13px;
  }
  .uncopied textarea {
    font: inherit;
    font-size: 16px;
  }
  .action .icon {
    display: none;
  }
  .action {
    flex: none;
    min-height: 40px;
    padding: 0 18px;
    border-radius: 10px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
    outline-offset: 1px;
  }
`;
