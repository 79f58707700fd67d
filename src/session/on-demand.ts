import { GameError } from '../engine/errors.js';

/** The site has been updated since this page loaded, and the page's parts are gone. Only a reload helps. */
export class OutdatedError extends GameError {}

/** Waits for an `import()`, and turns its failure into an error that the player can be told of. */
export const whenFetched = <Part>(fetching: Promise<Part>): Promise<Part> =>
  fetching.catch((cause?: { isOutdated?: boolean }) => {
    if (cause?.isOutdated) throw new OutdatedError('network', 'The games have been updated.');
    throw new GameError('network', 'A part of the game could not be loaded.');
  });

/** A part that is fetched when it is first needed. After a failure, the next need tries again. */
export class OnDemand<Part> {
  readonly #fetch: () => Promise<Part>;
  readonly #onArrival?: (part: Part) => void;
  #value?: Part;
  #pending: Promise<Part> | null = null;

  constructor(fetch: () => Promise<Part>, onArrival?: (part: Part) => void) {
    this.#fetch = fetch;
    this.#onArrival = onArrival;
  }

  /** `undefined` until it has arrived. */
  get value(): Part | undefined {
    return this.#value;
  }

  get pending(): Promise<unknown> | null {
    return this.#pending && Promise.allSettled([this.#pending]);
  }

  async get(): Promise<Part> {
    if (this.#value !== undefined) return this.#value;
    this.#pending ??= whenFetched(this.#fetch())
      .then((part) => {
        this.#value = part;
        this.#onArrival?.(part);
        return part;
      })
      .finally(() => (this.#pending = null));
    return this.#pending;
  }
}
