import type { Folder } from '../saves/store.js';
import type { Entry } from './protocol.js';

/** A win as it goes to a server. An e-mail address is never kept. */
export interface Win extends Entry {
  readonly address: string;
  readonly state: 'new' | 'failed' | 'sent';
  readonly isForContest: boolean;
}

const MOST_KEPT = 20;

/** The reader's latest wins, oldest first. With a folder they outlast the page. */
export class Wins {
  #all: readonly Win[] = [];

  constructor(readonly folder: () => Folder<readonly object[]> | undefined) {}

  get all(): readonly Win[] {
    return (this.folder()?.get('wins') as Win[] | undefined) ?? this.#all;
  }

  find(address: string, deal: string): Win | undefined {
    return this.all.find((win) => win.address === address && win.deal === deal);
  }

  keep(win: Win): void {
    const others = this.all.filter(
      ({ address, deal }) => address !== win.address || deal !== win.deal,
    );
    this.#all = [...others, win].slice(-MOST_KEPT);
    this.folder()?.set('wins', this.#all);
  }
}
