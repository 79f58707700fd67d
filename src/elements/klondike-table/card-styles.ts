import { css } from 'lit';
import { palette } from '../../shell/views/theme.js';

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
      background: var(--_card);
      box-shadow:
        0 0 0 0.5px #0004,
        0 0.01em 0.035em #0004;
      color: var(--_card-black);
      forced-color-adjust: none;
      --_robe: var(--_card-robe);
      --_trim: var(--_card-red);
    }
    .red {
      color: var(--_card-red);
      --_robe: var(--_card-red);
      --_trim: var(--_card-robe);
    }
    .card::after {
      content: '';
      position: absolute;
      inset: 0;
      border: 0.055em solid var(--_card);
      border-radius: inherit;
      outline: 0.012em solid #fff9;
      outline-offset: -0.105em;
      background:
        radial-gradient(
          circle,
          var(--_card-gold) 0.06em,
          var(--_card-back) 0.066em 0.12em,
          var(--_card) 0.126em 0.14em,
          var(--_card-back) 0.146em 0.19em,
          #0000 0.196em
        ),
        repeating-conic-gradient(from 45deg, #ffffff30 0 25%, #00000014 0 50%) 50% / 0.178em 0.178em
          var(--_card-back);
    }
    .up::after {
      opacity: 0;
    }
    .buried {
      visibility: hidden;
    }
    .cascade .buried {
      visibility: inherit;
    }
    .cascade .card {
      box-shadow: 0 0 0 0.5px #9a9a9a;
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
    .court {
      --_growth: calc(var(--_index, 1) - 1);
      transform: translateY(calc(var(--_growth) * 100px)) scale(calc(1 + var(--_growth) * 0.6));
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
    .robe {
      fill: var(--_robe);
    }
    .trim {
      fill: var(--_trim);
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
    .lips {
      fill: var(--_card-red);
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
      transition: transform 0.12s;
      will-change: translate;
    }
    .held,
    .target > :last-child > * {
      outline: max(3px, 0.05em) solid var(--_target);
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
      inset: -2px;
      border: 3px solid var(--_focus);
      border-radius: 0.1em;
      box-shadow:
        0 0 0 2px var(--_surface),
        inset 0 0 0 1px var(--_surface);
      pointer-events: none;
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
