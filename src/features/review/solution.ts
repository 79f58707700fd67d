import { css, html, nothing } from 'lit';
import type { Commentary, Context, Feature, Remark } from '../../elements/shared/context.js';
import type { HintPage, ReviewModule } from '../../elements/shared/descriptor.js';
import { followedGame } from '../../elements/shared/followed-game.js';
import { frameMessages } from '../../elements/shared/messages.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import { calendarIn, isDaily, readDay } from '../../engine/day.js';
import { isFixed } from '../../engine/deal.js';
import { GameError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import type { Advice, Adviser, GameTypes } from '../../engine/rules.js';
import { runSliced, type Search } from '../../engine/search.js';
import type { Attributes } from '../../engine/settings.js';
import { givenText, plainWords } from '../../engine/text.js';
import type { Wording } from '../../locales/wording.js';
import type { Dealer } from '../../session/dealer.js';
import type { Arrival, Notice } from '../../session/phase.js';
import { asReplay } from '../../session/records.js';
import { addDays, shortDate } from '../daily/days.js';
import { dailyStyles } from '../daily/styles.js';
import { SOLUTION_SEEN } from '../hints/hints.js';
import { reviewMessages } from './messages.js';

const styles = css`
  .sides:has(.early) :is(.play, .replay, .toolbar) {
    visibility: hidden;
  }
`;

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
    for (const each of [styles, dailyStyles, own.hintStyles])
      if (each) adoptStyles(context.host, each);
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

  /** A page that is left open over midnight moves on to the next solution, unless the reader is in the midst of this one. */
  connect(signal: AbortSignal): void {
    const { session, series, host } = this.#context;
    const look = (): void => {
      const { game, day } = this.#solved ?? {};
      const isAtRest = game === session.phase.game && (!game?.cursor || game.outcome);
      if (day && isAtRest && day !== this.#dayIn(this.#attributes)) series.reopen();
    };
    const timer = setInterval(look, 60_000);
    host.ownerDocument.addEventListener('visibilitychange', look, { signal });
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  beforeShow(notice: Notice<T>): void {
    const { game } = this.#context.session.phase;
    if (this.#isSeen || !game?.cursor || game !== this.#solved?.game || notice.type === 'waiting')
      return;
    this.#isSeen = true;
    const detail = { game: this.#context.descriptor.rules.name, origin: game.origin };
    dispatchEvent(new CustomEvent(SOLUTION_SEEN, { detail }));
  }

  /** Beside a heading, a solution would otherwise pass for today's game. */
  renderDateline(): unknown {
    const { day, isEarly } = this.#solved ?? {};
    if (!day) return nothing;
    const { wording, tag } = this.#context.language.speech;
    return html`<div class="dateline" part="date">
      ${isEarly ? nothing : html`<time datetime=${day} .textContent=${shortDate(day, tag)}></time>`}
      <b .textContent=${wording(reviewMessages)('solution.title')}></b>
    </div>`;
  }

  /** Stands in place of the board until there has been a game to solve. */
  renderTooEarly(): unknown {
    if (!this.#words || !this.#solved!.isEarly) return nothing;
    return html`<div class="panel early" part="message closed">
      <p .textContent=${this.#context.language.wording(reviewMessages)('solution.early')}></p>
    </div>`;
  }

  /** A daily solution that sets no rules of its own follows the page's daily game, and so can never show today's board. */
  get #attributes(): Attributes {
    const { setup, host } = this.#context;
    const { given, rules } = setup;
    const game = followedGame(host);
    const ruling = [...Object.keys(rules.settings), 'schedule', 'layout', 'src', 'level'];
    const hasRules = ruling.some((name) => givenText(given[name]));
    if (!game || !(isDaily(given.seed) || (!givenText(given.seed) && !hasRules))) return given;
    const inherited = [
      'seed',
      'timezone',
      'first-day',
      'last-day',
      ...(hasRules ? [] : ruling),
    ].map((name) => [name, given[name] ?? game.getAttribute(name) ?? Reflect.get(game, name)]);
    return { ...given, ...Object.fromEntries(inherited) };
  }

  /** Yesterday, or the last day of a season that is over. */
  #dayIn(given: Attributes): string | undefined {
    if (!isDaily(given.seed)) return undefined;
    const today =
      givenText(given.previewDay) ?? calendarIn(given.timezone)(this.#context.time.date());
    const [yesterday, last] = [addDays(today, -1), readDay('last-day', given['last-day'])];
    return last && last < yesterday ? last : yesterday;
  }

  async #make(dealer: Dealer<T>, signal: AbortSignal): Promise<Arrival<T>> {
    const { setup, host } = this.#context;
    const { rules } = setup;
    // The daily game may stand further down the page.
    if (host.ownerDocument.readyState === 'loading') {
      await new Promise((done) => host.ownerDocument.addEventListener('DOMContentLoaded', done));
    }
    const given = this.#attributes;
    const day = this.#dayIn(given);
    const game = await dealer.dealUnplayed(given, day, signal);
    if (!isFixed(rules, game.origin)) {
      const message = 'replay="solution" needs a seed or a layout, to say which game it solves.';
      throw new GameError('setting', message, 'replay');
    }
    const isEarly = day! < readDay('first-day', given['first-day'])!;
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
    const state = outcome === 'won' ? 'start' : count ? 'partial' : 'none';
    const date = day ? shortDate(day, speech.tag) + text('separator') : '';
    const notes = [date + text(`solution.${state}`, { count }), ...steps.map((step) => step.text)];
    if (state === 'partial') notes[count] += ` ${text('solution.stop')}`;
    const remarks = new Map<number, Remark>(
      notes.map((note, move) => [move, { text: isEarly ? '' : note }]),
    );
    return { wording, isTurned, steps, commentary: { remarks, isFinal: isEarly } };
  }
}
