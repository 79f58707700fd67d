import { Random } from '../../random.js';
import type { Search } from '../../search.js';
import type { Table } from '../table.js';
import { explore } from './explore.js';
import { Explorer } from './explorer.js';
import { RelaxedChoices } from './relaxed.js';
import { Sketch } from './sketch.js';
import type { Step } from './step.js';

/** Tries ever less relaxed games; `true` at one that is lost, as the real one then is. */
function* refute(table: Table): Search<boolean> {
  const { stock, w: waste } = table.piles;
  for (let kept = 1; kept < stock.down.length + waste.up.length + 3; kept += 3) {
    const choices = new RelaxedChoices(new Sketch(table), new Random(0), kept);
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
