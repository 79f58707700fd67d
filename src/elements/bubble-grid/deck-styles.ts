import { css } from 'lit';

/** The launcher, with the next bubble on its left and the dial on its right. */
export const deckStyles = css`
  /* A point at the launcher's centre. On a field of small bubbles its fittings keep a usable size. */
  .deck {
    --_fitting: max(var(--_bubble), 30px);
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
    inset: calc(var(--_bubble) * 0.2) -100cqw -100cqh;
    border-top: max(2px, var(--_bubble) * 0.07) solid var(--_trim);
    background: linear-gradient(#fff2, #0003 var(--_fitting)) var(--_machine);
    box-shadow: 0 0 10px #0005;
    cursor: default;
  }
  .launcher {
    inset: calc(var(--_fitting) * -1.1);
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
    width: var(--_bubble);
    height: var(--_bubble);
  }
  .cleared .loaded,
  .cleared .waiting {
    visibility: hidden;
  }
  .turret {
    width: calc(var(--_bubble) * 2);
    overflow: visible;
    stroke: var(--_bore);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .stand,
  .bore {
    fill: var(--_bore);
  }
  .barrel {
    fill: var(--_trim);
  }
  .teeth {
    fill: var(--_bore);
    stroke: color-mix(in srgb, var(--_trim) 70%, #000);
    stroke-width: 6;
    stroke-dasharray: 1;
  }
  .gleam {
    stroke: #fffa;
    stroke-width: 3;
  }
  .placing .turret g > :not(circle) {
    display: none;
  }

  .waiting,
  .gauge {
    top: calc(var(--_bubble) * 0.75 - var(--_fitting) * 0.45);
    width: calc(var(--_fitting) * 0.9);
    height: calc(var(--_fitting) * 0.9);
    border-radius: 50%;
  }
  .waiting {
    right: calc(var(--_fitting) * 1.3);
    padding: calc(var(--_fitting) * 0.12);
    background: var(--_bore);
  }
  .waiting b {
    position: absolute;
    top: 50%;
    right: 100%;
    padding: 8px 6px;
    font-size: max(11px, var(--_fitting) * 0.26);
    translate: 0 -50%;
    white-space: nowrap;
    pointer-events: inherit;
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
  .warning .gauge {
    box-shadow: 0 0 0 3px var(--_danger);
  }

  /* Until the first shot, a fingertip shows the way to aim. */
  @media (pointer: coarse) {
    .fresh:not(.placing) .launcher::after {
      content: '';
      width: 36px;
      height: 36px;
      border: 3px solid #fff;
      border-radius: 50%;
      background: #fff6;
      box-shadow: 0 1px 6px #0009;
      opacity: 0;
      pointer-events: none;
      animation: beckon 1.6s 3;
    }
  }
  @keyframes beckon {
    20% {
      opacity: 1;
      translate: 0;
    }
    80% {
      opacity: 1;
    }
    80%,
    to {
      translate: 40px -110px;
    }
  }
`;
