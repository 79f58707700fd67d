// What stands around the board: the counters, the caption, and the figures of a win.

import type { MinesPosition } from '../../engine/mines/position.js';
import type { Result } from '../../engine/result.js';
import type { Wording } from '../../locales/wording.js';
import { minesMessages } from '../../views/mines/messages.js';
import type { Counter } from '../shared/descriptor.js';
import { frameMessages } from '../shared/messages.js';
import type { MinesSituation } from './compose.js';

export function counters({ minesLeft, targetsLeft }: MinesPosition, wording: Wording): Counter[] {
  const text = wording(minesMessages);
  const mines = { label: text('mines.minesLeft'), value: minesLeft };
  if (targetsLeft === null) return [mines];
  return [mines, { label: text('mines.targetsLeft'), value: targetsLeft }];
}

/** The goal or the guarantee, and what there is to say about the odds. */
export function caption({ position, settings, authored, odds, wording }: MinesSituation): string {
  const text = wording(minesMessages);
  const count = position.board.targets.size;
  const task = authored ? 'mines.clear' : (`mines.guarantee.${settings.guarantee}` as const);
  const goal = text(count ? 'mines.goal' : task, { count });
  if (!odds || position.outcome) return goal;
  if (odds.isSlow) return `${goal} ${wording(frameMessages)('thinking')}`;
  return `${goal} ${text(odds.found === null ? 'mines.tangled' : 'mines.odds')}`;
}

export function figures(
  { moves, seconds }: Result,
  { position, authored, startLayout, wording }: MinesSituation,
  shows: { readonly timer: boolean },
): string[] {
  if (position.targetsLeft !== null) return [];
  const text = wording(minesMessages);
  const bbbv = position.bbbv!;
  const found = [text('mines.bbbv', { value: bbbv })];
  // What an author opened is not the player's work. A dealt opening is one click, though no move.
  const startsOpen = startLayout!.includes('o');
  if (authored && startsOpen) return found;
  if (seconds && shows.timer) {
    found.push(text('mines.speed', { value: (bbbv / seconds).toFixed(2) }));
  }
  const percent = Math.round((100 * bbbv) / (moves + +startsOpen));
  return [...found, text('mines.efficiency', { percent })];
}
