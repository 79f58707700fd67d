import type { Folder } from '../saves/store.js';
import type { Entry } from './protocol.js';

/** A win as it goes to a server. An e-mail address is never kept. */
export interface Win extends Omit<Entry, 'reader'> {
  readonly address: string;
  /** It is `declined` by the reader, or by a server that will never take it. It is `waiting` for an editor. */
  readonly state: 'new' | 'failed' | 'declined' | 'waiting' | 'sent';
  readonly reader?: string;
  /** The text and the last day of the contest whose game this is, as a page last offered it. */
  readonly offered?: string;
  /** The same of the contest that it has entered. */
  readonly entered?: string;
}

const MOST_KEPT = 20;

export const isSent = ({ state }: Win): boolean => state === 'sent' || state === 'waiting';

/** The plugin's address changes with the site's permalinks, and its leaderboard does not. */
const serverOf = (address: string): string =>
  address.replace(/(index\.php\/?)?(\?rest_route=\/|wp-json\/)(pastimes\/v1\/scores\/\d+).*/, '$3');

const randomKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16)).join(
    '',
  );

/** The reader's latest wins, oldest first. With a folder they outlast the page. */
export class Wins {
  #all: readonly Win[] = [];

  constructor(readonly folder: () => Folder<readonly object[]> | undefined) {}

  get all(): readonly Win[] {
    return (this.folder()?.get('wins') as Win[] | undefined) ?? this.#all;
  }

  get reader(): string {
    return this.all.findLast((win) => win.reader)?.reader ?? randomKey();
  }

  at(address: string): Win[] {
    return this.all.filter((win) => serverOf(win.address) === serverOf(address));
  }

  find({ address, deal }: Pick<Win, 'address' | 'deal'>): Win | undefined {
    return this.at(address).find((win) => win.deal === deal);
  }

  /** Later wins push out older ones, but never one that the reader has tried to send. */
  keep(win: Win): void {
    const replaced = this.find(win);
    const all = [...this.all.filter((each) => each !== replaced), win];
    this.#all = all.filter(
      ({ state }, index) => state === 'failed' || index >= all.length - MOST_KEPT,
    );
    this.folder()?.set('wins', this.#all);
  }
}
