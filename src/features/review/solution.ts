import type { Commentary, Context, Feature, Remark } from '../../elements/shared/context.js';
import type { HintPage, ReviewModule } from '../../elements/shared/descriptor.js';
import { frameMessages } from '../../elements/shared/messages.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import { calendarIn, isDaily } from '../../engine/day.js';
import { isFixed } from '../../engine/deal.js';
import { GameError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import type { Advice, Adviser, GameTypes } from '../../engine/rules.js';
import { runSliced, type Search } from '../../engine/search.js';
import { plainWords } from '../../engine/text.js';
import type { Wording } from '../../locales/wording.js';
import type { Dealer } from '../../session/dealer.js';
import type { Arrival, Notice } from '../../session/phase.js';
import { asReplay } from '../../session/records.js';
import { addDays, readFirstDay, shortDate } from '../daily/days.js';
import { SOLUTION_SEEN } from '../hints/hints.js';
import { reviewMessages } from './messages.js';

/** Plays a game by its hints for as long as they are proven, and gives them. */
function* solve<T extends GameTypes>(game: Game<T>, adviser: Adviser<T>): Search<Advice<T>[]> {
  const steps = [];
  while (!game.outcome) {
    const advice = yield* adviser.advise([game.position]);
    if (advice.certainty !== 'proven') break;
    game.make(advice.move);
    steps.push(advice);
    yield;
  }
  return steps;
}

interface Solved<T extends GameTypes> {
  readonly game: Game<T>;
  readonly steps: readonly Advice<T>[];
  /** For a daily game: its date, and whether that is before the first day. */
  readonly day?: string;
  readonly isEarly: boolean;
}

/** A solution in one language, for a board that is turned or not. */
interface Worded {
  readonly wording: Wording;
  readonly isTurned?: boolean;
  readonly steps: readonly Pick<HintPage, 'text' | 'scene'>[];
  readonly commentary: Commentary;
}

/** `replay="solution"`. Each move has its reason once it is made, so the start gives nothing away. */
export class Solution<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #own: ReviewModule<T>;
  #solved?: Solved<T>;
  #isSeen = false;
  #worded?: Worded;

  constructor(context: Context<T>, own: ReviewModule<T>) {
    this.#context = context;
    this.#own = own;
    if (own.hintStyles) adoptStyles(context.host, own.hintStyles);
  }

  get commentary(): Commentary | undefined {
    return this.#words?.commentary;
  }

  get marks(): object | undefined {
    return this.#words?.steps[this.#solved!.game.cursor - 1]?.scene;
  }

  makeReplay(dealer: Dealer<T>, signal: AbortSignal): Promise<Arrival<T>> | undefined {
    const isAsked = plainWords(this.#context.setup.authored.replay) === 'solution';
    return isAsked ? this.#make(dealer, signal) : undefined;
  }

  hear(notice: Notice<T>): void {
    const { game } = this.#context.session.phase;
    if (this.#isSeen || !game?.cursor || game !== this.#solved?.game || notice.type === 'waiting')
      return;
    this.#isSeen = true;
    const detail = { game: this.#context.descriptor.rules.name, origin: game.origin };
    dispatchEvent(new CustomEvent(SOLUTION_SEEN, { detail }));
  }

  async #make(dealer: Dealer<T>, signal: AbortSignal): Promise<Arrival<T>> {
    const { setup, time } = this.#context;
    const { given, rules } = setup;
    const day = isDaily(given.seed)
      ? addDays(calendarIn(given.timezone)(time.date()), -1)
      : undefined;
    const game = await dealer.dealUnplayed(day, signal);
    if (!isFixed(rules, game.origin)) {
      const message = 'replay="solution" needs a seed or a layout, to say which game it solves.';
      throw new GameError('setting', message, 'replay');
    }
    const isEarly = day! < setup.cosmetic('first-day', readFirstDay)!;
    const steps = isEarly ? [] : await runSliced(solve(game, this.#own.createAdviser()), signal);
    [this.#solved, this.#worded, this.#isSeen] = [{ game, steps, day, isEarly }, undefined, false];
    return asReplay(game, given);
  }

  get #words(): Worded | undefined {
    const { session, language, view } = this.#context;
    if (!this.#solved || session.phase.game !== this.#solved.game) return undefined;
    if (this.#worded?.wording !== language.wording || this.#worded.isTurned !== view.isTurned)
      this.#worded = this.#word(this.#solved);
    return this.#worded;
  }

  #word({ game, steps: advices, day, isEarly }: Solved<T>): Worded {
    const { wording, speech } = this.#context.language;
    const { isTurned } = this.#context.view;
    const text = wording({ ...frameMessages, ...reviewMessages });
    const { path, outcome } = game.copy(advices.length);
    const steps = advices.map((advice, index) =>
      this.#own.wordStep(advice, { position: path[index], wording, isTurned }),
    );
    const count = steps.length;
    const state = isEarly ? 'early' : outcome === 'won' ? 'start' : count ? 'partial' : 'none';
    const date = day && !isEarly ? shortDate(day, speech.tag) + text('separator') : '';
    const notes = [date + text(`solution.${state}`, { count }), ...steps.map((step) => step.text)];
    if (state === 'partial') notes[count] += ` ${text('solution.stop')}`;
    const remarks = new Map<number, Remark>(notes.map((note, move) => [move, { text: note }]));
    return { wording, isTurned, steps, commentary: { remarks, isFinal: isEarly } };
  }
}
