import { css } from 'lit';

/**
 * A hint's marks. Numbers are told apart by shape and groups of cells by letter, so the colours only
 * help. They are dark on light in every theme, and a browser that forces a dark one leaves them so.
 */
export const hintStyles = css`
  .frame .minefield :is(.circled, .boxed, .lettered, .deduced, .cleared, .hinted) {
    --_ground: var(--_fill);
    background: var(--_fill) padding-box;
    color: #14202a;
    color-scheme: only light;
  }
  .clue {
    background-color: color-mix(in srgb, var(--_hint) 35%, var(--_ground));
  }
  .clue:not(.circled, .boxed) {
    text-decoration: underline;
  }
  .frame .minefield :is(.circled, .boxed) {
    --_fill: #fff;
    border-radius: 0;
    outline: max(2px, 0.13em) solid #14202a;
    outline-offset: min(-3px, -0.17em);
  }
  .frame .minefield .circled {
    border-color: transparent;
    border-radius: 50%;
  }
  .lettered {
    --_fill: #cfe0ff;
    box-shadow: inset 0 0 0 1px #14202a;
  }
  .frame.classic .minefield :is(.lettered, .deduced, .cleared, .hinted) {
    border-color: var(--_fill);
    box-shadow: none;
    outline: 1px solid var(--_line);
    outline-offset: 0;
  }
  .deduced {
    --_fill: #ffc4b8;
  }
  .cleared {
    --_fill: #c4f2c9;
  }
  /* What only follows from a supposition must not look safe to open. */
  .supposed {
    --_fill: #dcdde3;
    outline: 2px dashed #14202a;
    outline-offset: -3px;
  }
  .hinted {
    --_fill: var(--_hint);
    outline: max(2px, 0.12em) solid var(--_hint);
    outline-offset: min(-2px, -0.12em);
  }
  .room .frame .minefield [role='gridcell']:focus-visible {
    outline: 3px solid var(--_focus);
  }
  .minefield .tick {
    fill: none;
    stroke-width: 2.6;
  }

  /* A step may take several lines. They grow downward, and the button stays under the finger. */
  .footer .news {
    align-items: start;
    padding-block: 5px;
  }
  .footer .news p {
    align-self: center;
    padding-block: 4px;
    line-height: 1.3;
    white-space: pre-line;
  }
`;
