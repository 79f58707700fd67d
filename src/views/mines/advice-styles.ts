import { css } from 'lit';

/** Odds, wrong flags and hints, which a game draws over the tiles' styles. */
export const adviceStyles = css`
  .odds {
    /* Green is kept for certain safety. Any risk runs from sand to red. */
    background-color: hsl(max(155 - var(--_percent) * 99, 54 - var(--_percent) * 0.54) 58% 72%);
    color: #14202a;
  }
  .odds:not(.mark) {
    --_side: calc(2em / 0.65 - 8px);
    font-size: 0.65em;
    font-weight: 600;
  }
  .wrong {
    background: var(--_ground) padding-box;
    color: var(--_muted);
  }
  .odds .cloth,
  .wrong .cloth {
    color: inherit;
  }
  .cross {
    color: var(--_blast);
  }

  .clue,
  .deduced,
  .hinted {
    outline: max(2px, 0.12em) solid var(--_hint);
    outline-offset: min(-2px, -0.12em);
  }
  .clue {
    background-color: color-mix(in srgb, var(--_hint) 18%, var(--_ground));
  }
  .deduced svg {
    opacity: 0.7;
  }
  .deduced .gleam {
    color: var(--_tile);
  }
  .frame .hinted {
    background-color: var(--_hint);
    color: #14202a;
  }
`;
