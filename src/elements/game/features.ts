import type { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { NEEDS } from '../../session/needs.js';
import { OnDemand } from '../../session/on-demand.js';
import type { Context, Feature } from '../shared/context.js';

/** A feature is fetched before the game is dealt, while it is played, with the menu, or only when it is asked for. */
type Moment = 'deal' | 'play' | 'menu' | 'asked';

/**
 * The features of one element. Each is fetched when it is first wanted, and its `value` is there from
 * then on. They get notices, and stand in the menu, in the order in which they are listed here.
 */
export class Features<T extends GameTypes> {
  readonly #list: {
    when: Moment;
    isWanted(): unknown;
    part: OnDemand<Feature<T>>;
    isAsked?: boolean;
  }[] = [];
  #connection?: AbortSignal;
  #isCardPutOff = false;

  readonly persistence = this.#add(
    'deal',
    () => NEEDS.saves(this.#attributes),
    async () => new (await import('../../features/saves/persistence.js')).Persistence(this.context),
  );

  readonly solution = this.#add(
    'deal',
    () => NEEDS.solution(this.#attributes),
    async () => {
      const [{ Solution }, own] = await Promise.all([
        import('../../features/review/solution.js'),
        this.context.descriptor.load.review(),
      ]);
      return new Solution(this.context, own);
    },
  );

  readonly review = this.#add(
    'asked',
    () => false,
    async () => new (await import('../../features/review/review.js')).Reviewing(this.context),
  );

  readonly replay = this.#add(
    'deal',
    () => NEEDS.replay(this.#attributes),
    async () =>
      new (await import('../../features/replay/controls.js')).ReplayControls(this.context),
  );

  readonly daily = this.#add(
    'deal',
    () => NEEDS.daily(this.#attributes),
    async () => new (await import('../../features/daily/daily.js')).Daily(this.context),
  );

  readonly brand = this.#add(
    'deal',
    () => NEEDS.brand(this.#attributes),
    async () => new (await import('../../features/brand/brand.js')).Brand(this.context),
  );

  readonly challenge = this.#add(
    'deal',
    () => globalThis.location?.hash.startsWith('#pastimes'),
    async () => new (await import('../../features/share/challenge.js')).Challenge(this.context),
  );

  /** It comes with the first move, so that it is there for a win that is made offline. */
  readonly card = this.#add(
    'play',
    () => this.#hasBegun,
    async () => new (await import('../../features/result-card/card.js')).ResultCard(this.context),
  );

  readonly sound = this.#add(
    'play',
    () => this.context.setup.options.sound === 'on',
    async () => {
      const [{ Sound }, own] = await Promise.all([
        import('../../features/sound/sound.js'),
        this.context.descriptor.load.sounds(),
      ]);
      return new Sound(this.context, own);
    },
  );

  constructor(
    readonly context: Context<T>,
    readonly builtIn: Feature<T>,
  ) {
    const { setup, descriptor } = context;
    const has = (name: string): unknown => givenText(this.#attributes[name]);
    this.#add(
      'deal',
      () => NEEDS.analytics(this.#attributes),
      async () => new (await import('../../features/analytics/analytics.js')).Analytics(context),
    );
    this.#add(
      'play',
      () => has('scores'),
      async () => new (await import('../../features/scores/scores.js')).Scores(context),
    );
    this.#add(
      'play',
      () => setup.isHelped,
      async () => {
        const [{ Odds }, own] = await Promise.all([
          import('../../features/hints/odds.js'),
          descriptor.odds!.load(),
        ]);
        return new Odds(context, own.searchOdds);
      },
    );
    this.#add(
      'play',
      () => descriptor.load.marks && (has('highlight') ?? has('labels')),
      async () => {
        const [{ Highlights }, own] = await Promise.all([
          import('../../features/highlights/highlights.js'),
          descriptor.load.marks!(),
        ]);
        return new Highlights(context, own);
      },
    );
    this.#add(
      'menu',
      () => setup.isDaily,
      async () => new (await import('../../features/daily/calendar.js')).Calendar(context),
    );
    this.#add(
      'menu',
      () => context.saves,
      async () => new (await import('../../features/saves/menu-section.js')).SavesSection(context),
    );
  }

  /** The features that are loaded. */
  get loaded(): Feature<T>[] {
    return [this.builtIn, ...this.#list.flatMap(({ part }) => part.value ?? [])];
  }

  /** Resolves when one that is on its way has come or failed; `null` while there is none. */
  get pending(): Promise<unknown> | null {
    return this.#list.find(({ part }) => part.pending)?.part.pending ?? null;
  }

  /** Fetches those that are wanted at a moment. */
  fetch(moment: Moment): Promise<unknown> {
    const due = this.#list.filter(({ when, isWanted }) => when === moment && isWanted());
    return Promise.all(due.map(({ part }) => part.get()));
  }

  /** Fetches those that a game in play has come to want. After a failure, only `retry` asks again. */
  fetchUnasked(onFailure: (error: GameError, retry: () => void) => void): void {
    for (const entry of this.#list) {
      if (entry.isAsked || entry.when === 'menu' || !entry.isWanted()) continue;
      entry.isAsked = true;
      const ask = (): void =>
        void entry.part.get().catch((error) => {
          // The card is not missed until the game is over, so it is asked for again then.
          if (entry.part !== (this.card as unknown) || this.#isOver) return onFailure(error, ask);
          this.#isCardPutOff = true;
          entry.isAsked = false;
        });
      ask();
    }
  }

  connect(signal: AbortSignal): void {
    this.#connection = signal;
    for (const feature of this.loaded) feature.connect?.(signal);
  }

  get #attributes(): Context<T>['setup']['authored'] {
    return this.context.setup.authored;
  }

  get #isOver(): boolean {
    const { name, game } = this.context.session.phase;
    return name === 'live' && game.outcome !== null;
  }

  get #hasBegun(): boolean {
    const { name, game } = this.context.session.phase;
    return this.#isOver || (name === 'live' && game.progress.hasStarted && !this.#isCardPutOff);
  }

  #add<Own extends Feature<T>>(
    when: Moment,
    isWanted: () => unknown,
    load: () => Promise<Own>,
  ): OnDemand<Own> {
    const part = new OnDemand(load, (feature) => {
      if (this.#connection?.aborted === false) feature.connect?.(this.#connection);
      this.context.refresh();
    });
    this.#list.push({ when, isWanted, part: part as unknown as OnDemand<Feature<T>> });
    return part;
  }
}
