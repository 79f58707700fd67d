import { css } from 'lit';

/** Odds, wrong flags and a replay's last move, which a game draws over the tiles' styles. */
export const adviceStyles = css`
  .odds {
    /* Green is kept for certain safety. Any risk runs from sand to red. */
    background-color: hsl(max(155 - var(--_percent) * 99, 54 - var(--_percent) * 0.54) 58% 72%);
    color: #14202a;
    color-scheme: only light;
  }
  .odds:not(.mark) {
    --_side: calc(2em / 0.65 - 8px);
    font-size: 0.65em;
    font-weight: 600;
  }
  .played {
    outline: 2px solid var(--_text);
    outline-offset: -2px;
  }
  .wrong {
    background: var(--_ground) padding-box;
    color: var(--_muted);
  }
  .odds .cloth,
  .wrong .cloth {
    color: inherit;
  }
  .minefield .cross {
    color: var(--_blast);
    stroke-opacity: 1;
  }
`;
