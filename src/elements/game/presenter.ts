import type { GameTypes } from '../../engine/rules.js';
import { leavesPosition, type Notice } from '../../session/phase.js';
import type { Scene, Transition, View } from '../../views/view.js';
import type { Context } from '../shared/context.js';
import { endingOf } from '../shared/ending.js';
import { frameMessages } from '../shared/messages.js';
import { clockText, outcomeFigures, outcomeTitle, placeText } from '../shared/outcome.js';

/** The seconds left at which a screen reader is told. */
const WARNINGS = [60, 30, 10];

/** Stands between the session and the view: it shows each change, and puts it into words. */
export class Presenter<T extends GameTypes> {
  readonly #context: Context<T>;
  readonly #view: View<T, Scene<T>>;
  /** The position that the view was last shown. */
  #shown: T['position'] | null = null;
  #warnedAt?: number;

  constructor(context: Context<T>, view: View<T, Scene<T>>) {
    this.#context = context;
    this.#view = view;
  }

  /** Gives the transition that it has shown, if the notice made one. */
  present(notice: Notice<T>): Transition<T> | null {
    const { narrator, language, host } = this.#context;
    const text = language.wording(frameMessages);
    if (leavesPosition(notice)) narrator.tell(null);
    // A pause allows no step back, so none is left on offer.
    if (notice.type === 'paused' && narrator.note?.action) narrator.tell(null);
    if (notice.type === 'failed') this.stop();
    if (notice.type === 'paused') narrator.say(text('paused'));
    if (notice.type === 'resumed') narrator.say(this.#timeLeft() ?? text('resumed'));
    const transition = this.#transitionOf(notice);
    if (!transition) return null;

    const { kind, isAutomatic } = transition;
    const scene = this.#context.snapshot.scene!;
    this.#shown = scene.position;
    this.#view.show(scene, transition);
    if (notice.type === 'arrived' && notice.isAsked && notice.how === 'dealt') {
      narrator.say(text('started'));
      const place = placeText(this.#context);
      narrator.say(place && `${place}.`);
    }
    if (kind === 'undo' && !isAutomatic) narrator.say(text('undone'));
    if (kind === 'restart') narrator.say(text('restarted'));
    narrator.say(this.#view.narrate(transition));
    if (notice.type === 'changed' && notice.game.outcome) {
      narrator.say(`${outcomeTitle(this.#context)} ${outcomeFigures(this.#context).join(', ')}`);
      const ending = endingOf(this.#context);
      narrator.say(ending.text);
      for (const child of host.children)
        if (ending.slot && child.slot === ending.slot) narrator.say(child.textContent);
    }
    return transition;
  }

  /** Call this each second. It tells a screen reader when the time is about to run out. */
  tick(): void {
    const seconds = this.#secondsLeft;
    if (seconds === this.#warnedAt || !WARNINGS.includes(seconds)) return;
    this.#warnedAt = seconds;
    this.#context.narrator.say(this.#timeLeft()!);
  }

  get #secondsLeft(): number {
    const { timeLimit, phase } = this.#context.session;
    return Math.ceil((timeLimit! - (phase.game?.progress.elapsed ?? 0)) / 1000);
  }

  #timeLeft(): string | undefined {
    const { session, language } = this.#context;
    if (!session.timeLimit) return undefined;
    const time = language.speech.figure(clockText(this.#secondsLeft));
    return `${language.wording(frameMessages)('timeLimit', { time })}.`;
  }

  stop(): void {
    if (this.#shown) this.#view.stop();
  }

  #transitionOf(notice: Notice<T>): Transition<T> | null {
    const before = this.#shown;
    if (notice.type === 'arrived') return { kind: 'deal', effects: [], before: null };
    if (notice.type === 'changed') return { ...notice.change, before };
    if (notice.type !== 'sought') return null;
    return { kind: notice.isStep ? 'redo' : 'seek', effects: notice.effects, before };
  }
}
