import type { GameTypes } from '../engine/rules.js';
import { givenText, unwrap } from '../engine/text.js';
import { Saves } from '../features/saves/saves.js';
import { REAL_TIME } from '../session/time.js';
import type { Context } from './context.js';

/** Tells the other elements on this page of a write. The browser tells only other tabs. */
const writes = new EventTarget();

/** Joins an element's saves to `localStorage`, to its `persist` attribute and to the page's life. */
export class Persistence<T extends GameTypes> {
  readonly #context: Context<T>;
  #persist: string | null = null;
  #saves?: Saves<T>;
  #watched?: AbortSignal;
  /** The page's settings when the player's choices were last brought back. */
  #recalledFor?: string;

  constructor(context: Context<T>) {
    this.#context = context;
  }

  /** `undefined` while nothing is to be stored. */
  get saves(): Saves<T> | undefined {
    return this.#saves;
  }

  /** Call this before a game is fetched. */
  prepare(): void {
    const page = this.#context.setup.authoredMeaning;
    if (this.#followKey() || this.#recalledFor !== page) this.#saves?.recall();
    this.#recalledFor = page;
  }

  /** Under a new key, a stored game takes the place of the present one, unless that would lose moves. */
  update(): void {
    const { session, series } = this.#context;
    const { name, game } = session.phase;
    const isExpendable = this.#saves || !game?.progress.hasStarted;
    if (!this.#followKey() || !this.#saves) return;
    this.#recalledFor = undefined;
    if (game && name !== 'waiting' && !(isExpendable && this.#saves.hasGames))
      this.#saves.keep(game);
    else series.reopen();
  }

  /** Follows the page until the signal aborts. */
  watch(signal: AbortSignal): void {
    if (signal === this.#watched) return;
    this.#watched = signal;
    const flush = (): void => {
      this.#context.catchUpClock();
      this.#saves?.flush();
    };
    const follow = (): void => {
      if (signal.aborted || !this.#saves) return;
      this.#saves.follow();
      this.#context.host.requestUpdate();
    };
    for (const type of ['pagehide', 'blur']) addEventListener(type, flush, { signal });
    // A page that the browser has put to sleep hears no `storage`.
    for (const type of ['storage', 'pageshow', 'focus']) addEventListener(type, follow, { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? flush() : follow()), {
      signal,
    });
    writes.addEventListener('write', () => queueMicrotask(follow), { signal });
    signal.addEventListener('abort', flush);
    follow();
  }

  /** Gives whether the key has changed. */
  #followKey(): boolean {
    const context = this.#context;
    const { id, isConnected } = context.host;
    const given = context.authored('persist');
    const isOff = given == null || given === false || givenText(context.authored('replay'));
    const persist = isOff ? null : given === true ? '' : unwrap(given);
    // An element has no place to make a key from until it is on the page.
    if (persist === this.#persist || (persist === '' && !id && !isConnected)) return false;
    this.#saves?.flush();
    this.#persist = persist;
    this.#saves = persist === null ? undefined : this.#open(this.#key(persist));
    return true;
  }

  #open(key: string): Saves<T> {
    const context = this.#context;
    const cell = {
      read: () => localStorage.getItem(key),
      write(text: string) {
        localStorage.setItem(key, text);
        writes.dispatchEvent(new Event('write'));
      },
    };
    return new Saves(context, context.descriptor.rules, cell, REAL_TIME, (error) =>
      context.warn(error),
    );
  }

  #key(persist: string): string {
    const { host, descriptor } = this.#context;
    const siblings = [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)];
    const place = `${location.pathname}#${host.id || siblings.indexOf(host) + 1}`;
    return `pastimes:${descriptor.rules.name}:${persist || place}`;
  }
}
