import { css } from 'lit';

export const motionStyles = css`
  /* The tile shows its result already. A copy of its cover waits on top, and then lifts off. */
  [data-motion] {
    position: relative;
  }
  [data-motion='ripple']::before,
  [data-motion='blast']::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: 15%;
    animation: lift 0.22s var(--_delay) ease-in both;
  }
  [data-motion='blast']::before {
    animation: burst 0.5s var(--_delay) ease-out both;
  }
  [data-motion='plant'] {
    animation: plant 0.3s var(--_delay) ease-out;
  }
  @keyframes lift {
    to {
      scale: 0.3;
      opacity: 0;
    }
  }
  @keyframes burst {
    15% {
      border-color: transparent;
      border-radius: 50%;
      background: radial-gradient(#fff 10%, #ffd23f 35%, #f0503c 65%);
      scale: 1.2;
      opacity: 1;
    }
    to {
      border-color: transparent;
      border-radius: 50%;
      background: radial-gradient(#ffd23f, #f0503c 60%);
      scale: 2;
      opacity: 0;
    }
  }
  @keyframes plant {
    35% {
      scale: 1.25;
    }
  }

  .sky {
    position: absolute;
    inset: 0;
    z-index: 1;
    pointer-events: none;
  }
  .sky > * {
    position: absolute;
  }

  .wave {
    width: 120cqmin;
    height: 120cqmin;
    background: radial-gradient(closest-side, transparent 60%, var(--_tile) 96%, transparent);
    translate: -50% -50%;
    opacity: 0;
    animation: wave 0.7s ease-out;
  }
  .shock {
    --_tile: var(--_blast);
  }
  @keyframes wave {
    from {
      scale: 0;
      opacity: 0.9;
    }
  }

  /* Wider than a fingertip, which hides the tile. */
  .hold {
    width: 84px;
    height: 84px;
    margin: -42px;
    fill: none;
    stroke: #14202acc;
    stroke-width: 3;
  }
  .progress {
    stroke: var(--_hint);
    stroke-width: 2;
    stroke-dasharray: 63;
  }
`;
