import { createGame, GameError } from 'pastimes/engine';
import { readSchedule } from '../../engine/schedule.js';
import { datedLevels, dayOf } from '../draft/days.js';
import { isByDay, sheetOf, type Draft, type Level } from '../draft/draft.js';
import { GAMES, type GameTag, type Values } from '../games.js';
import { rulesOf } from './attributes.js';
import type { Verdict } from './verdict.js';

/** Long enough for a stroke of the brush to go on. */
const PAUSE_MS = 150;

/** All that a verdict rests on. With a `day`, the schedule has a say in the rules. */
type Question = readonly [game: GameTag, layout: string, rules: Values, day?: string];

/** The game's own engine decides, under the rules of the snippet. */
async function judge([game, layout, given, day]: Question, signal: AbortSignal): Promise<Verdict> {
  const about = GAMES[game];
  if (!layout.trim())
    return { tone: 'broken', name: 'Empty', reason: 'There is nothing on this level yet.' };
  try {
    const rules = day ? readSchedule(about.rules, given)(day, true) : given;
    const attributes = { ...rules, schedule: '', layout } as Values;
    const unfinished = about.unfinished?.(layout, attributes);
    if (unfinished)
      return { tone: 'unsure', name: 'Unfinished', reason: `It needs ${unfinished.needs}.` };
    return await about.judge(
      await createGame(about.rules, attributes, { signal }),
      attributes,
      signal,
    );
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { tone: 'broken', name: 'Not playable', reason: error.message };
  }
}

/** The levels that readers will play, with the one in hand first. */
export function levelsToJudge(draft: Draft): readonly Level[] {
  const { levels, current, values } = sheetOf(draft);
  if (values.src?.trim() && isByDay(draft)) return [];
  if (isByDay(draft)) return datedLevels(draft);
  return draft.want === 'puzzle' ? [levels[current], ...levels] : [];
}

/** Finds the verdict of every level, and keeps those that still apply. */
export class Judging {
  readonly #onVerdict: () => void;
  /** By the question as JSON. */
  readonly #verdicts = new Map<string, Verdict>();
  #keyOf: (level: Level) => string = () => '';
  #workKey = '';
  #work?: AbortController;

  constructor(onVerdict: () => void) {
    this.#onVerdict = onVerdict;
  }

  /** `undefined` while it is being sought. */
  of(level: Level): Verdict | undefined {
    return this.#verdicts.get(this.#keyOf(level));
  }

  follow(draft: Draft): void {
    const rules = rulesOf(draft);
    this.#keyOf = (level) => {
      const day = isByDay(draft) && dayOf(level);
      // Another day's rules must not send this day back to the solver.
      const others = new RegExp(`(^|\\|)\\s*(?!${day})\\d{4}-\\d\\d-\\d\\d\\s*:[^|;\\n]*`, 'g');
      const schedule = (sheetOf(draft).values.schedule ?? '').replace(others, '');
      return JSON.stringify([
        draft.game,
        level.layout,
        ...(day ? [{ ...rules, schedule }, day] : [rules]),
      ]);
    };
    const keys = new Set(levelsToJudge(draft).map(this.#keyOf));
    const workKey = [...keys].join();
    if (workKey === this.#workKey) return;
    this.#workKey = workKey;
    for (const key of this.#verdicts.keys()) if (!keys.has(key)) this.#verdicts.delete(key);
    this.#work?.abort();
    const { signal } = (this.#work = new AbortController());
    this.#judgeAll([...keys], signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }

  async #judgeAll(keys: string[], signal: AbortSignal): Promise<void> {
    for (const [place, key] of keys.filter((each) => !this.#verdicts.has(each)).entries()) {
      await new Promise((resume) => setTimeout(resume, place ? 0 : PAUSE_MS));
      signal.throwIfAborted();
      const verdict = await judge(JSON.parse(key), signal);
      signal.throwIfAborted();
      this.#verdicts.set(key, verdict);
      this.#onVerdict();
    }
  }
}
