import { css, unsafeCSS } from 'lit';
import { palette } from '../theme.js';

const colors = palette({
  tile: ['#23978b', '#5f75a8', '#c6c6c6'],
  'flagged-tile': ['#0c5a57', '#3c4b75', '#c6c6c6'],
  'on-tile': ['#fff', '#fff', '#000'],
  ground: ['#f0eadd', '#252d41', '#c6c6c6'],
  flag: ['#ff8266', '#6fecd2', '#e00000'],
  mine: ['#252b3b', '#eef1f8', '#000'],
  blast: ['#f0503c', '#f0503c', '#f00'],
  'count-1': ['#1d5fc9', '#85b8ff', '#00f'],
  'count-2': ['#1c7430', '#74dd9b', '#006000'],
  'count-3': ['#c22b2b', '#ff9488', '#a80000'],
  'count-4': ['#6437b8', '#c7a8ff', '#000080'],
  'count-5': ['#984a00', '#ffc266', '#800000'],
  'count-6': ['#006f80', '#66dded', '#005c5c'],
  'count-7': ['#a82478', '#ff9cd6', '#000'],
  'count-8': ['#4b5162', '#d3d9e8', '#505050'],
});

const counts = unsafeCSS(
  [...'12345678'].map((count) => `.count-${count}{color:var(--_count-${count})}`).join(''),
);

/** How a position looks. Whoever shows one gives the `.minefield` its `--_cell` and `--_columns`. */
export const tileStyles = [
  colors,
  counts,
  css`
    .minefield {
      --_side: calc(2em - 8px);
      flex: none;
      width: calc(var(--_cell) * var(--_columns));
      contain: layout;
      font-size: calc(var(--_cell) / 2 + 4px);
      font-weight: 700;
      line-height: calc(var(--_cell) * 0.96 - 1px);
      text-align: center;
      /* The backgrounds are the picture, so they are printed. */
      print-color-adjust: exact;
      -webkit-print-color-adjust: exact;
    }
    /* Containment keeps the layout of a move within its rows. */
    .minefield > * {
      display: flex;
      height: var(--_cell);
      contain: size layout;
    }

    /*
     * The gap between tiles is their border, so that no click falls between two. Tiles get their
     * --_side from the font size: the container units in --_cell would stop alike tiles from
     * sharing a style, at eight times the cost.
     */
    .covered,
    .open,
    .mine {
      flex: none;
      width: calc(100% / var(--_columns));
      border: max(1px, var(--_side) * 0.04) solid transparent;
      border-radius: 19%;
      background: var(--_ground) padding-box;
    }
    .covered,
    [data-motion]::before {
      background: linear-gradient(#ffffff38, #ffffff0a 55%, #0000 89%, #00000038 0) padding-box
        var(--_tile);
      color: var(--_on-tile);
    }
    .flag {
      background-color: var(--_flagged-tile);
    }
    .mine {
      color: var(--_mine);
    }
    .exploded {
      background-color: var(--_blast);
    }

    .minefield svg {
      display: block;
      width: 100%;
      height: 100%;
      fill: currentColor;
      stroke: currentColor;
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
      pointer-events: none;
    }
    [data-picture='cloth'] {
      --_picture: var(--pastimes-flag-picture);
    }
    [data-picture='shell'] {
      --_picture: var(--pastimes-mine-picture);
    }
    /* A picture is no opacity, so with one the paths inherit 0 and make way for it. */
    [data-picture] {
      background: var(--_picture) center / contain no-repeat;
      fill-opacity: 0;
      stroke-opacity: 0;
    }
    [data-picture] path {
      fill-opacity: var(--_picture, 1);
      stroke-opacity: var(--_picture, 1);
    }
    .cloth {
      color: var(--_flag);
      stroke-width: 1;
    }
    .gleam {
      color: var(--_ground);
      stroke-width: 3;
    }

    .classic .minefield {
      outline: 2px solid var(--_line);
      line-height: calc(var(--_cell) - 1px);
    }
    .classic .covered,
    .classic .open,
    .classic .mine,
    .classic [data-motion]::before {
      border: solid var(--_line);
      border-width: 1px 0 0 1px;
      border-radius: 0;
      background-image: none;
    }
    .classic .covered:not(.pressed, .wrong),
    .classic [data-motion]::before {
      border: calc(var(--_side) * 0.125) solid;
      border-color: #fff var(--_line) var(--_line) #fff;
      line-height: calc(var(--_side) * 0.75);
    }

    /* On paper a covered cell is an empty box, which saves ink and can be written in. */
    @media print {
      .minefield {
        --_tile: #fff;
        --_flagged-tile: #fff;
        --_on-tile: #000;
        --_flag: var(--pastimes-flag, #c22b2b);
      }
      .covered {
        background-image: none;
        box-shadow: inset 0 0 0 1px #555;
      }
    }

    @media (forced-colors: active) {
      .minefield > * > *,
      .minefield > * > ::before {
        forced-color-adjust: none;
      }
      .plot {
        --_ground: Canvas;
        --_line: GrayText;
        --_tile: ButtonText;
        --_flagged-tile: ButtonText;
        --_on-tile: ButtonFace;
        --_flag: ButtonFace;
        --_mine: CanvasText;
        --_muted: CanvasText;
        --_surface: Canvas;
        --_focus: Highlight;
      }
      .open {
        color: CanvasText;
      }
    }
  `,
];
