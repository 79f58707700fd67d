import type { Context, Feature } from '../../elements/shared/context.js';
import type { HintPage, HintsModule, Situation } from '../../elements/shared/descriptor.js';
import { frameMessages } from '../../elements/shared/messages.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import type { Origin } from '../../engine/record.js';
import type { Advice, GameTypes } from '../../engine/rules.js';
import { OnDemand } from '../../session/on-demand.js';
import { isOpen, leavesPosition, type Notice } from '../../session/phase.js';
import type { Transition } from '../../views/view.js';
import { HintSearch } from './search.js';

/** A solution that a reader has begun to step through tells every game on the page, by this event on the window. */
export const SOLUTION_SEEN = 'pastimes-solution';
export type SolutionSeen = CustomEvent<{ game: string; origin: Origin }>;

/** Shows hints and puts them into words. A game's own adviser and words are fetched for the first one. */
export class Hints<T extends GameTypes> extends HintSearch<T> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #own: OnDemand<HintsModule<T>>;
  /** The page of a hint that the player has turned to. */
  #page: HintPage | null = null;
  #wasTurned?: boolean;

  constructor(context: Context<T>) {
    const { session, time, descriptor, host } = context;
    const own = new OnDemand(() => descriptor.load.hints());
    super(
      session,
      descriptor.rules,
      time,
      async () =>
        (await own.get()).createAdviser(() => context.snapshot.situation?.authorMarks ?? []),
      (advice) => (advice ? this.#present(advice) : host.requestUpdate()),
    );
    this.#context = context;
    this.#own = own;
  }

  /** What that page changes in the view's scene. */
  get marks(): object | undefined {
    return this.#page?.scene;
  }

  connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.cancel());
  }

  override beforeShow(notice: Notice<T>): void {
    super.beforeShow(notice);
    if (leavesPosition(notice)) this.#page = null;
  }

  afterShow({ type }: Notice<T>, transition: Transition<T> | null): void {
    const { session, descriptor } = this.#context;
    if (transition && this.advice) this.#present(this.advice);
    if (!transition && type !== 'resumed' && type !== 'branched') return;
    if (isOpen(session.phase) && descriptor.seemsLost?.(session.phase.game!.position))
      this.warnIfLost();
  }

  /** A hint names the rows and columns of the screen, so it is told anew when the phone is turned. */
  update(): void {
    const { isTurned } = this.#context.snapshot.situation ?? {};
    if (isTurned !== this.#wasTurned && this.advice && this.#context.narrator.note)
      this.#present(this.advice);
    this.#wasTurned = isTurned;
  }

  situation(): Partial<Situation<T, unknown>> {
    return { advice: this.advice };
  }

  #present(advice: Advice<T>): void {
    const context = this.#context;
    const { host, session, setup, narrator } = context;
    const { explain, hintStyles } = this.#own.value!;
    if (hintStyles) adoptStyles(host, hintStyles);
    context.refresh();
    const explanation = explain(advice, context.snapshot.situation!);
    if (typeof explanation !== 'string') return this.#turnTo(explanation);
    const text = context.language.wording(frameMessages);
    const count = advice.stepsBack;
    const run = (): void => {
      void session.goBack(count!);
      narrator.sayInstead(text('steppedBack', { count: count! }));
    };
    const canStepBack = count && session.phase.name === 'live' && setup.controls.has('undo');
    const action = canStepBack ? { label: text('stepBack', { count }), run } : undefined;
    narrator.tell({ text: explanation, action });
  }

  #turnTo(page: HintPage): void {
    const { narrator } = this.#context;
    const { text, spoken, next } = (this.#page = page);
    const action = next && { label: next.label, run: () => this.#turnTo(next.page()) };
    narrator.tell({ text, action });
    narrator.say(spoken);
    this.#context.refresh();
  }
}
