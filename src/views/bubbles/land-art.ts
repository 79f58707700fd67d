// The landscapes behind the field and the map. They are silhouettes in shades of the hills' colour,
// so that they follow a theme or a brand, and nothing in them looks like a bubble.

import { html, svg, type TemplateResult } from 'lit';
import type { Land } from './lands.js';

/** `light` is for snow and sails, `beam` for clouds, and `haze` is darker by day and paler by night. */
type Shade = 'far' | 'middle' | 'near' | 'light' | 'beam' | 'haze' | 'sun';

/** A shape in a box of 200 by 120. */
type Layer = readonly [shade: Shade, path: string];

/** Repeats an outline, which is drawn from its foot in relative steps, at each `[x, y, size]`. */
const plant = (outline: string, ...spots: [x: number, y: number, size: number][]): string =>
  spots
    .map(
      ([x, y, size]) =>
        `M${x} ${y}${outline.replace(/[\d.]+/g, (step) => (+step * size).toFixed(1))}`,
    )
    .join('');

const CLOUD = 'c-5 0-5-7 1-7 0-8 12-9 14-3 5-3 10 0 10 4 6 0 6 6 1 6z';
const BIRD = 'q-2-3-6-2 4-3 6 0 2-3 6 0-4-1-6 2z';
const TREE = 'v-6c-9 1-10-8-5-10-1-10 13-10 12 0 5 2 4 11-5 10v6z';
const FIR = 'v-4h-8l6-8h-4l5-8h-3l5-10 5 10h-3l5 8h-4l6 8h-8v4z';
const CACTUS = 'v-9q-7 0-7-7v-4q2-3 3 0v4q0 4 4 4v-12q2-4 4 0v8q4 0 4-4v-2q2-3 3 0v2q0 7-7 7v13z';
const CRATER = 'c0-4 20-4 20 0s-20 4-20 0z';
const SPARK = 'q3 0 3-4 0 4 3 4-3 0-3 4 0-4-3-4z';

