// Asks the rules what may be moved, and turns a hint into a mark, so that the view need know no rule.

import { finishingMoves } from '../../engine/klondike/finishing.js';
import { DRAW, type LegalMove, type Turning } from '../../engine/klondike/moves.js';
import { play, reach, transfersFrom } from '../../engine/klondike/play.js';
import { isStuck } from '../../engine/klondike/stuck.js';
import { destinations } from '../../engine/klondike/tap.js';
import {
  isFoundation,
  isWon,
  pileNames,
  type PileName,
  type Table,
} from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import type { Advice } from '../../engine/rules.js';
import type { HintSpot, KlondikeScene, Moves, Run } from '../../views/klondike/scene.js';
import type { Situation } from '../shared/descriptor.js';

function runsOf(table: Table, pile: PileName): Run[] {
  const open = reach(table, pile);
  const fromPile = open ? transfersFrom(table, pile) : [];
  const runs: Run[] = [];
  for (let count = 1; count <= open; count++) {
    const transfers = fromPile.filter((transfer) => transfer.count === count);
    runs.push({
      pile,
      count,
      transfers,
      destinations: destinations(table, transfers),
      // Taking a card back from a foundation costs points.
      isCostly: isFoundation(pile),
    });
  }
  return runs;
}

interface Outlook extends Moves {
  readonly isStuck: boolean;
}

function findMoves(table: Table): Outlook {
  const runs: Run[] = [];
  const turns: Partial<Record<PileName, Turning>> = {};
  for (const pile of pileNames(table)) {
    runs.push(...runsOf(table, pile));
    const turning: Turning = pile === 'stock' ? DRAW : { kind: 'flip', pile };
    if (play(table, turning)) turns[pile] = turning;
  }
  // Most tables show a useful move at a glance, which spares a walk through the stock.
  const hasPlainMove = runs.some(({ pile, transfers }) =>
    transfers.some(({ to }) => pile === 'w' || isFoundation(to)),
  );
  const stuck = !hasPlainMove && isStuck(table);
  const canComeDown = runs.some(({ pile, transfers }) => isFoundation(pile) && transfers.length);
  const isBlocked = stuck && canComeDown && !isWon(table);
  return { runs, turns, finish: finishingMoves(table) ?? [], isBlocked, isStuck: stuck };
}

/** Only the latest is kept, since a game's history would keep those of every position alive. */
let latest: { readonly table: Table; readonly moves: Outlook } | undefined;

function movesOf(table: Table): Outlook {
  if (latest?.table !== table) latest = { table, moves: findMoves(table) };
  return latest.moves;
}

export const seemsLost = (table: Table): boolean => movesOf(table).isStuck;

/** An author's puzzle may turn on taking a card back, so that is not given away. */
export const isBlocked = ({ position, authored }: Situation<KlondikeTypes>): boolean =>
  !authored && movesOf(position).isBlocked;

function markOf(move: LegalMove): HintSpot {
  if (move.kind === 'transfer') return { pile: move.from, count: move.count, goal: move.to };
  return { pile: move.kind === 'flip' ? move.pile : 'stock', count: 1, goal: null };
}

/** The view acts out each new mark, so a hint keeps the same one from update to update. */
const marks = new WeakMap<Advice<KlondikeTypes>, HintSpot>();

/** A tap on the cards of a hint follows it, in place of what would otherwise be best. */
function favour(run: Run, { pile, count, goal }: HintSpot): Run {
  if (run.pile !== pile || run.count !== count) return run;
  const hinted = run.transfers.filter(({ to }) => to === goal);
  const others = run.destinations.filter(({ to }) => to !== goal);
  return { ...run, destinations: [...hinted, ...others] };
}

export function compose(situation: Situation<KlondikeTypes>): KlondikeScene {
  const { position, advice } = situation;
  const scene = {
    ...situation,
    ...movesOf(position),
    isBlocked: isBlocked(situation),
    isWon: isWon(position),
    hint: null,
  };
  if (!advice?.move) return scene;
  // An adviser names both piles and the count, as a written move need not.
  const hint = marks.get(advice) ?? markOf(advice.move as LegalMove);
  marks.set(advice, hint);
  return { ...scene, hint, runs: scene.runs.map((run) => favour(run, hint)) };
}
