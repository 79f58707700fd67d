import { GameError } from '../engine/errors.js';

/** A part that is fetched when it is first needed. After a failure, the next need tries again. */
export class OnDemand<Part> {
  readonly #fetch: () => Promise<Part>;
  #value?: Part;
  #pending: Promise<Part> | null = null;

  constructor(fetch: () => Promise<Part>) {
    this.#fetch = fetch;
  }

  /** `undefined` until it has arrived. */
  get value(): Part | undefined {
    return this.#value;
  }

  get pending(): Promise<unknown> | null {
    return this.#pending && Promise.allSettled([this.#pending]);
  }

  async get(): Promise<Part> {
    return (
      this.#value ??
      (this.#pending ??= this.#fetch()
        .then(
          (part) => (this.#value = part),
          () => Promise.reject(new GameError('network', 'A part of the game could not be loaded.')),
        )
        .finally(() => (this.#pending = null)))
    );
  }
}
