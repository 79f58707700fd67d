import type { GameTypes } from '../engine/rules.js';
import type { Time } from '../session/clock.js';
import { Dealer, type DealerOwner } from '../session/dealer.js';
import { PreviousGame } from '../session/previous-game.js';
import { Series } from '../session/series.js';
import { Session } from '../session/session.js';
import type { Setup } from '../session/setup.js';
import { LevelProgress } from './levels/progress.js';
import { Results } from './results/results.js';

export interface CoreOwner<T extends GameTypes> extends Omit<
  DealerOwner<T>,
  'openLevel' | 'recognise'
> {
  /** The page's address, without its origin and its fragment. */
  address(): string;
}

/** What every feature builds on. It needs no page. Its parts get each notice before the features do, in this order. */
export class Core<T extends GameTypes> {
  readonly session: Session<T>;
  readonly series: Series<T>;
  readonly previous: PreviousGame<T>;
  readonly levels: LevelProgress<T>;
  readonly results: Results<T>;

  constructor(
    readonly setup: Setup<T>,
    readonly time: Time,
    owner: CoreOwner<T>,
  ) {
    const dealer = new Dealer(setup, time, {
      ...owner,
      openLevel: (...where) => this.levels.openLevel(...where),
      recognise: (arrival, isAnew) => this.results.recognise(arrival, isAnew),
    });
    this.session = new Session(time);
    // A friend's deal brings its own rules. A level's rules are its own, and no choice of the player's.
    setup.rulesInPlay = () => {
      const { name, game } = this.session.phase;
      return name === 'waiting' || game?.origin.level ? undefined : game?.origin.settings;
    };
    this.series = new Series(this.session, setup, dealer);
    this.previous = new PreviousGame(this.session, this.series, setup);
    this.levels = new LevelProgress(this.session, setup, this.series);
    this.results = new Results(this, owner.address);
  }
}