/** Each from back to front. */
const LAYERS: Record<Land, readonly Layer[]> = {
  meadow: [
    ['beam', plant(CLOUD, [18, 34, 1], [150, 22, 0.8])],
    ['far', 'M0 88Q40 66 90 86T200 74v46H0z'],
    ['middle', 'M0 104Q60 112 120 96t80-4v28H0z'],
    ['middle', 'M163 94l3-22 4-4 4 4 3 22zM170 71l-13-9 3-4zl9-13 4 3zl13 9-3 4zl-9 13-4-3z'],
    ['near', 'M0 104q40-10 90 8t110-2v10H0z'],
    ['near', plant(TREE, [16, 103, 1], [33, 103, 0.7])],
  ],
  coast: [
    ['beam', plant(CLOUD, [14, 40, 1], [70, 22, 0.6]) + 'M171 45 96 34v20z'],
    [
      'far',
      'M0 84h200v36H0zM0 85q14-13 26-6 10-2 18 6z' + plant(BIRD, [56, 56, 0.8], [70, 62, 0.6]),
    ],
    ['light', 'M51 92V70q11 10 12 22zM49 92V75l-9 17z'],
    [
      'middle',
      'M38 94h27l-5 5H42zM0 104q12 6 25 0 12 6 25 0 12 6 25 0 12 6 25 0 12 6 25 0h75v16H0z',
    ],
    ['middle', 'M163 86l3-44h10l3 44z'],
    ['light', 'M164 86l3-44h8l3 44z'],
    [
      'near',
      'M165 42l6-7 6 7zM164 48h14v3h-14zM165.7 59h10.6l.5 7h-11.6zM164.7 73h12.6l.5 7h-13.6z',
    ],
    ['near', 'M0 114q15 5 30 0 15 5 30 0 15 5 30 0 20 5 42-2l9-13 8-2 7-13q24-5 44 2v34H0z'],
  ],
  desert: [
    ['sun', 'M8 90a38 38 0 0 1 76 0z'],
    ['far', 'M96 92l38-44 42 44zM158 92l21-25 21 22v3zM0 88q40-8 90 2t110-2v32H0z'],
    ['middle', 'M134 48l42 44-32 2zM179 67l21 22-17 2z'],
    ['middle', 'M0 106q50-22 100-6t100-4v24H0z'],
    ['near', 'M0 110q30-6 70 4t130-8v14H0z'],
    ['near', plant(CACTUS, [20, 110, 1.3], [44, 112, 0.6], [178, 110, 0.8])],
  ],
  forest: [
    ['beam', plant(CLOUD, [60, 30, 0.9], [140, 44, 0.6])],
    ['haze', plant(BIRD, [116, 46, 0.9], [128, 54, 0.7], [104, 56, 0.6])],
    ['far', 'M0 92q50-12 100-2t100-6v36H0z'],
    [
      'far',
      plant(
        FIR,
        [34, 89, 1],
        [58, 88, 0.8],
        [76, 89, 0.6],
        [118, 94, 0.6],
        [134, 94, 0.9],
        [160, 93, 1.1],
      ),
    ],
    ['middle', 'M0 100q60 12 110 4t90-2v18H0z'],
    ['middle', plant(FIR, [44, 108, 1.2], [64, 109, 0.8], [146, 102, 1], [165, 103, 1.4])],
    ['near', 'M0 110q60 10 100 6t100-6v10H0z'],
    ['near', plant(FIR, [16, 115, 2.3], [180, 113, 2])],
  ],
  mountains: [
    ['beam', plant(CLOUD, [96, 40, 0.7], [6, 30, 0.6])],
    ['far', 'M0 76l14-14 12 8 26-40 34 48 16-14 14 12 38-56 32 46 14-10v64H0z'],
    ['haze', 'M52 30l34 48 16-14 14 12-16 24H44l14-36zM154 20l32 46 14-10v44h-56l17-40z'],
    ['light', 'M52 30l15 21-9-4-5 8-5-8-9 3zM154 20l17 24-10-4-6 10-6-10-11 3z'],
    ['middle', 'M0 98l28-18 34 18 36-14 34 16 40-24 28 16v28H0z'],
    ['near', 'M0 108q50-4 100 6t100-6v12H0z'],
    ['near', plant(FIR, [14, 109, 0.8], [28, 109, 0.6], [170, 115, 0.6], [184, 113, 0.9])],
  ],
  moon: [
    ['light', plant(SPARK, [20, 30, 1], [76, 52, 0.6], [104, 16, 0.8], [186, 14, 0.6])],
    ['sun', 'M112 66a34 34 0 1 1 68 0 34 34 0 1 1-68 0'],
    ['middle', 'M112 68C76 88 104 92 151 74S212 40 177 50c16-1 4 9-28 20s-50 9-37-2'],
    ['far', 'M0 92l16-8 14 5 20-7 26 12 40-3 30 3 28-9 26 7v28H0z'],
    ['middle', 'M0 106q100-16 200 0v14H0z'],
    ['near', plant(CRATER, [58, 110, 1], [128, 106, 0.7], [156, 113, 1.3], [6, 114, 0.8])],
    ['middle', 'M25 99q-5-23 7-38 12 15 7 38z'],
    ['light', 'M26 98q-5-22 6-36 11 14 6 36z'],
    [
      'near',
      'M25 86l-6 10v8l7-6h12l7 6v-8l-6-10-1 10H26zM29 78a3 3 0 0 1 6 0 3 3 0 0 1-6 0M27.5 69 32 62l4.5 7z',
    ],
  ],
};

export function landArt(land: Land): TemplateResult {
  return html`<svg
    class="landscape"
    viewBox="0 0 200 120"
    preserveAspectRatio="xMidYMax slice"
    aria-hidden="true"
  >
    ${LAYERS[land].map(([shade, path]) => svg`<path class=${shade} d=${path} />`)}
  </svg>`;
}
