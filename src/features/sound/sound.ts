import type { GameTypes } from '../../engine/rules.js';
import { LOSS_TUNE, Speaker, WIN_TUNE, type Tone } from './speaker.js';
import type { Notice } from '../../session/phase.js';
import type { Transition } from '../../views/view.js';
import type { Context, Feature } from '../../elements/shared/context.js';
import type { SoundsModule } from '../../elements/shared/descriptor.js';

/** Sounds what the view shows, while `sound` is on. */
export class Sound<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #sounds: SoundsModule<T>;
  readonly #speaker = new Speaker();

  constructor(context: Context<T>, sounds: SoundsModule<T>) {
    this.#context = context;
    this.#sounds = sounds;
  }

  connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#speaker.close());
  }

  afterShow(notice: Notice<T>, transition: Transition<T> | null): void {
    if (!transition) return;
    const outcome = notice.type === 'changed' && notice.game.outcome;
    this.#play(this.#sounds.tonesOf(transition, this.#context.snapshot.situation!));
    if (outcome) this.#play(outcome === 'won' ? WIN_TUNE : LOSS_TUNE);
  }

  refuse(): void {
    this.#play(this.#sounds.refusal ?? []);
  }

  #play(tones: readonly Tone[]): void {
    const { setup, host } = this.#context;
    if (tones.length && setup.options.sound === 'on' && host.isConnected) this.#speaker.play(tones);
  }
}
