import { css, unsafeCSS } from 'lit';
import { palette } from '../../shell/views/theme.js';
import { deckStyles } from './deck-styles.js';
import { fieldStyles } from './field-styles.js';

const colorClasses = Array.from({ length: 8 }, (_, n) => `.c${n}{--_color:var(--_bubble-${n})}`);

export const bubbleStyles = [
  palette({
    'bubble-0': ['#1e90f0', '#2b9bf7', '#0099cc'],
    'bubble-1': ['#7fd127', '#86d92e', '#ccff33'],
    'bubble-2': ['#ffd52b', '#ffd52b', '#ffcc00'],
    'bubble-3': ['#ff8519', '#ff8519', '#ff6600'],
    'bubble-4': ['#e5254b', '#ee3056', '#990033'],
    'bubble-5': ['#8a45e0', '#9a5af0', '#330099'],
    'bubble-6': ['#383e4e', '#474d5e', '#333333'],
    'bubble-7': ['#eef0f5', '#eef0f5', '#cccccc'],
    sky: ['#b9e4ea', '#0d1230', '#fff'],
    horizon: ['#ffeccb', '#3b3f78', '#e4ecf4'],
    machine: ['#14605f', '#2b3853', '#5c5c5c'],
    trim: ['#f0c274', '#7fdccd', '#d4d4d4'],
  }),
  unsafeCSS(colorClasses.join('')),
  fieldStyles,
  deckStyles,
  css`
    .bubble {
      --_ink: #fff;
      --_halo: #0005;
      display: block;
      width: 100%;
      height: 100%;
      padding: 0;
      border-radius: 50%;
      background:
        radial-gradient(21% 13% at 36% 17%, #fffe 25%, #fff0),
        radial-gradient(42% 24% at 56% 90%, #fff7, #fff0),
        radial-gradient(circle at 42% 36%, #fff4, #fff0 40%, #00103014 52%, #00103070 82%),
        var(--_color);
      fill: var(--_ink);
      stroke: var(--_halo);
      stroke-width: 2;
      stroke-linejoin: round;
      paint-order: stroke;
    }
    .c1,
    .c2,
    .c7 {
      --_ink: color-mix(in srgb, var(--_color) 35%, #101018);
      --_halo: #fff8;
    }
    .numbered path {
      transform: translateY(-10px) scale(0.5);
    }
    .bubbles text {
      font-size: 17px;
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
      stroke-width: 0.12;
      stroke-linecap: round;
      stroke-linejoin: round;
      will-change: transform;
    }
    .guides g {
      stroke: var(--_color);
    }
    .guides .edge {
      stroke: var(--_text);
      stroke-width: 0.17;
    }
    .advice {
      --_color: var(--_hint);
    }
    .cancelling .guides,
    .bubbles:not(:focus-visible, :has(.held)) .cursor {
      opacity: 0;
    }

    .piece {
      position: absolute;
      top: 0;
      width: var(--_bubble);
      height: var(--_bubble);
    }
    .held,
    .stand-ins > * {
      margin: calc(var(--_bubble) / -2);
      pointer-events: none;
    }
    .spray {
      border: calc(var(--_bubble) * 0.09) dotted var(--_color);
      border-radius: 50%;
    }
    .points {
      z-index: 3;
      display: grid;
      place-content: center;
      color: #fff;
      font-size: max(16px, var(--_bubble) * 0.55);
      font-weight: 800;
      text-shadow:
        0 0 2px #000,
        0 2px 3px #000;
    }

    /* The colours are the game, so they stay; all that surrounds them takes the reader's. */
    @media (forced-colors: active) {
      .frame .bubbles {
        --_sky: Canvas;
        --_horizon: Canvas;
        --_machine: Canvas;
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
      .field {
        outline: 1px solid CanvasText;
      }
    }
  `,
];
