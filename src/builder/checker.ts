import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { dayOf } from './draft/days.js';
import { isByDay, sheetKey, sheetOf, type Draft } from './draft/draft.js';
import { attributesOf } from './output/attributes.js';
import { Judging, levelsToJudge } from './output/judging.js';
import { findProblems, type Problem } from './output/problems.js';

/** Long enough for a half-typed value not to be called wrong. */
const TYPING_MS = 400;

/** Follows the draft with its problems and its levels' verdicts. */
export class Checker implements ReactiveController {
  readonly verdicts: Judging;
  problems: readonly Problem[] = [];

  readonly #host: ReactiveControllerHost;
  readonly #draft: () => Draft;
  #checked?: Draft;
  #timer?: number;

  constructor(host: ReactiveControllerHost, draft: () => Draft) {
    (this.#host = host).addController(this);
    this.#draft = draft;
    this.verdicts = new Judging(() => host.requestUpdate());
  }

  hostUpdate(): void {
    const draft = this.#draft();
    if (draft === this.#checked) return;
    if (this.#checked && sheetKey(draft) !== sheetKey(this.#checked)) this.problems = [];
    this.#checked = draft;
    this.verdicts.follow(draft);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(draft), TYPING_MS);
  }

  /** What an author who copies now should hear first, if anything. It waits for no slow verdict. */
  async warning(): Promise<Problem | undefined> {
    const draft = this.#draft();
    const [problem] = await this.#check(draft);
    if (problem || attributesOf(draft).src) return problem;
    const bad = levelsToJudge(draft).find((level) => this.verdicts.of(level)?.tone === 'bad');
    if (!bad) return undefined;
    const which = isByDay(draft)
      ? `The puzzle of ${dayOf(bad)}`
      : `Level ${sheetOf(draft).levels.indexOf(bad) + 1}`;
    return { name: null, message: `${which} cannot be won.` };
  }

  async #check(draft: Draft): Promise<Problem[]> {
    const problems = await findProblems(draft);
    if (draft === this.#draft()) {
      this.problems = problems;
      this.#host.requestUpdate();
    }
    return problems;
  }
}
