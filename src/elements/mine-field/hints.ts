import type { MinesTypes } from '../../engine/mines/position.js';
import { shownAt } from '../../engine/mines/symbols.js';
import type { Advice } from '../../engine/rules.js';
import type { Scene } from '../../views/view.js';
import { hintMessages } from './hint-messages.js';
import { percentOf } from './percent.js';

export { createAdviser } from '../../engine/mines/adviser.js';

export function explain({ reason }: Advice<MinesTypes>, scene: Scene<MinesTypes>): string {
  const text = scene.wording(hintMessages);
  const { kind, cell, clues, chance, flagged } = reason;
  const [number, other] = clues.map((clue) => shownAt(scene.position.view, clue)!);
  const values = { ...cell, number, other, percent: percentOf(chance ?? 0) };
  const why = text(`mines.hint.${chance === null ? 'estimate' : kind}`, values);
  return flagged ? `${why} ${text('mines.hint.flagged')}` : why;
}
