import { Random } from '../../random.js';
import type { Search } from '../../search.js';
import type { Table } from '../table.js';
import { Choices } from './choices.js';
import { Explorer } from './explorer.js';
import { Position } from './position.js';
import { RelaxedChoices } from './relaxed.js';
import type { Step } from './step.js';

/** The search of the real game. It takes the same course from a table every time. */
export function explore(table: Table): Explorer {
  return new Explorer(new Choices(new Position(table), new Random(0)));
}

/** Tries ever less relaxed games; `true` at one that is lost, as the real one then is. */
function* refute(table: Table): Search<boolean> {
  const { stock, w: waste } = table.piles;
  for (let kept = 1; kept < stock.down.length + waste.up.length + 3; kept += 3) {
    const choices = new RelaxedChoices(new Position(table), new Random(0), kept);
    if (!(yield* new Explorer(choices, 0).run())) return true;
  }
  return false;
}

/**
 * Looks for a win and for a proof of loss by turns. Gives a winning line, `false` if there is
 * none, or `null` if the search for one has visited `budget` positions in vain.
 */
export function* decide(table: Table, budget: number): Search<Step[] | false | null> {
  const explorer = explore(table);
  const search = explorer.run(budget);
  const refutation = refute(table);
  while (!refutation.next().value) {
    const { done, value: isWon } = search.next();
    if (done) return isWon && explorer.line;
    yield;
  }
  return false;
}
