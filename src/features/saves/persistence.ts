import type { Context, Feature } from '../../elements/shared/context.js';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { readPersist } from '../../session/options.js';
import type { Notice } from '../../session/phase.js';
import { SOLUTION_SEEN, type SolutionSeen } from '../hints/hints.js';
import { dealOf } from './entry.js';
import { StoredMemory } from './memory.js';
import { savesMessages } from './messages.js';
import { Saves } from './saves.js';
import type { StorageFault } from './store.js';

/** The elements that are on this page. The browser tells only other tabs of a write, so they tell one another. */
const onPage = new Set<{ readonly place?: string; follow(key: string): void; moveUp(): void }>();

/** The name that a bare `persist` on a plain page had in earlier formats. */
const oldNameOf = (element: Element, index: number): string =>
  `${location.pathname}#${element.id || index + 1}`;

/** Joins an element's saves to `localStorage`, to its `persist` attribute and to the page's life. */
export class Persistence<T extends GameTypes> implements Feature<T> {
  /** What it asks for, and its seat among the elements that ask for the same. */
  place?: string;

  readonly #context: Context<T>;
  #name: string | null = null;
  /** One that the player has yet to be told of. */
  #fault?: StorageFault;

  constructor(context: Context<T>) {
    this.#context = context;
  }

  prepare(): void {
    this.#followName();
    this.#context.saves?.recall();
  }

  update(): void {
    const { session, series, narrator, language, saves: before } = this.#context;
    const { name, game } = session.phase;
    const saves = this.#followName() && this.#context.saves;
    // Under a new name, a stored game takes the place of the present one, unless that would lose moves.
    const isExpendable = before || !game?.progress.hasStarted;
    if (saves && game && name !== 'waiting' && !(isExpendable && saves.memory.hasGames))
      saves.hold(game);
    else if (saves) series.reopen();

    if (!this.#fault || session.phase.name === 'waiting') return;
    const text = language.wording(savesMessages);
    const action = { label: text('saves.seen'), run: () => narrator.tell(null) };
    narrator.tell({ text: text(`saves.${this.#fault}`), action });
    this.#fault = undefined;
  }

  hear(notice: Notice<T>): void {
    this.#context.saves?.hear(notice);
  }

  follow(key?: string | null): void {
    const { saves, host } = this.#context;
    if (!key || (key.startsWith('pastimes:') && key.includes(host.localName))) saves?.follow(key);
  }

  /** A twin that is untouched takes the place of one that has left, as when an app changes its route. */
  moveUp(): void {
    const { session, series } = this.#context;
    const { game } = session.phase;
    if (!parseInt(this.place ?? '') || game?.progress.hasStarted) return;
    const [, request] = this.place!.split(/ (.*)/s);
    if ([...onPage].some(({ place }) => place === `0 ${request}`)) return;
    this.place = undefined;
    series.reopen();
  }

  connect(signal: AbortSignal): void {
    const flush = (): void => {
      this.#context.catchUpClock();
      this.#context.saves?.flush();
    };
    const follow = (): void => this.follow();
    for (const type of ['pagehide', 'blur']) addEventListener(type, flush, { signal });
    addEventListener('storage', ({ key }) => this.follow(key), { signal });
    // A page that the browser has put to sleep hears no `storage`.
    for (const type of ['pageshow', 'focus']) addEventListener(type, follow, { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? flush() : follow()), {
      signal,
    });
    addEventListener(SOLUTION_SEEN, (event) => this.#noteSolution(event as SolutionSeen), {
      signal,
    });
    onPage.add(this);
    signal.addEventListener('abort', () => {
      onPage.delete(this);
      flush();
      queueMicrotask(() => onPage.forEach((other) => other.moveUp()));
    });
    follow();
  }

  /** It counts as a hint for its deal, in hand or not. A solution's own `persist` is for this alone. */
  #noteSolution({ detail: { game, origin } }: SolutionSeen): void {
    const { setup, saves } = this.#context;
    const name = readPersist(setup.authored.persist);
    if (name === null || game !== setup.rules.name) return;
    const { ledger } = saves?.memory ?? this.#open(name);
    const deal = dealOf(setup.rules, origin);
    if (!ledger.entry(deal).win) ledger.note(deal, { hints: 1 });
  }

  /** Gives whether the name has changed. */
  #followName(): boolean {
    const context = this.#context;
    const { persist, replay } = context.setup.authored;
    const name = givenText(replay) ? null : readPersist(persist);
    if (name === this.#name) return false;
    context.saves?.flush();
    this.#name = name;
    this.place = undefined;
    context.saves = name === null ? undefined : new Saves(context, this.#open(name));
    return true;
  }

  #open(name: string): StoredMemory<T> {
    const context = this.#context;
    const onFault = (fault: StorageFault, { message }: Error): void => {
      const action = fault === 'unsaved' ? 'written' : 'read';
      context.warn(
        new GameError('storage', `A saved game could not be ${action}: ${message}`, 'persist'),
      );
      this.#fault = fault;
      context.host.requestUpdate();
    };
    const onWrite = (key: string): void =>
      queueMicrotask(() => onPage.forEach((other) => other !== this && other.follow(key)));
    return new StoredMemory(
      context,
      name,
      { storage: () => localStorage, onFault, onWrite },
      {
        // A name makes one game of all that have it and ask for the same.
        seat: (request) => (name ? 0 : this.#seat(request)),
        oldNames: () => (name ? { own: [name], others: [] } : this.#oldNames()),
      },
    );
  }

  /** It keeps the seat that it has, and otherwise takes the first that is free. */
  #seat(request: string): number {
    const taken = [...onPage].map(({ place }) => place);
    const placeAt = (seat: number): string => `${seat} ${this.#context.host.localName} ${request}`;
    let seat = parseInt(this.place ?? '');
    if (this.place !== placeAt(seat)) for (seat = 0; taken.includes(placeAt(seat));) seat++;
    this.place = placeAt(seat);
    return seat;
  }

  /** Those of a plain page, the WordPress plugin, the Hugo shortcode and the iframe page. */
  #oldNames(): { own: string[]; others: string[] } {
    const { host } = this.#context;
    const all = [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)];
    const { pathname, search } = location;
    return {
      own: [
        oldNameOf(host, all.indexOf(host)),
        host.dataset.post ?? pathname + search,
        pathname,
        'true',
      ],
      others: all.flatMap((each, index) => (each === host ? [] : oldNameOf(each, index))),
    };
  }
}
