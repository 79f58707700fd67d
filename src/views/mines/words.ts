// The sentences that take some working out: hints, the figures of a win, and a tile's surroundings.

import type { Result } from '../../engine/result.js';
import {
  canOpen,
  FLAG,
  shownAt,
  type MinesReason,
  type MinesTypes,
} from '../../engine/mines/state.js';
import type { Stage } from '../../shell/board.js';
import type { GameElement } from '../../shell/game-element.js';
import { percentOf } from './looks.js';
import type { Tile, Tiles } from './tiles.js';

export function explainHint(stage: Stage<MinesTypes>, reason: MinesReason): string {
  const { kind, cell, clues, chance, flagged } = reason;
  const [number, other] = clues.map((clue) => shownAt(stage.state.view, clue)!);
  const values = { ...cell, number, other, percent: percentOf(chance ?? 0) };
  const why = stage.text(`mines.hint.${chance === null ? 'estimate' : kind}`, values);
  return flagged ? `${why} ${stage.text('mines.hint.flagged')}` : why;
}

export function winFigures(stage: Stage<MinesTypes>, result: Result): string[] {
  const { moves, seconds, authored } = result;
  const { bbbv, targetsLeft } = stage.state;
  if (targetsLeft !== null) return [];
  const figures = [stage.text('mines.bbbv', { value: bbbv! })];
  // What an author opened is not the player's work. A dealt opening is one click, though no move.
  const startsOpen = (stage.host as GameElement<MinesTypes>).startLayout!.includes('o');
  if (authored && startsOpen) return figures;
  if (seconds && stage.offers('timer')) {
    figures.push(stage.text('mines.speed', { value: (bbbv! / seconds).toFixed(2) }));
  }
  const percent = Math.round((100 * bbbv!) / (moves + +startsOpen));
  return [...figures, stage.text('mines.efficiency', { percent })];
}

/** Shows how many neighbours are flagged or covered, and tells a screen reader which they are. */
export function tellSurroundings(stage: Stage<MinesTypes>, tiles: Tiles, tile: Tile): void {
  const around = tiles.around(tile);
  const covered = around.filter(({ symbol }) => canOpen(symbol));
  const flags = around.filter(({ symbol }) => symbol === FLAG);
  stage.tell(stage.text('mines.around', { flags: flags.length, covered: covered.length }));
  for (const each of [...covered, ...flags]) stage.say(tiles.describe(each));
}
