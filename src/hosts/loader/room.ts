// The styles that keep a tag's room until its code comes. For a game they work out the size that
// the frame's own styles will give it, from the same measures, and draw its outline.

import rooms from 'each:room';
import { MEASURES } from '../../elements/frame/measures.js';
import type { DiagramRoom, GameRoom, ListRoom, ReadAttribute } from '../../elements/shared/room.js';
import { readControls, toolbarButtons } from '../../session/options.js';
import { attributeReader, firstLevel, rowsIn, type GetAttribute } from './attributes.js';

const { toolbar, longToolbar, leastBoard, side } = MEASURES;
const BORDERS = 2 * MEASURES.border;
const EMPTY_TOOLBAR = 8;
/** A replay's slider and buttons, and two lines of notes. */
const REPLAY_CONTROLS = 82;
const REPLAY_NOTES = 46;

/** Grey suits light and dark pages alike. */
const OUTLINE = 'border:1px solid #8884;border-radius:16px;background:#8881';

/** `height` is that in a frame of the full `width`. In one under `twoRowsBelow`, it takes two rows. */
function toolbarOf(
  room: GameRoom,
  read: ReadAttribute,
  width: number,
): Record<'buttons' | 'twoRowsBelow' | 'height', number> {
  const controls = readControls(read('controls'));
  const buttons = read('replay') ? 0 : toolbarButtons(controls, false).length;
  const limit = buttons > 4 ? MEASURES.crowdedToolbarBelow : MEASURES.longToolbarBelow;
  const twoRowsBelow = buttons > 2 ? limit + BORDERS : 0;
  const oneRow = controls.size || room.hasOwnTools ? toolbar : EMPTY_TOOLBAR;
  return { buttons, twoRowsBelow, height: width < twoRowsBelow ? longToolbar : oneRow };
}

/** `&` stands for the tag's selector, here and below. */
function gameStyles(room: GameRoom, read: ReadAttribute): string {
  const shape = room.shape(read, firstLevel(read));
  const { width, ratio, narrow } = shape;
  const replay = read('replay');
  const head =
    read('heading') || read('logo') || (read('seed') === 'daily' && !replay) ? MEASURES.head : 0;
  const hasNotes = read('notes') || read('variations') || replay === 'solution';
  const footer = replay ? REPLAY_CONTROLS + (hasNotes ? REPLAY_NOTES : 0) : MEASURES.footer;
  const { buttons, twoRowsBelow, height } = toolbarOf(room, read, width);

  const rule = (declarations: string): string => `&::before{${declarations}}`;
  const withToolbar = (length: string): string =>
    `padding:calc(${head}px + ${length}) 0 ${footer}px`;
  const inFrameBelow = (limit: number, declarations: string): string =>
    width < limit + BORDERS
      ? rule(declarations)
      : `@container(width<${limit + BORDERS}px){${rule(declarations)}}`;
  const widest = `var(--pastimes-max-width,var(--_day-width,${width}px))`;
  const tallest = `var(--pastimes-max-height,max(${leastBoard}px,100svh - ${MEASURES.spared + head + (hasNotes ? MEASURES.notes : 0)}px))`;
  const besideColumn = `(min(100cqw - ${side.width}px,${width}px) - ${BORDERS}px)/${ratio.toFixed(4)}`;
  return [
    `&{display:block;position:relative;container-type:inline-size;margin-bottom:${MEASURES.gap}px}`,
    `&::part(frame){position:absolute;inset:0;margin:auto;max-width:${widest}}`,
    rule(
      `content:'';display:block;box-sizing:content-box;margin:auto;width:calc(min(100%,${widest}) - ${BORDERS}px);` +
        `aspect-ratio:var(--_day-ratio,${ratio.toFixed(4)});max-height:${tallest};${OUTLINE};` +
        withToolbar(`var(--_day-toolbar,${height}px)`),
    ),
    narrow ? inFrameBelow(MEASURES.narrowBelow, `aspect-ratio:${narrow}`) : '',
    twoRowsBelow
      ? `@container(width<${twoRowsBelow}px){${rule(withToolbar(`${longToolbar}px`))}}`
      : '',
    buttons ? `@media${MEASURES.split.media}{${rule(withToolbar(`${longToolbar}px`))}}` : '',
    room.styles?.(shape).replaceAll('&', '&::before') ?? '',
    `@media ${side.media}{@container(width>=${side.from + BORDERS}px){` +
      rule(
        `padding:0;width:calc(100% - ${BORDERS}px);min-height:0;max-height:none;height:clamp(${leastBoard}px,max(var(--_min-height,0px),${besideColumn}),100svh - ${side.spared}px)`,
      ) +
      '}}',
  ].join('');
}

function diagramStyles(room: DiagramRoom, layout: string): string {
  if (!layout) return '';
  const { width, height } = room.size(rowsIn(layout.toLowerCase()));
  return `&{display:inline-block;vertical-align:middle;max-width:100%;width:var(--pastimes-max-width,${width}px);aspect-ratio:${width}/${height}}`;
}

/**
 * The styles for one game or diagram. They apply until it knows its own size, to every tag that has the same
 * values for the attributes that decide its size. A solution has the board of the game that it `follows`.
 */
export function roomStyles(tag: string, attribute: GetAttribute, follows?: GetAttribute): string {
  const room = rooms[tag] as GameRoom | DiagramRoom | ListRoom | undefined;
  if (!room || 'height' in room) return '';
  const tests = new Set<string>();
  const noting = (name: string): string | null => {
    const value = attribute(name);
    const isFreeText = /^(heading|logo|notes|variations)$/.test(name);
    if (value)
      tests.add(
        isFreeText ? `[${name}]` : `[${name}="${value.replace(/[^\w ,./:=|#-]/gu, escapeSign)}"]`,
      );
    return value ?? (follows && !isFreeText && name !== 'controls' ? follows(name) : null);
  };
  const styles =
    'shape' in room
      ? gameStyles(room, attributeReader(noting, room.week))
      : diagramStyles(room, noting('layout') ?? '');
  return styles.replaceAll(
    '&',
    () => `${tag}${[...tests].join('')}:is(:not(:defined),:state(unsized)):not([hidden])`,
  );
}

/** The styles for the lists that stand beside games. */
export const listStyles = (dailyGames: readonly Element[]): string =>
  Object.entries(rooms as Record<string, Partial<ListRoom>>)
    .map(([tag, { height }]) =>
      height
        ? `${tag}:not(:defined,[hidden]){display:block;box-sizing:border-box;height:${height(dailyGames)}px;margin-bottom:${MEASURES.gap}px;${OUTLINE}}`
        : '',
    )
    .join('');

/** For styles that are written ahead of time: the declarations that fit them to each weekday's board, from Sunday on. */
export function dayShapes(tag: string, attribute: GetAttribute): string[] {
  const room = rooms[tag] as GameRoom;
  if (!room?.week || !attribute('schedule')) return [];
  // The first of January 2023 was a Sunday.
  return [1, 2, 3, 4, 5, 6, 7].map((date) => {
    const onDay = (name: string): string | null =>
      name === 'seed' ? `2023-01-0${date}` : attribute(name);
    const read = attributeReader(onDay, room.week);
    const { width, ratio } = room.shape(read, []);
    return `--_day-width:${width}px;--_day-ratio:${ratio.toFixed(4)};--_day-toolbar:${toolbarOf(room, read, width).height}px`;
  });
}

const escapeSign = (sign: string): string => `\\${sign.codePointAt(0)!.toString(16)} `;
