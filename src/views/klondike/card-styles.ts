import { css } from 'lit';
import { palette } from '../theme.js';

export const cardStyles = [
  palette({
    card: ['#fffdf8', '#f3f0e9', '#fff'],
    'card-back': ['#c8503c', '#1c7f7c', '#1c3fa8'],
    'card-red': ['#cf2b32', '#c6262f', '#d40000'],
    'card-black': ['#20263a', '#1b2130', '#000'],
    'card-gold': ['#eeb03a', '#e5a733', '#f5c000'],
    'card-robe': ['#1d7383', '#1d7383', '#1c4fc0'],
  }),
  css`
    .card,
    .slot {
      position: absolute;
      width: 1em;
      height: 1.4em;
      border-radius: 0.08em;
      outline-offset: -1px;
      contain: size layout;
    }
    .table svg {
      display: block;
      overflow: visible;
      fill: currentColor;
      stroke-linecap: round;
      stroke-linejoin: round;
      pointer-events: none;
    }
    .slot {
      border: max(1px, 0.016em) solid;
      background: #0000001c;
      color: var(--_slot);
    }
    .waste .slot {
      opacity: 0.4;
    }
    .sign {
      fill: none;
      stroke: currentColor;
      stroke-width: 5;
    }
    .letter {
      stroke-width: 2;
      transform: scale(2.2) translate(-6px, -8.5px);
    }

    .card {
      background-color: var(--_card);
      box-shadow:
        0 0 0 0.5px #0004,
        0 0.01em 0.035em #0004;
      color: var(--_card-black);
      forced-color-adjust: none;
    }
    .red {
      color: var(--_card-red);
    }
    /* The back is a colour or a picture. Each of these two rules is void with the other kind. */
    .down,
    [data-turning] {
      border: 0.045em solid var(--_card);
      background-color: var(--_card-back);
      background-image:
        radial-gradient(
          circle,
          #fff 0.05em,
          #0000 0.058em 0.11em,
          #fff 0.118em 0.13em,
          #0000 0.138em
        ),
        radial-gradient(circle, var(--_card-back) 0.19em, #0000 0.198em),
        var(--_pattern, repeating-conic-gradient(from 45deg, #ffffff30 0 25%, #00000014 0 50%));
      background-position: center;
      background-size: auto, auto, var(--_tile, 0.182em 0.187em);
    }
    :is(.down, [data-turning])::before {
      content: '';
      position: absolute;
      inset: 0;
      background-image: var(--_card-back), linear-gradient(var(--_card) 0 0);
      background-position: center;
      background-repeat: no-repeat;
      background-size: var(--pastimes-card-back-fit, cover);
    }
    .back-stripes {
      --_back: #27509b;
      --_pattern: repeating-linear-gradient(-45deg, #ffffff40 0 0.05em, #0000 0.055em 0.13em);
      --_tile: auto;
    }
    .back-dots {
      --_back: #7a3b86;
      --_pattern: radial-gradient(circle, #ffffff70 0.028em, #0000 0.036em);
    }
    .back-plaid {
      --_back: #a8691a;
      --_pattern: conic-gradient(#0000 25%, #ffffff38 0 50%, #ffffff70 0 75%, #ffffff38 0);
    }
    .table:is(.back-stripes, .back-dots, .back-plaid) {
      --_card-back: var(--pastimes-card-back, var(--_back));
    }
    [data-turning] > svg {
      opacity: 0;
    }
    [data-flying] {
      z-index: 2;
      pointer-events: none;
    }
    .buried {
      visibility: hidden;
    }
    /* Nothing brings these into sight, so they need no style or layout. */
    :is(.stock, .waste) > .buried > .card {
      display: none;
    }
    .cascade .buried,
    .foundation:has(> * > [data-flying]) .buried {
      visibility: inherit;
    }
    /* Shadows would add up to a black rim. */
    :is(.stock, .foundation) :nth-last-child(n + 3) > .card,
    .cascade .card {
      box-shadow: 0 0 0 0.5px #0002;
    }

    .fine {
      display: var(--_fine, inline);
    }
    .bold {
      display: var(--_bold, none);
    }
    .rank {
      fill: none;
      stroke: currentColor;
      stroke-width: 3;
      transform: translate(-43px, -63px) scale(var(--_index, 1));
    }
    /* A card that is covered in a column shows only its top edge, so its suit is repeated there. */
    .corner {
      display: var(--_bold, none);
      transform: translate(45px, -65px) scale(calc(var(--_index, 1) * 0.95))
        translate(-10px, 10.5px);
    }
    .column .spot:not(:last-child) .corner {
      display: inline;
    }
    /* In the fan only the left edge shows, so a small card has its suit under the rank. */
    .waste .spot:not(:last-child) .corner {
      transform: translate(-30px, -6px) scale(1.5);
    }
    .waste .spot:not(:last-child) .bold {
      display: none;
    }
    .waste .spot:not(:last-child) .court {
      display: var(--_fine, inline);
    }
    .court {
      --_growth: calc(var(--_index, 1) - 1);
      transform: translateY(calc(var(--_growth) * 101px)) scale(calc(1 + var(--_growth) * 0.45));
    }
    .wreath,
    .beads {
      fill: none;
      stroke: var(--_card-gold);
      stroke-width: 2.4;
      stroke-dasharray: 0 5;
    }
    .arch {
      fill: var(--_card-gold);
      opacity: 0.2;
    }
    .robe,
    .red .trim {
      fill: var(--_card-robe);
    }
    .trim,
    .lips,
    .red .robe {
      fill: var(--_card-red);
    }
    .gold {
      fill: var(--_card-gold);
    }
    .skin {
      fill: #f6cfae;
    }
    .paper {
      fill: var(--_card);
    }
    .ink {
      fill: var(--_card-black);
    }
    .pen {
      fill: none;
      stroke: var(--_card-black);
      stroke-width: 1.1;
    }

    .held {
      z-index: 2;
      box-shadow:
        0 0 0 0.5px #0004,
        0 0.08em 0.2em #0007;
      transform: scale(1.05);
      animation: lift 0.15s;
      will-change: transform;
    }
    .still .held {
      animation: none;
    }
    @keyframes lift {
      from {
        scale: 0.95;
      }
    }
    .held,
    .target > :last-child > * {
      outline: max(3px, 0.05em) solid;
      outline-color: var(--_target);
    }
    .target > :last-child > * {
      background-image: linear-gradient(color-mix(in srgb, var(--_target) 40%, #0000) 0 0);
    }
    .table .hint,
    .goal > :last-child > * {
      outline: max(3px, 0.06em) solid var(--_hint);
    }
    .goal > :last-child > * {
      outline-style: dashed;
    }
    /* Two tones, so that the ring shows against both the cards and the table. */
    .table:is(:focus-visible, .keyed:focus) .cursor::after {
      content: '';
      position: absolute;
      z-index: 3;
      inset: -3px;
      border: 4px solid var(--_focus);
      border-radius: 0.1em;
      box-shadow:
        0 0 0 2px var(--_surface),
        inset 0 0 0 1px var(--_surface);
      forced-color-adjust: none;
      pointer-events: none;
    }
    /* Cards must hide those beneath them even where backgrounds are not printed. */
    @media print {
      .card {
        outline: 1px solid #555;
        -webkit-print-color-adjust: exact;
        print-color-adjust: exact;
      }
      .table .card {
        box-shadow: none;
      }
      .slot {
        background: none;
        color: #777;
      }
    }
    @media (forced-colors: active) {
      .table {
        --_target: Highlight;
        --_hint: Highlight;
      }
      .card {
        box-shadow: 0 0 0 1px #000;
      }
    }
  `,
];
