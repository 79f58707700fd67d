// The styles that keep each game's room until it comes. They work out the height that the frame's
// own styles give it, from the same measures. `&` stands for any waiting tag.

import { MEASURES } from '../../../dist/lib/elements/frame/measures.js';

const { border, dateline, toolbar, longToolbar, footer, spared, leastBoard, side } = MEASURES;
const BORDERS = 2 * border;
/** What a page usually leaves beside a game on a phone. */
const PAGE_MARGINS = 20;
const TALLEST = `max(${leastBoard}px,100svh - ${spared}px)`;

function roomOf({ rules, shape }) {
  const { width, ratio, narrow } = shape(rules.resolve({}, 1));
  const rule = (declarations) => `${rules.name}&::before{${declarations}}`;
  const oneRowFrom = MEASURES.longToolbarBelow + BORDERS;
  return [
    rule(`--_w:${width}px;--_r:${+ratio.toFixed(5)}`),
    narrow && `@container(width<${MEASURES.narrowBelow + BORDERS}px){${rule(`--_r:${narrow}`)}}`,
    width >= oneRowFrom && `@container(width>=${oneRowFrom}px){${rule(`--_t:${toolbar}px`)}}`,
  ];
}

export function roomStyles(descriptors) {
  const game = `:is(${descriptors.map(({ rules }) => rules.name)})&`;
  const stage = `min((min(100cqw,var(--_w)) - ${BORDERS}px)/var(--_r),${TALLEST})`;
  const bars = `var(--_t,${longToolbar}px) + ${footer + BORDERS}px`;
  const boardBeside = `(min(100cqw - ${side.width}px,var(--_w)) - ${BORDERS}px)/var(--_r)`;
  const beside = `margin:0!important;height:calc(clamp(${leastBoard}px,${boardBeside},100svh - ${side.spared}px) + ${BORDERS}px)`;
  const onScreen = [
    '&>[slot]:not([aria-live]){display:none}',
    `${game}:not([hidden]){display:block;position:relative;container-type:inline-size}`,
    `${game}::before{content:'';display:block;height:calc(${bars} + ${stage})}`,
    `[seed=daily i]&::before{margin-top:${dateline}px}`,
    `:is([heading],[logo])&::before{margin-bottom:${MEASURES.masthead}px}`,
    'pastimes-today&{display:block;min-height:250px}',
    'pastimes-scores&{display:block;min-height:112px}',
    `${game}>[aria-live]{position:absolute;inset:25% 0 auto;text-align:center}`,
    ...descriptors.flatMap(roomOf),
    `@media ${side.media}{@container(width>=${side.from + BORDERS}px){${game}::before{${beside}}}}`,
  ];
  // On paper, a game that has not come takes no room, and shows its fallback.
  return `&>[slot]:not([slot=fallback]){display:none}@media screen{${onScreen.filter(Boolean).join('')}}`;
}

/** The same for authors to paste, where there is no loader. It goes by the window, and holds for default sizes. */
export function plainRoomStyles(descriptors) {
  const bars = (height) => `padding-bottom: ${height + footer + BORDERS}px;`;
  const tags = descriptors.map(({ rules }) => rules.name).join(', ');
  const rulesOf = ({ rules, shape }) => {
    const { width, ratio, narrow } = shape(rules.resolve({}, 1));
    const rule = (declarations) => `${rules.name}:not(:defined) { ${declarations} }`;
    const oneRowFrom = MEASURES.longToolbarBelow + PAGE_MARGINS;
    return [
      rule(`max-width: ${width}px; aspect-ratio: ${+ratio.toFixed(2)};`),
      narrow &&
        `@media (width < ${MEASURES.narrowBelow + PAGE_MARGINS}px) { ${rule(`aspect-ratio: ${narrow};`)} }`,
      width >= MEASURES.longToolbarBelow + BORDERS &&
        `@media (width > ${oneRowFrom}px) { ${rule(bars(toolbar))} }`,
    ];
  };
  return [
    `:is(${tags}):not(:defined) { display: block; box-sizing: content-box; max-height: ${TALLEST}; margin-inline: auto; ${bars(longToolbar)} }`,
    ":not(:defined) > :is([slot='won'], [slot='lost']) { display: none; }",
    ...descriptors.flatMap(rulesOf).filter(Boolean),
  ].join('\n');
}
