// What each page of a hint says.

import type { MinesReason } from '../../engine/mines/position.js';
import type { Pattern, ProofStep, Reading } from '../../engine/mines/steps.js';
import { shownAt } from '../../engine/mines/symbols.js';
import type { HintSpot } from '../../views/mines/scene.js';
import { letterOf, type HintText } from './hint-marks.js';
import { percentOf } from './percent.js';

const shownBy = (reading?: Reading): number => (reading ? reading.known + reading.need : 0);

export function wordAnswer(reason: MinesReason, view: readonly string[], text: HintText): string {
  const { kind, cell, clues, chance, flagged } = reason;
  const [number, other] = clues.map((clue) => shownAt(view, clue)!);
  const values = { ...cell, number, other, percent: percentOf(chance ?? 0) };
  const why = text(`mines.hint.${chance === null ? 'estimate' : kind}`, values);
  return flagged ? `${why} ${text('mines.hint.flagged')}` : why;
}

function wordPattern({ name, within }: Pattern, isReduced: boolean, text: HintText): string {
  if (within) return text('mines.step.within', { pattern: name, longer: within.name });
  return text(isReduced ? 'mines.step.reduced' : 'mines.step.pattern', { pattern: name });
}

/** The board's mines as a sum: those that are known, then those of each lettered group. */
function wordTotal(steps: readonly ProofStep[], text: HintText): string {
  const known = steps.flatMap(({ verdict, cells }) => (verdict === 'mine' ? cells : [])).length;
  const groups = steps.filter(({ kind }) => kind === 'holds');
  const terms = groups.map((step) => `${step.clue!.need} (${letterOf(steps, step)})`);
  return text('mines.step.total', {
    total: groups.reduce((sum, { clue }) => sum + clue!.need, known),
    sum: [...(known ? [known] : []), ...terms].join(' + '),
  });
}

/** Whether an earlier step has settled a cell beside this step's number. */
function hasSettledNeighbour(earlier: readonly ProofStep[], { cell }: Reading): boolean {
  return earlier
    .flatMap(({ cells }) => cells)
    .some(({ row, column }) => Math.abs(row - cell.row) < 2 && Math.abs(column - cell.column) < 2);
}

export function wordStep({ steps, cell }: MinesReason, place: number, text: HintText): string {
  const step = steps[place];
  const { kind, cells, verdict, clue, other, pattern } = step;
  const values = {
    ...cell,
    number: shownBy(clue),
    other: shownBy(other),
    letter: letterOf(steps, step),
  };
  const say = (key: Parameters<HintText>[0], count = 0, need = 0): string =>
    text(key, { ...values, count, need });

  const needs = [
    clue?.known && say('mines.step.circledNeeds', clue.known, clue.need),
    other?.known && say('mines.step.boxedNeeds', other.known, other.need),
  ];
  const so = say(verdict === 'mine' ? 'mines.step.mines' : 'mines.step.safe', cells.length);
  const proven = say('mines.step.proven');
  const sentences = (): unknown[] => {
    switch (kind) {
      case 'given':
        return [say('mines.step.given'), so];
      case 'full': {
        const isRest = hasSettledNeighbour(steps.slice(0, place), clue!);
        return [...needs, say(isRest ? 'mines.step.rest' : 'mines.step.full', cells.length), so];
      }
      case 'satisfied':
        return [say(clue!.known ? 'mines.step.satisfied' : 'mines.step.zero', clue!.known), so];
      case 'surplus':
        return [
          ...needs,
          say('mines.step.limit', clue!.need),
          say('mines.step.surplus', cells.length, other!.need),
          so,
        ];
      case 'subset':
        return [...needs, say('mines.step.subset', other!.need), so];
      case 'suppose':
        return [say('mines.step.suppose')];
      case 'overfull':
      case 'starved':
        return [say(`mines.step.${kind}`), proven];
      case 'holds':
        return [...needs, say('mines.step.holds', clue!.need)];
      case 'total':
        return [wordTotal(steps, text), proven];
    }
  };
  // The second half of a pair's proof would otherwise give the same two numbers another name.
  const isSecondHalf = kind === 'subset' && steps[place - 1]?.kind === 'surplus';
  const count = steps.length > 1 && text('mines.step', { step: place + 1, steps: steps.length });
  const name = pattern && !isSecondHalf && wordPattern(pattern, needs.some(Boolean), text);
  const supposing = steps.slice(0, place).some((each) => each.kind === 'suppose');
  const heading = [count, name, supposing && say('mines.step.supposing')].filter(Boolean).join(' ');
  return [heading, ...sentences()].filter(Boolean).join('\n');
}

/** Where the marks are, for a reader who cannot see them: "A: row 2, column 3; row 2, column 4." */
export function wordPlaces(marks: readonly HintSpot[], text: HintText): string {
  const places = new Map<string, string[]>();
  for (const { name, cell } of marks) {
    if (name)
      places.set(name, [...(places.get(name) ?? []), text('mines.step.place', { ...cell })]);
  }
  return [...places].map(([name, list]) => `${name}: ${list.join('; ')}.`).join(' ');
}
