import { css, unsafeCSS } from 'lit';
import { palette } from '../theme.js';
import { SHADING } from './art.js';

const colorClasses = Array.from(
  { length: 8 },
  (_, n) => `.c${n}{--_color:var(--_bubble-${n});--_picture:var(--pastimes-symbol-${n})}`,
);

const glazes = SHADING.map(
  ([x, y, width, height, start, from, to]) =>
    `radial-gradient(${width}% ${height}% at ${x}% ${y}%,${from} ${start}%,${to})`,
);

/** What the game and the diagram both draw: bubbles, their rows, the aim line and the turret. */
export const artStyles = [
  palette({
    'bubble-0': ['#1e90f0', '#2b9bf7', '#0099cc'],
    'bubble-1': ['#7fd127', '#86d92e', '#ccff33'],
    'bubble-2': ['#ffd52b', '#ffd52b', '#ffcc00'],
    'bubble-3': ['#ff8519', '#ff8519', '#ff6600'],
    'bubble-4': ['#e5254b', '#ee3056', '#990033'],
    'bubble-5': ['#8a45e0', '#9a5af0', '#330099'],
    'bubble-6': ['#383e4e', '#555c70', '#333333'],
    'bubble-7': ['#eef0f5', '#eef0f5', '#cccccc'],
    stone: ['#9c948a', '#8f8a86', '#999'],
    bomb: ['#1d1f29', '#1d1f29', '#000'],
    sky: ['#b9e4ea', '#0d1230', '#fff'],
    horizon: ['#ffeccb', '#3b3f78', '#e4ecf4'],
    glow: ['#fffbe8', '#d0709a88', '#fff'],
    hills: ['#3f9f8c', '#070a1e', '#9fb4c8'],
    machine: ['#14605f', '#2b3853', '#5c5c5c'],
    trim: ['#f0c274', '#7fdccd', '#d4d4d4'],
  }),
  unsafeCSS(
    `${colorClasses.join('')}.bubble{background-image:var(--_picture,none),${glazes.reverse()}}`,
  ),
  css`
    .bubbles {
      --_bore: color-mix(in srgb, var(--_machine) 45%, #000);
      /* The bubbles are backgrounds, which a printer would otherwise leave out. */
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
    .bubble,
    .special {
      display: block;
      width: 100%;
      height: 100%;
      stroke-width: 2;
      stroke-linejoin: round;
      paint-order: stroke;
    }
    .bubble {
      --_ink: #fff;
      --_halo: #0005;
      border-radius: 50%;
      background-color: var(--_color);
      background-position: center;
      background-repeat: no-repeat;
      background-size:
        var(--_picture-width, 64%) auto,
        auto,
        auto,
        auto,
        auto,
        auto;
      fill-opacity: 0;
      stroke-opacity: 0;
      fill: var(--_ink);
      stroke: var(--_halo);
    }
    /* An author's picture is no opacity, so with one our symbol inherits the 0 above, and gives way. */
    .bubble path {
      fill-opacity: var(--_picture, 1);
      stroke-opacity: var(--_picture, 1);
    }
    .bubble text {
      fill-opacity: 1;
      stroke-opacity: 1;
    }
    .special {
      stroke-linecap: round;
    }
    .stone .body {
      fill: var(--_stone);
    }
    .bomb .body {
      fill: var(--_bomb);
    }
    .rainbow {
      border-radius: 50%;
    }
    .c1,
    .c2,
    .c7 {
      --_ink: color-mix(in srgb, var(--_color) 42%, #101018);
      --_halo: #fff8;
    }
    /* A browser that forces a dark theme would turn yellow and white bubbles dark, and bombs white. */
    .auto :is(.bubble, .special, .stars) {
      color-scheme: only light dark;
    }
    .numbered {
      --_picture-width: 32%;
      background-position-y: 92%;
    }
    .numbered path {
      transform: translateY(12px) scale(0.55);
    }
    .field text {
      font-size: 18px;
      font-weight: 700;
      text-anchor: middle;
    }

    .guides {
      position: absolute;
      top: 0;
      width: 100%;
      height: var(--_bubble);
      overflow: visible;
      fill: none;
      stroke-linecap: round;
      stroke-linejoin: round;
      pointer-events: none;
    }
    .guides g {
      stroke: var(--_color);
    }
    .guides .edge {
      stroke: var(--_text);
    }

    /*
   * Rows and cells are sized as shares of the field. Sized by --_bubble, which is in container
   * units, Chrome would restyle every one of them on each move.
   */
    .rows > div {
      display: flex;
      align-items: flex-start;
      justify-content: center;
      min-height: 0;
      aspect-ratio: var(--_columns) / 0.866;
    }
    .rows i {
      flex: none;
      width: calc(100% / var(--_columns));
      min-height: 0;
      aspect-ratio: 1;
      font-style: normal;
    }
    .placing i {
      background: radial-gradient(
        closest-side,
        color-mix(in srgb, var(--_text) 13%, transparent) 80%,
        #0000 84%
      );
    }

    .turret {
      width: calc(var(--_fitting) * 2);
    }
    .turret svg {
      display: block;
      overflow: visible;
      stroke: var(--_bore);
      stroke-width: 1.5;
      stroke-linejoin: round;
    }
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

    /* The colours are the game, so they stay; all that surrounds them takes the reader's. */
    @media (forced-colors: active) {
      .frame .bubbles {
        --_sky: Canvas;
        --_horizon: Canvas;
        --_machine: Canvas;
        --_surface: Canvas;
        --_trim: CanvasText;
        --_text: CanvasText;
        --_danger: CanvasText;
        --_hint: Highlight;
        --_focus: Highlight;
        --_label: CanvasText;
        --_bore: Canvas;
        background: Canvas;
        forced-color-adjust: none;
      }
      .bubble {
        border: 1px solid CanvasText;
      }
      .field::before {
        outline: 1px solid CanvasText;
      }
    }
  `,
];
