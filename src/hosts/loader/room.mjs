// The styles that keep each game's room until it comes. They work out the height that the frame's
// own styles give it; the loader's tests hold the two together. `&` stands for any waiting tag.

const BORDERS = 2;
const FOOTER = 54;
const TOOLBAR = { oneRow: 52, twoRows: 94, twoRowsBelow: 620 };
const DATELINE = 34;
const NARROW_BELOW = 480;
const SIDE = {
  width: 200,
  from: 420,
  media: 'screen and (max-height:480px) and (min-width:560px)',
};

function roomOf({ rules, shape }) {
  const { width, ratio, narrow } = shape(rules.resolve({}, 1));
  const rule = (declarations) => `${rules.name}&::before{${declarations}}`;
  const oneRowFrom = TOOLBAR.twoRowsBelow + BORDERS;
  return [
    rule(`--_w:${width}px;--_r:${+ratio.toFixed(5)}`),
    narrow && `@container(width<${NARROW_BELOW + BORDERS}px){${rule(`--_r:${narrow}`)}}`,
    width >= oneRowFrom &&
      `@container(width>=${oneRowFrom}px){${rule(`--_t:${TOOLBAR.oneRow}px`)}}`,
  ];
}

export function roomStyles(descriptors) {
  const game = `:is(${descriptors.map(({ rules }) => rules.name)})&`;
  const stage = `min((min(100cqw,var(--_w)) - ${BORDERS}px)/var(--_r),max(280px,100svh - 160px))`;
  const bars = `var(--_t,${TOOLBAR.twoRows}px) + ${FOOTER + BORDERS}px`;
  const boardBeside = `(min(100cqw - ${SIDE.width}px,var(--_w)) - ${BORDERS}px)/var(--_r)`;
  const beside = `margin:0!important;height:calc(clamp(280px,${boardBeside},100svh - 16px) + ${BORDERS}px)`;
  const onScreen = [
    '&>[slot]:not([aria-live]){display:none}',
    `${game}:not([hidden]){display:block;position:relative;container-type:inline-size}`,
    `${game}::before{content:'';display:block;height:calc(${bars} + ${stage})}`,
    `[seed=daily i]&::before{margin-top:${DATELINE}px}`,
    `${game}>[aria-live]{position:absolute;inset:25% 0 auto;text-align:center}`,
    ...descriptors.flatMap(roomOf),
    `@media ${SIDE.media}{@container(width>=${SIDE.from + BORDERS}px){${game}::before{${beside}}}}`,
  ];
  // On paper, a game that has not come takes no room, and shows its fallback.
  return `&>[slot]:not([slot=fallback]){display:none}@media screen{${onScreen.filter(Boolean).join('')}}`;
}
