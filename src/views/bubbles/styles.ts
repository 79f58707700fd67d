import { css } from 'lit';
import { artStyles } from './art-styles.js';
import { deckStyles } from './deck-styles.js';
import { fieldStyles } from './field-styles.js';

export const bubbleStyles = [
  ...artStyles,
  fieldStyles,
  deckStyles,
  css`
    .guides {
      will-change: transform;
    }
    .advice {
      --_color: var(--_hint);
    }
    .cancelling .guides,
    .bubbles:not(:focus, .pointing) .cursor {
      opacity: 0;
    }

    .held {
      position: absolute;
      top: 0;
      width: var(--_bubble);
      height: var(--_bubble);
      margin: calc(var(--_bubble) / -2);
      z-index: 3;
      will-change: translate;
      pointer-events: none;
    }
    /* Over a bubble, such as the one just placed, it shrinks to a corner so that both show. */
    .aside svg {
      translate: 45% 45%;
      scale: 0.55;
    }
    canvas {
      position: absolute;
      width: 100%;
      z-index: 3;
      height: calc(100% + var(--_fitting) * 1.35);
      pointer-events: none;
    }

    .still .field *,
    .still .field ::after {
      animation: none !important;
      transition: none !important;
    }
  `,
];
