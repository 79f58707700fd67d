import type { Context, Feature } from '../../elements/shared/context.js';
import type { Situation } from '../../elements/shared/descriptor.js';
import type { GameTypes } from '../../engine/rules.js';
import { runSliced, type Search } from '../../engine/search.js';
import { Job } from '../../session/job.js';

/** Keeps the odds up to date with the position, while they are on. */
export class Odds<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #search: (position: T['position']) => Search<unknown>;
  readonly #job: Job;
  #position: T['position'] | null = null;
  #found?: unknown;

  constructor(context: Context<T>, search: (position: T['position']) => Search<unknown>) {
    this.#context = context;
    this.#search = search;
    this.#job = new Job(context.time, () => context.refresh());
  }

  connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.update());
  }

  update(): void {
    const context = this.#context;
    const position =
      this.#isDue && context.host.isConnected ? context.session.phase.game!.position : null;
    if (position === this.#position) return;
    this.#position = position;
    this.#found = undefined;
    if (!position) return this.#job.cancel();
    void this.#job.start(
      (signal) => runSliced(this.#search(position), signal),
      (found) => {
        this.#found = found;
        context.refresh();
      },
    );
  }

  situation(position: T['position']): Partial<Situation<T, unknown>> {
    const found = position === this.#position ? this.#found : undefined;
    return { odds: this.#isDue ? { found, isSlow: this.#job.isSlow } : null };
  }

  get #isDue(): boolean {
    const { setup, session } = this.#context;
    return setup.isHelped && session.phase.game?.outcome === null;
  }
}
