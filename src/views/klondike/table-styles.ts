import { css } from 'lit';
import { palette } from '../theme.js';

// On the table 1em is the width of a card. `--_across` and `--_down` are the room that the piles
// need, in those widths, with the longest possible column still readable.
export const tableStyles = [
  palette({
    felt: ['#17756d', '#243049', '#087830'],
    slot: ['#ffffff80', '#a9bbe080', '#ffffff80'],
    target: ['#4df2bb', '#5ad8c4', '#9dffff'],
  }),
  css`
    .felt {
      position: absolute;
      inset: 0;
      overflow: clip;
      background: radial-gradient(120% 90% at 50% 20%, #ffffff17, #0000 55%, #00000030) var(--_felt);
      box-shadow: inset 0 2px 6px #0003;
    }
    .felt > .action {
      position: absolute;
      z-index: 3;
      bottom: 8px;
      left: 50%;
      min-width: 110px;
      transform: translateX(-50%);
      background: var(--_card-gold);
      box-shadow: 0 3px 12px #0006;
      color: var(--_card-black);
      outline-color: var(--_card);
    }
    .lesson {
      position: absolute;
      inset: auto 12px 12px;
      width: fit-content;
      margin: auto;
      padding: 7px 14px;
      border-radius: 16px;
      background: #000a;
      color: #fff;
      font-size: 14px;
      text-align: center;
      white-space: pre-line;
      pointer-events: none;
    }
    @media (pointer: coarse) and (prefers-reduced-motion: no-preference) {
      .taught > :last-child > .card::after {
        content: '';
        position: absolute;
        inset: 0;
        width: 0.6em;
        height: 0.6em;
        margin: auto;
        border: 3px solid #fff;
        border-radius: 50%;
        background: #0005;
        box-shadow: 0 1px 6px #000;
        opacity: 0;
        pointer-events: none;
        animation: tap 1.4s 0.8s 3;
      }
      .still .taught > :last-child > .card::after {
        animation: none;
      }
    }
    @keyframes tap {
      from {
        transform: translateY(0.6em) scale(1.4);
      }
      35%,
      65% {
        opacity: 1;
        transform: none;
      }
      50% {
        transform: scale(0.7);
      }
    }
    .table {
      --_across: 8.1;
      --_down: 6.85;
      --_gap: 0.13em;
      --_step: 0.3em;
      display: flex;
      flex-direction: column;
      gap: 0.2em;
      height: 100%;
      padding: 0.16em max(var(--_gap), 50% - var(--_across) * 0.54em) 0.08em;
      outline: none;
      font-size: min(100cqw / var(--_across), 100cqh / var(--_down));
      touch-action: manipulation;
    }
    .decks-2 {
      --_across: 12.2;
      --_down: 7;
      --_gap: 0.1em;
    }
    .top-row,
    .foundations,
    .columns {
      display: flex;
      justify-content: space-between;
    }
    .top-row,
    .foundations {
      column-gap: calc((100% - 7em) / 6);
    }
    .top-row {
      align-items: start;
    }
    .foundations {
      flex: none;
      flex-wrap: wrap;
      gap: var(--_gap) 0;
      width: calc(4em + (100% - 7em) / 2);
    }
    .decks-2 .top-row {
      column-gap: var(--_gap);
    }
    .decks-2 .foundations {
      width: var(--_homes, 8.7em);
    }
    .stock-right :is(.top-row, .foundations) {
      flex-direction: row-reverse;
    }
    .columns {
      flex: 1;
      min-height: 0;
    }
    /* Long columns close up to leave room for the Finish button. */
    .finishable .columns {
      margin-bottom: 48px;
    }

    .pile {
      position: relative;
      flex: none;
      width: 1em;
      min-height: 1.4em;
    }
    .waste {
      width: 1.84em;
      margin-right: auto;
    }
    .stock-right .waste {
      margin: 0 0 0 auto;
    }
    .spot {
      position: absolute;
      width: 1em;
      height: 1.4em;
    }
    .fan-1 {
      left: 0.42em;
    }
    .fan-2 {
      left: 0.84em;
    }
    .playable :is(.open, .turning) {
      cursor: pointer;
    }
    .playable .open {
      touch-action: none;
    }
    .stock[data-count]::after {
      content: attr(data-count);
      position: absolute;
      right: 6%;
      bottom: 4%;
      padding: 0 0.4em;
      border-radius: 0.4em;
      background: var(--_card);
      color: var(--_card-black);
      font-size: max(10px, 0.16em);
      font-weight: 700;
      pointer-events: none;
    }

    /* A long column closes up by itself: the face-down cards first, and the top card never. */
    .column {
      display: flex;
      flex-direction: column;
    }
    .column .spot + .spot {
      position: relative;
      flex: 0 60 0.12em;
      min-height: 0.04em;
    }
    .column .spot + .open {
      flex: 0 1 var(--_step);
    }
    .column .spot + .spot:last-child {
      flex: none;
    }

    /* Small cards have large indices, which need more room down a column. */
    @container (width < 480px) or (height < 380px) {
      .decks-1 {
        --_across: 7.56;
        --_down: 7.9;
        --_gap: 0.07em;
        --_step: 0.44em;
        --_fine: none;
        --_bold: inline;
        --_index: 1.65;
      }
    }
    @container (width < 720px) or (height < 380px) {
      .decks-2 {
        --_down: 8;
        --_step: 0.44em;
        --_fine: none;
        --_bold: inline;
        --_index: 1.65;
      }
    }
    @container (width < 560px) and (aspect-ratio < 1.25) {
      .decks-2 {
        --_across: 9.6;
        --_down: 9.6;
        --_gap: 0.06em;
        --_homes: 4.19em;
      }
    }

    /* On a phone on its side the other piles stand beside the columns. Two decks fill the width anyway. */
    @container (aspect-ratio > 1.36) and (height < 420px) {
      .decks-1 {
        --_across: 10.6;
        --_down: 6.05;
        --_gap: 0.07em;
        --_step: 0.44em;
        --_fine: none;
        --_bold: inline;
        --_index: 1.65;
        display: grid;
        grid-template: auto minmax(0, 1fr) / 1.84em 1fr auto;
        gap: var(--_gap) 0.12em;
        padding-block: 0.12em;
      }
      .decks-1 .top-row {
        display: contents;
      }
      .decks-1 .waste {
        grid-area: 2 / 1;
        align-self: start;
      }
      .decks-1 .columns {
        grid-area: 1 / 2 / -1;
        margin-bottom: 0;
      }
      /* Finish stands below the waste, and is no wider than its 1.84 cards. */
      .felt > .decks-1 + .action {
        left: 6px;
        width: min(17cqw, 30cqh);
        min-width: 0;
        padding: 0 2px;
        transform: none;
        overflow-wrap: anywhere;
      }
      .felt > .decks-1.stock-right + .action {
        right: 6px;
        left: auto;
      }
      .decks-1 .foundations {
        display: grid;
        grid-area: 1 / 3 / -1;
        grid-auto-flow: column;
        grid-template-rows: repeat(4, 1.4em);
        gap: var(--_gap);
        width: auto;
      }
      .decks-1.stock-right {
        direction: rtl;
      }
      .decks-1 :is(.columns, .pile) {
        direction: ltr;
      }
    }
    @media print {
      .felt {
        background: none;
        box-shadow: none;
      }
      .felt > .action,
      .lesson {
        display: none;
      }
      .stock::after {
        -webkit-print-color-adjust: exact;
        print-color-adjust: exact;
      }
    }
  `,
];
