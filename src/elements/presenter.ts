import type { Advice, GameTypes } from '../engine/rules.js';
import { leavesPosition, type Notice } from '../session/phase.js';
import type { Scene, Surface, Transition, View } from '../views/view.js';
import type { Context } from './context.js';
import type { HintPage, HintsModule } from './descriptor.js';
import { frameMessages } from './messages.js';
import { outcomeFigures, outcomeText, outcomeTitle, placeText } from './outcome.js';
import { adoptStyles } from './styles.js';

/** Stands between the session and the view: it shows each change, and puts it into words. */
export class Presenter<T extends GameTypes> {
  readonly view: View<T, Scene<T>>;

  readonly #context: Context<T>;
  /** The position that the view was last shown. */
  #shown: T['position'] | null = null;

  /** The page of a hint that the player has turned to. */
  #page: HintPage | null = null;

  constructor(context: Context<T>, surface: Surface<T>) {
    this.#context = context;
    this.view = context.descriptor.createView(surface);
  }

  /** Gives the transition that it has shown, if the notice made one. */
  present(notice: Notice<T>): Transition<T> | null {
    const { narrator, language, descriptor } = this.#context;
    const text = language.wording(frameMessages);
    if (leavesPosition(notice)) {
      narrator.tell(null);
      this.#page = null;
    }
    // A pause allows no step back, so none is left on offer.
    if (notice.type === 'paused' && narrator.note?.action) narrator.tell(null);
    if (notice.type === 'failed') this.stop();
    if (notice.type === 'paused') narrator.say(text('paused'));
    if (notice.type === 'resumed') narrator.say(text('resumed'));
    const transition = this.#transitionOf(notice);
    if (!transition) return null;

    const { kind, isAutomatic } = transition;
    const situation = this.#context.situation();
    this.#shown = situation.position;
    this.view.show(descriptor.compose(situation), transition);
    if (notice.type === 'arrived' && notice.isAsked && notice.how === 'dealt') {
      narrator.say(text('started'));
      const place = placeText(notice.game, language.wording);
      narrator.say(place && `${place}.`);
    }
    if (kind === 'undo' && !isAutomatic) narrator.say(text('undone'));
    if (kind === 'restart') narrator.say(text('restarted'));
    narrator.say(this.view.narrate(transition));
    if (notice.type === 'changed' && notice.game.outcome) this.#announceEnd(notice.game.status);
    return transition;
  }

  presentHint(advice: Advice<T>, { explain, hintStyles }: HintsModule<T>): void {
    const { host, session, setup, narrator, language } = this.#context;
    if (hintStyles) adoptStyles(host, hintStyles);
    const explanation = explain(advice, this.#context.situation());
    if (typeof explanation !== 'string') return this.#turnTo(explanation);
    const count = advice.stepsBack;
    const stepBack = (): void => {
      void session.goBack(count!);
      narrator.sayInstead(language.wording(frameMessages)('steppedBack', { count: count! }));
    };
    const canStepBack = count && session.phase.name === 'live' && setup.controls.has('undo');
    narrator.tell({
      text: explanation,
      action: canStepBack
        ? { label: language.wording(frameMessages)('stepBack', { count }), run: stepBack }
        : undefined,
    });
  }

  /** Hands the view the scene to draw next. */
  update(): void {
    const context = this.#context;
    if (!context.session.phase.game) return;
    this.view.update({ ...context.descriptor.compose(context.situation()), ...this.#page?.scene });
  }

  stop(): void {
    if (this.#shown) this.view.stop();
  }

  #turnTo(page: HintPage): void {
    const { narrator } = this.#context;
    const { text, spoken, next } = (this.#page = page);
    const action = next && { label: next.label, run: () => this.#turnTo(next.page()) };
    narrator.tell({ text, action });
    narrator.say(spoken);
  }

  #transitionOf(notice: Notice<T>): Transition<T> | null {
    const before = this.#shown;
    if (notice.type === 'arrived') return { kind: 'deal', effects: [], before: null };
    if (notice.type === 'changed') return { ...notice.change, before };
    if (notice.type !== 'sought') return null;
    return { kind: notice.isStep ? 'redo' : 'seek', effects: notice.effects, before };
  }

  #announceEnd(status: string): void {
    const context = this.#context;
    context.narrator.say(`${outcomeTitle(context)} ${outcomeFigures(context).join(', ')}`);
    context.narrator.say(outcomeText(context, status));
  }
}
