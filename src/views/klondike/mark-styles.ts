import { css } from 'lit';
import { palette } from '../theme.js';

/** An author's rings and labels. Each keeps to the part of its card that shows. */
export const markStyles = css`
  ${palette({ mark: ['#8a2be2', '#9340ec', '#b400b4'] })}

  /* Two tones, so that the ring shows against both the cards and the table. */
  .ringed::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -0.045em;
    border: max(1.5px, 0.06em) solid var(--_mark);
    border-radius: 0.12em;
    box-shadow: 0 0 0 max(0.5px, 0.018em) #fff;
    forced-color-adjust: none;
    pointer-events: none;
  }
  .waste .ringed:not(:last-child)::before {
    right: 0.55em;
  }
  /* A label keeps its look when its pile is lit up for a move. */
  .table .pile .spot > .tag {
    outline: none;
    background: var(--_mark);
  }
  .tag {
    position: absolute;
    z-index: 2;
    bottom: 5%;
    left: 50%;
    min-width: 1.3em;
    padding: 0 0.25em;
    border-radius: 0.65em;
    transform: translateX(-50%);
    box-shadow: 0 0 0 0.08em #fff;
    color: #fff;
    font-size: 0.32em;
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
    white-space: nowrap;
    forced-color-adjust: none;
    pointer-events: none;
  }
  .wordy {
    font-size: 0.24em;
  }
  .spot:not(:last-child) .tag {
    font-size: 0.21em;
  }
  .spot:not(:last-child) .wordy {
    font-size: 0.14em;
  }
  .column .spot:not(:last-child) .tag {
    top: 0.15em;
    bottom: auto;
  }
  .waste .spot:not(:last-child) .tag {
    left: 21%;
  }
`;
