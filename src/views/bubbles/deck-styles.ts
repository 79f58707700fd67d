import { css } from 'lit';

export const deckStyles = css`
  /* A point at the launcher's centre. */
  .deck {
    position: absolute;
    top: 100%;
    left: 50%;
    color: var(--_label);
  }
  .deck::before,
  .deck > *,
  .launcher > *,
  .launcher::after {
    position: absolute;
  }
  .deck::before {
    content: '';
    inset: calc(var(--_fitting) * 0.2) -100cqw -100cqh;
    border-top: max(2px, var(--_fitting) * 0.07) solid var(--_trim);
    background: linear-gradient(#fff2, #0003 var(--_fitting)) var(--_machine);
    box-shadow: 0 0 10px #0005;
    cursor: default;
  }
  .deck::after {
    content: '';
    position: absolute;
    inset: calc(var(--_fitting) * 0.2) calc(var(--_fitting) * -1.05) calc(var(--_fitting) * -1.1);
    border-radius: 0 0 50% 50% / 0 0 80% 80%;
    background: var(--_bore);
    box-shadow: 0 1px #fff3;
  }
  .launcher {
    z-index: 1;
    inset: min(var(--_fitting) * -1.1, -30px);
    display: grid;
    place-items: center;
    border-radius: 50%;
  }
  .playable .launcher,
  .playable .waiting {
    cursor: pointer;
  }
  .playable .launcher {
    touch-action: none;
  }
  .launcher *,
  .waiting * {
    pointer-events: none;
  }
  .loaded {
    width: var(--_fitting);
    height: var(--_fitting);
  }
  .cleared .loaded,
  .cleared .waiting {
    visibility: hidden;
  }
  .placing .turret g > :not(circle) {
    display: none;
  }

  .waiting,
  .gauge {
    top: calc(var(--_fitting) * 0.33);
    width: calc(var(--_fitting) * 0.9);
    height: calc(var(--_fitting) * 0.9);
    border-radius: 50%;
    background: var(--_bore);
  }
  .waiting {
    right: calc(var(--_fitting) * 1.3);
    padding: calc(var(--_fitting) * 0.12);
  }
  .waiting b {
    position: absolute;
    top: 50%;
    right: 100%;
    padding: 8px;
    font-size: max(11px, var(--_fitting) * 0.26);
    translate: 0 -50%;
    white-space: nowrap;
    pointer-events: inherit;
  }
  .waiting .icon {
    position: absolute;
    top: -3px;
    right: -5px;
    width: max(12px, 38%);
    height: auto;
    padding: 1px;
    border-radius: 50%;
    background: var(--_trim);
    color: var(--_bore);
    stroke-width: 3;
  }
  .advised .waiting {
    box-shadow: 0 0 0 4px var(--_hint);
  }
  .gauge {
    left: calc(var(--_fitting) * 1.3);
    fill: currentColor;
  }
  .gauge .arc,
  .gauge path {
    fill: none;
    stroke: var(--_trim);
    stroke-width: 2.5;
    stroke-linecap: round;
  }
  .arc {
    rotate: -90deg;
  }
  .par {
    top: calc(var(--_fitting) * 0.78);
    left: calc(var(--_fitting) * 2.35);
    font-size: max(10px, var(--_fitting) * 0.24);
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
    translate: 0 -50%;
  }
  .stars {
    display: flex;
    justify-content: center;
  }
  .stars svg {
    width: 1.3em;
    fill: #0003;
    stroke: #fff8;
    stroke-width: 1.2;
    stroke-linejoin: round;
  }
  .stars .won {
    fill: #ffd52b;
    stroke: #9a6200;
  }
  .warning .gauge {
    box-shadow: 0 0 0 3px var(--_danger);
  }

  /* Until the first shot, a fingertip shows the way to aim: it presses, rests, slides and lifts. */
  @media (pointer: coarse) {
    .fresh:not(.placing) .launcher::after {
      content: '';
      bottom: calc(50% + var(--_bubble) * var(--_launcher-y) * 0.27);
      width: 36px;
      height: 36px;
      border: 3px solid #fff;
      border-radius: 50%;
      background: #fff6;
      box-shadow: 0 1px 6px #0009;
      opacity: 0;
      pointer-events: none;
      animation: beckon 2.4s 2;
    }
    .pointing .launcher::after {
      visibility: hidden;
    }
  }
  @keyframes beckon {
    from,
    to {
      scale: 1.6;
    }
    12%,
    85% {
      opacity: 1;
      scale: 1;
    }
    from,
    40% {
      translate: -50px;
    }
    75%,
    to {
      translate: 50px;
    }
  }
`;
