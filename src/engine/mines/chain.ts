import type { Evidence } from './evidence.js';
import type { Pattern, ProofStep, Reading } from './steps.js';

/**
 * Writes a proof down as a person follows it. The solver has settled much that a proof does not
 * need, so the chain keeps its own account, and knows only what its steps have shown.
 */
export class Chain {
  readonly steps: ProofStep[] = [];

  readonly #evidence: Evidence;
  readonly #covered: ReadonlySet<number>;
  readonly #verdicts = new Map<number, ProofStep['verdict']>();

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
    this.#covered = new Set(evidence.covered);
  }

  get mines(): number[] {
    return [...this.#verdicts.keys()].filter((index) => this.#verdicts.get(index) === 'mine');
  }

  knows(index: number): boolean {
    return this.#verdicts.has(index);
  }

  unsettledAround(clue: number): number[] {
    return this.#evidence.grid
      .neighbours(clue)
      .filter((index) => this.#covered.has(index) && !this.knows(index));
  }

  read(clue: number): Reading {
    const { grid, counts } = this.#evidence;
    const known = grid.neighbours(clue).filter((each) => this.#verdicts.get(each) === 'mine');
    return { cell: grid.cell(clue), known: known.length, need: counts[clue] - known.length };
  }

  /** Adds a step about some cells, unless there are none. Tells whether it did. */
  add(indexes: readonly number[], step: Omit<ProofStep, 'cells'>): boolean {
    if (!indexes.length) return false;
    this.steps.push({ ...step, cells: indexes.map((index) => this.#evidence.grid.cell(index)) });
    if (step.verdict) for (const index of indexes) this.#verdicts.set(index, step.verdict);
    return true;
  }

  /** Takes in the author's flags that touch any of these clues, or without clues all of them. */
  addGiven(clues?: readonly number[]): void {
    const { grid, given } = this.#evidence;
    const near = clues && new Set(clues.flatMap((clue) => grid.neighbours(clue)));
    const flags = [...given].filter((index) => !near || near.has(index));
    this.add(flags, { kind: 'given', verdict: 'mine' });
  }

  /** Adds what one number proves, and tells whether it proves anything. */
  tryAlone(index: number): boolean {
    const clue = this.read(index);
    const cells = this.unsettledAround(index);
    if (!clue.need) return this.add(cells, { kind: 'satisfied', verdict: 'safe', clue });
    return clue.need === cells.length && this.add(cells, { kind: 'full', verdict: 'mine', clue });
  }

  /**
   * The solver's rule for two numbers, in two halves that are easier to follow: first the mines
   * that only `greater` touches, and on the next call the safe cells that only `lesser` does.
   */
  tryPair(lesser: number, greater: number): boolean {
    const [clue, other] = [this.read(lesser), this.read(greater)];
    const [around, aroundOther] = [this.unsettledAround(lesser), this.unsettledAround(greater)];
    const shared = around.filter((index) => aroundOther.includes(index));
    const isOwn = (index: number): boolean => !shared.includes(index);
    const mines = aroundOther.filter(isOwn);
    if (!shared.length || other.need - clue.need !== mines.length) return false;
    const step = {
      clue,
      other,
      shared: shared.map((index) => this.#evidence.grid.cell(index)),
      pattern: this.#patternOf(lesser, greater),
    };
    return (
      this.add(mines, { ...step, kind: 'surplus', verdict: 'mine' }) ||
      this.add(around.filter(isOwn), { ...step, kind: 'subset', verdict: 'safe' })
    );
  }

  /** Adds the clash, if a number can no longer be right. */
  tryClash(index: number): boolean {
    const { grid } = this.#evidence;
    const clue = this.read(index);
    const cells = this.unsettledAround(index);
    if (clue.need >= 0 && clue.need <= cells.length) return false;
    const kind = clue.need < 0 ? 'overfull' : 'starved';
    this.steps.push({
      kind,
      clue,
      cells: clue.need < 0 ? [] : cells.map((each) => grid.cell(each)),
    });
    return true;
  }

  #patternOf(lesser: number, greater: number): Pattern | undefined {
    const { grid, counts } = this.#evidence;
    const [clue, other] = [this.read(lesser), this.read(greater)];
    const apart =
      Math.abs(clue.cell.row - other.cell.row) + Math.abs(clue.cell.column - other.cell.column);
    if (apart > 1 || clue.need !== 1 || other.need > 2) return undefined;
    if (other.need === 1) return { name: '1-1' };

    // The longer patterns are named only where they can be seen: in plain numbers along a wall.
    const line = [0, 1, 2, 3].map((place) => lesser + place * (greater - lesser));
    const wall = this.unsettledAround(greater);
    const isStraight = wall.length === 3 && wall[0] + wall[2] === 2 * wall[1];
    const digits = line.map((index) => counts[index]).join('-');
    const name = (['1-2-1', '1-2-2-1'] as const).find((each) => digits.startsWith(each));
    const further = line.slice(2, name?.split('-').length);
    if (!name || !isStraight || further.some((index) => this.read(index).known))
      return { name: '1-2' };
    return { name: '1-2', within: { name, cells: further.map((index) => grid.cell(index)) } };
  }
}
