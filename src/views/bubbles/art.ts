import { html, svg, type TemplateResult } from 'lit';
import { STONE } from '../../engine/bubbles/board.js';
import { SPECIALS } from './special-art.js';

/** By colour: drop, square, star, triangle, heart, diamond, cross, ring. Each fits a 20 by 20 box. */
const SYMBOLS = [
  'M0-10C3-5 7-2 7 2A7 7 0 0 1-7 2C-7-2-3-5 0-10',
  'M-6.5-6.5h13v13h-13z',
  'M0-10 2.8-3.7 9.5-3 4.5 1.5 6 8 0 4.8-6 8-4.5 1.5-9.5-3-2.8-3.7z',
  'M0-9 9 6H-9z',
  'M0 9-7.5 1A4.8 4.8 0 0 1 0-5 4.8 4.8 0 0 1 7.5 1z',
  'M0-10 8 0 0 10-8 0z',
  'M-2.5-8h5v5.5H8v5H2.5V8h-5V2.5H-8v-5h5.5z',
  'M0-8A8 8 0 0 0 0 8 8 8 0 0 0 0-8M0-4A4 4 0 0 1 0 4 4 4 0 0 1 0-4',
];

/** The colour whose symbol is a star. */
export const STAR = 2;

/** An elliptical gradient. All figures are percentages; `start` is how far out `from` stays pure. */
type Glaze = [
  x: number,
  y: number,
  width: number,
  height: number,
  start: number,
  from: string,
  to: string,
];

/** What turns a disc into a sphere, bottom first: shade, glow, rim, reflected light and highlight. */
export const SHADING: readonly Glaze[] = [
  [44, 38, 66, 66, 50, '#00103000', '#00103066'],
  [42, 34, 40, 40, 0, '#fff4', '#fff0'],
  [55, 87, 34, 17, 0, '#fff7', '#fff0'],
  [50, 50, 50, 50, 90, '#00103000', '#00103055'],
  [36, 17, 21, 12, 35, '#fffe', '#fff0'],
];

/** The sphere is the box's background, so the symbol is all that has to be drawn. */
export function bubbleArt(color: number, token = '', group?: number): TemplateResult {
  const special = SPECIALS[color - STONE];
  if (special) {
    const { name, art } = special;
    return html`<svg class="special ${name}" part="bubble ${name}" viewBox="-22 -22 44 44">
      ${art}
    </svg>`;
  }
  return html`<svg
    class="bubble c${color} ${group ? 'numbered' : ''}"
    part="bubble color-${color} ${token}"
    viewBox="-22 -22 44 44"
  >
    <path part="symbol" d=${SYMBOLS[color]} />
    ${group && svg`<text y="3">${group}</text>`}
  </svg>`;
}

/** One bubble of each kind, never shown, from which the overlay reads how they look. */
export const sampleArt = (): TemplateResult[] =>
  [...SYMBOLS, ...SPECIALS].map((_, color) => bubbleArt(color));

/** Three stars in a row, of which the first so many are won. */
export function starsArt(won: number): TemplateResult {
  return html`<span class="stars" part="stars">
    ${[1, 2, 3].map(
      (star) =>
        html`<svg class=${star <= won ? 'won' : ''} viewBox="-11 -11.5 22 22">
          <path d=${SYMBOLS[STAR]} />
        </svg>`,
    )}
  </span>`;
}

/** A turret on a toothed ring, round the loaded bubble, whose diameter is 40 here. */
export function launcherArt(degrees: number): TemplateResult {
  return html`<svg viewBox="-40 -40 80 80">
    <g transform="rotate(${degrees})">
      <circle class="teeth" r="30" pathLength="32" />
      <path class="barrel" d="M-20-16-13-43H13L20-16z" />
      <path class="gleam" d="M-11-26-8-41" />
      <rect class="barrel" x="-17" y="-49" width="34" height="9" rx="4" />
      <circle class="barrel" r="27" />
      <circle class="bore" r="22" />
    </g>
  </svg>`;
}
