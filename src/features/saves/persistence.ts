import { html, nothing } from 'lit';
import type { Context, Feature } from '../../elements/shared/context.js';
import { GameError } from '../../engine/errors.js';
import type { Origin } from '../../engine/record.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { storeName } from '../../session/options.js';
import type { Notice } from '../../session/phase.js';
import { textButton } from '../../views/buttons.js';
import { savesMessages } from './messages.js';
import { Saves } from './saves.js';
import { STORE_CHANGED, type StorageFault } from './store.js';
import { StoredData } from './stored-data.js';

/** The elements with `persist` that are on this page. The browser tells only other tabs of a write, so they tell one another. */
const connected = new Set<Persistence<GameTypes>>();

/** The name of an element on a separate plain page. */
const pageNameOf = (element: Element, index: number): string =>
  `${location.pathname}#${element.id || index + 1}`;

/** Joins an element's saves to `localStorage`, to its `persist` attribute and to the page's life. */
export class Persistence<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  #name: string | null = null;
  /** What the element asks for, and its number among those on the page that ask for the same. */
  #copy?: { readonly request: string; readonly number: number };
  /** It shows until the player dismisses it. */
  #fault?: StorageFault;

  constructor(context: Context<T>) {
    this.#context = context;
  }

  /** Runs before each game is looked for. */
  async prepare(): Promise<void> {
    this.#followName();
    await this.#context.saves?.prepare();
  }

  update(): void {
    const { session, series, results, saves: before } = this.#context;
    const { name, game } = session.phase;
    const saves = this.#followName() && this.#context.saves;
    if (!saves) return;
    // Under a new name, a stored game takes the place of the present one, unless that would lose moves.
    const isExpendable = before || !game?.progress.hasStarted;
    const hasGames = saves.data.games.values().length > 0 || saves.data.needsConversion;
    if (results.current && name !== 'waiting' && !(isExpendable && hasGames)) saves.track();
    else series.reopen();
  }

  beforeShow(notice: Notice<T>): void {
    this.#context.saves?.onNotice(notice);
  }

  renderBelow(): unknown {
    const { language, host, session } = this.#context;
    // A reader who only looks has nothing to lose yet.
    const matters = this.#fault === 'damaged' || session.phase.game?.progress.hasStarted;
    if (!this.#fault || !matters) return nothing;
    const text = language.wording(savesMessages);
    const dismiss = (): void => {
      this.#fault = undefined;
      host.requestUpdate();
    };
    return html`<div class="line news" part="note warning" role="alert">
      <p .textContent=${text(`saves.${this.#fault}`)}></p>
      ${textButton(text('saves.seen'), dismiss)}
    </div>`;
  }

  connect(signal: AbortSignal): void {
    const flush = (): void => {
      this.#context.catchUpClock();
      this.#context.saves?.flush();
    };
    const reread = (key?: string | null): void => {
      const { saves } = this.#context;
      if (key && !saves?.data.store.folders.some(({ prefix }) => key.startsWith(prefix))) return;
      saves?.data.store.reread(key);
      if (!key || saves?.isAffectedBy(key)) saves?.follow();
    };
    for (const type of ['pagehide', 'blur']) addEventListener(type, flush, { signal });
    addEventListener('storage', ({ key }) => reread(key), { signal });
    // A page that the browser has put to sleep gets no `storage` events.
    for (const type of ['pageshow', 'focus', STORE_CHANGED])
      addEventListener(type, () => reread(), { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? flush() : reread()), {
      signal,
    });
    const self = this as unknown as Persistence<GameTypes>;
    connected.add(self);
    signal.addEventListener('abort', () => {
      connected.delete(self);
      flush();
      queueMicrotask(() => connected.forEach((other) => other.#takeFreedPlace()));
    });
    reread();
  }

  /** A solution's own `persist` is for this alone: a game that is opened later knows that its solution was seen. */
  noteSolution(origin: Origin): void {
    const { setup, results, saves } = this.#context;
    const name = storeName(setup.authored);
    if (name !== null && !saves) results.noteSolution(origin, this.#open(name).ledger);
  }

  /** An untouched copy takes over the game of one that has left the page, as when an app changes its route. */
  #takeFreedPlace(): void {
    const { session, series } = this.#context;
    if (!this.#copy?.number || session.phase.game?.progress.hasStarted) return;
    if (this.#numbersTaken(this.#copy.request).includes(0)) return;
    this.#copy = undefined;
    series.reopen();
  }

  /** Follows the `persist` attribute, and gives whether it now names another store. */
  #followName(): boolean {
    const context = this.#context;
    const { authored } = context.setup;
    const name = givenText(authored.replay) ? null : storeName(authored);
    if (name === this.#name) return false;
    context.saves?.flush();
    this.#name = name;
    this.#copy = undefined;
    context.results.ledger = new Map();
    context.results.isOutdated = () => false;
    context.saves =
      name === null
        ? undefined
        : new Saves(context, this.#open(name), {
            // A name makes one game of all that have it and ask for the same.
            copyNumber: (request) =>
              name ? 0 : this.#copyNumber(`${context.host.localName} ${request}`),
            pageNames: () => (name ? { own: [name], others: [] } : this.#pageNames()),
          });
    return true;
  }

  /** The elements on a page share what they have read of a store. */
  #open(name: string): StoredData {
    const tag = this.#context.setup.rules.name;
    const shared = [...connected]
      .map((each) => each.#context.saves?.data)
      .find((each) => each?.tag === tag && each.name === name);
    if (shared) return shared;
    const users = (): Persistence<GameTypes>[] =>
      [...connected].filter((each) => each.#context.saves?.data === data);
    const onWrite = (key: string): void =>
      queueMicrotask(() => {
        const all = users().map((each) => each.#context.saves!);
        // An element alone on its page has made the write itself.
        if (all.length > 1 || all[0] !== this.#context.saves) {
          for (const saves of all) if (saves.isAffectedBy(key)) saves.follow();
        }
      });
    const onFault = (fault: StorageFault, cause: Error): void =>
      queueMicrotask(() =>
        (users().length ? users() : [this as unknown as Persistence<GameTypes>]).forEach((each) =>
          each.#report(fault, cause),
        ),
      );
    const data = new StoredData(tag, name, { storage: () => localStorage, onFault, onWrite });
    return data;
  }

  #report(fault: StorageFault, { message }: Error): void {
    const action = fault === 'unsaved' ? 'written' : 'read';
    this.#context.warn(
      new GameError('storage', `A saved game could not be ${action}: ${message}`, 'persist'),
    );
    this.#fault = fault;
    this.#context.host.requestUpdate();
  }

  #numbersTaken(request: string): number[] {
    return [...connected].flatMap((each) =>
      each.#copy?.request === request ? each.#copy.number : [],
    );
  }

  /** It keeps the number that it has, and otherwise takes the first that is free. */
  #copyNumber(request: string): number {
    if (this.#copy?.request === request) return this.#copy.number;
    const taken = this.#numbersTaken(request);
    let number = 0;
    while (taken.includes(number)) number++;
    this.#copy = { request, number };
    return number;
  }

  /** Its names on a plain page, in the WordPress plugin, in the Hugo shortcode and in the iframe page. */
  #pageNames(): { own: string[]; others: string[] } {
    const { host } = this.#context;
    const all = [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)];
    const { pathname, search } = location;
    return {
      own: [
        pageNameOf(host, all.indexOf(host)),
        host.dataset.post ?? pathname + search,
        pathname,
        'true',
      ],
      others: all.flatMap((each, index) => (each === host ? [] : pageNameOf(each, index))),
    };
  }
}
