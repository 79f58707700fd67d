import { css } from 'lit';
import { artStyles } from './art-styles.js';
import { markStyles } from './mark-styles.js';

/** Every length is a share of `--_bubble`, a bubble's diameter, so the picture is alike at any size. */
export const pictureStyles = [
  ...artStyles,
  markStyles,
  css`
    .bubbles {
      --_bubble: calc(100cqw / var(--_across));
      --_fitting: calc(var(--_bubble) * 0.9);
      --_margin: calc(var(--_bubble) * (var(--_across) - var(--_columns)) / 2);
      --_color: #fff;
      position: relative;
      display: flow-root;
      overflow: clip;
      border-radius: var(--_radius, calc(var(--_bubble) * 0.22));
      background: linear-gradient(var(--_sky), var(--_horizon));
    }
    .bubbles::after {
      content: '';
      position: absolute;
      inset: 0;
      border-radius: inherit;
      box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--_machine) 45%, transparent);
    }
    .ceiling {
      height: calc(var(--_bubble) * 0.24);
      background: linear-gradient(var(--_machine) 65%, var(--_trim) 0);
    }
    .field {
      position: relative;
      height: calc(var(--_bubble) * var(--_down));
      margin: 0 var(--_margin) var(--_margin);
    }
    .danger-line {
      position: absolute;
      inset: calc(var(--_bubble) * var(--_danger-y)) 0 auto;
      border-top: max(1px, var(--_bubble) * 0.04) dashed var(--_danger);
    }
    /* The landing is filled, to cover the last dots of the line. */
    .guides circle {
      fill: color-mix(in srgb, var(--_color) 35%, var(--_sky));
    }

    /* A shot brings the walls that it bounces off, and the deck below its launcher. */
    .shooting {
      background: var(--_machine);
    }
    .shooting .field {
      margin-bottom: calc(var(--_bubble) * 0.7);
      border-bottom: calc(var(--_bubble) * 0.08) solid var(--_trim);
      background: linear-gradient(var(--_sky), var(--_horizon));
    }
    .launcher {
      position: absolute;
      top: calc(var(--_bubble) * var(--_launcher-y));
      left: 50%;
    }
    .launcher > * {
      position: absolute;
      translate: -50% -50%;
    }
    .loaded {
      width: var(--_fitting);
      height: var(--_fitting);
    }

    /* In a sentence the bubbles stand alone, like letters. */
    .inline .placing {
      padding-top: var(--_margin);
      background: none;
    }
    .inline .placing::after,
    .inline .placing .ceiling {
      display: none;
    }
    /* There a letter needs the whole bubble, to be read. */
    .inline .mark.length-1 {
      padding: 0;
      font-size: calc(var(--_bubble) * 0.62);
    }
    .inline .mark.length-1::before {
      inset: 15%;
      translate: none;
    }

    /* Some PDF readers drop translucent gradients, so on paper plain shapes take their place. */
    @media print {
      .bubble {
        background-image: var(--_picture, none);
        box-shadow: inset 0 0 0 1px #0006;
      }
      .placing i {
        border-radius: 50%;
        background: none;
      }
      .placing i:not(:has(svg)) {
        outline: 1px solid color-mix(in srgb, var(--_text) 30%, var(--_sky));
        outline-offset: calc(var(--_bubble) * -0.1);
      }
    }
    @media (forced-colors: active) {
      .shooting .field {
        outline: 1px solid CanvasText;
      }
    }
  `,
];
