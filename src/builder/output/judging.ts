import { sheetOf, type Draft, type Level } from '../draft/draft.js';
import type { Values } from '../games.js';
import { rulesOf } from './attributes.js';
import { judge, type Verdict } from './verdict.js';

/** Long enough for a stroke of the brush to go on. */
const PAUSE_MS = 150;

/** Finds the verdict of every level, the one in hand first, and keeps those that still apply. */
export class Judging {
  readonly #onVerdict: () => void;
  /** By layout, under the rules of `#rulesKey`. */
  readonly #verdicts = new Map<string, Verdict>();
  #rulesKey = '';
  #workKey = '';
  #work?: AbortController;

  constructor(onVerdict: () => void) {
    this.#onVerdict = onVerdict;
  }

  /** `undefined` while it is being sought. */
  of({ layout }: Level): Verdict | undefined {
    return this.#verdicts.get(layout);
  }

  follow(draft: Draft): void {
    const { levels, current } = sheetOf(draft);
    const layouts =
      draft.want === 'puzzle' ? [levels[current], ...levels].map(({ layout }) => layout) : [];
    const rules = rulesOf(draft);
    const rulesKey = JSON.stringify([draft.game, rules]);
    const workKey = JSON.stringify([rulesKey, layouts]);
    if (workKey === this.#workKey) return;
    const wanted = new Set(rulesKey === this.#rulesKey ? layouts : []);
    for (const layout of this.#verdicts.keys())
      if (!wanted.has(layout)) this.#verdicts.delete(layout);
    [this.#rulesKey, this.#workKey] = [rulesKey, workKey];
    this.#work?.abort();
    const { signal } = (this.#work = new AbortController());
    this.#judgeAll(draft, rules, layouts, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }

  async #judgeAll(
    { game }: Draft,
    rules: Values,
    layouts: string[],
    signal: AbortSignal,
  ): Promise<void> {
    for (const [place, layout] of layouts.entries()) {
      if (this.#verdicts.has(layout)) continue;
      await new Promise((resume) => setTimeout(resume, place ? 0 : PAUSE_MS));
      signal.throwIfAborted();
      const verdict = await judge(game, { ...rules, layout }, signal);
      signal.throwIfAborted();
      this.#verdicts.set(layout, verdict);
      this.#onVerdict();
    }
  }
}
