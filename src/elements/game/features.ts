// The list of features. Each is fetched when it is first wanted, and then attaches itself.

import type { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText, plainWords } from '../../engine/text.js';
import { OnDemand } from '../../session/on-demand.js';
import { readPersist } from '../../session/options.js';
import type { Context, Feature } from '../shared/context.js';

/** A feature comes before the game does, while it is played, after a win, with the menu or with a review. */
type Moment = 'deal' | 'play' | 'win' | 'menu' | 'review';

type Listed<T extends GameTypes> = [
  when: Moment | `${Moment} ${Moment}`,
  isWanted: (moment?: Moment) => unknown,
  load: () => Promise<Feature<T>>,
];

/** In the order in which they hear notices and stand in the menu. */
function listFor<T extends GameTypes>(context: Context<T>): Listed<T>[] {
  const { setup, descriptor } = context;
  const has = (name: string): unknown => givenText(setup.authored[name]);
  return [
    [
      'deal',
      () => readPersist(setup.authored.persist) !== null,
      async () => new (await import('../../features/saves/persistence.js')).Persistence(context),
    ],
    [
      'deal',
      () => plainWords(setup.authored.replay) === 'solution',
      async () => {
        const [{ Solution }, own] = await Promise.all([
          import('../../features/review/solution.js'),
          descriptor.load.review(),
        ]);
        return new Solution(context, own);
      },
    ],
    [
      'review',
      () => true,
      async () => new (await import('../../features/review/review.js')).Reviewing(context),
    ],
    [
      'deal review',
      (moment) => has('replay') ?? moment === 'review',
      async () => new (await import('../../features/replay/controls.js')).ReplayControls(context),
    ],
    [
      'deal',
      () => setup.isDaily,
      async () => new (await import('../../features/daily/daily.js')).Daily(context),
    ],
    [
      'deal',
      () => has('heading') ?? has('logo') ?? has('brand'),
      async () => new (await import('../../features/brand/brand.js')).Brand(context),
    ],
    [
      'deal',
      () => globalThis.location?.hash.startsWith('#pastimes'),
      async () => new (await import('../../features/share/challenge.js')).Challenge(context),
    ],
    [
      'win',
      () => context.snapshot.status === 'won' && setup.controls.has('share'),
      async () => new (await import('../../features/share/share.js')).Share(context),
    ],
    [
      'play',
      () => has('scores'),
      async () => new (await import('../../features/scores/scores.js')).Scores(context),
    ],
    [
      'play',
      () => setup.options.sound === 'on',
      async () => {
        const [{ Sound }, own] = await Promise.all([
          import('../../features/sound/sound.js'),
          descriptor.load.sounds(),
        ]);
        return new Sound(context, own);
      },
    ],
    [
      'play',
      () => setup.isHelped,
      async () => {
        const [{ Odds }, own] = await Promise.all([
          import('../../features/hints/odds.js'),
          descriptor.odds!.load(),
        ]);
        return new Odds(context, own.searchOdds);
      },
    ],
    [
      'play',
      () => has('highlight') ?? has('labels'),
      async () => {
        const [{ Highlights }, own] = await Promise.all([
          import('../../features/highlights/highlights.js'),
          descriptor.load.marks!(),
        ]);
        return new Highlights(context, own);
      },
    ],
    [
      'menu',
      () => setup.isDaily,
      async () => new (await import('../../features/daily/calendar.js')).Calendar(context),
    ],
    [
      'menu',
      () => context.saves,
      async () =>
        new (await import('../../features/saves/statistics.js')).StatisticsSection(context),
    ],
  ];
}

/** The features of one element. */
export class Features<T extends GameTypes> {
  readonly #list: {
    when: string;
    isWanted(moment?: Moment): unknown;
    part: OnDemand<Feature<T>>;
    isAsked?: boolean;
  }[];
  readonly #builtIn: Feature<T>;
  #connection?: AbortSignal;

  constructor(context: Context<T>, builtIn: Feature<T>) {
    this.#builtIn = builtIn;
    this.#list = listFor(context).map(([when, isWanted, load]) => {
      const attach = (feature: Feature<T>): void => {
        if (this.#connection?.aborted === false) feature.connect?.(this.#connection);
        context.refresh();
      };
      return { when, isWanted, part: new OnDemand(load, attach) };
    });
  }

  /** Those that have come. */
  get all(): Feature<T>[] {
    return [this.#builtIn, ...this.#list.flatMap(({ part }) => part.value ?? [])];
  }

  /** The first of those that has something. */
  with(name: keyof Feature<T>): Feature<T> | undefined {
    return this.all.find((feature) => feature[name]);
  }

  /** Resolves when one that is on its way has come or failed; `null` while there is none. */
  get pending(): Promise<unknown> | null {
    return this.#list.find(({ part }) => part.pending)?.part.pending ?? null;
  }

  /** Fetches those that are wanted at a moment. */
  fetch(moment: Moment): Promise<unknown> {
    const due = this.#list.filter(
      ({ when, isWanted }) => when.includes(moment) && isWanted(moment),
    );
    return Promise.all(due.map(({ part }) => part.get()));
  }

  /** Fetches those that are wanted by a game that is being played. After a failure, only `retry` asks again. */
  fetchUnasked(onFailure: (error: GameError, retry: () => void) => void): void {
    for (const entry of this.#list) {
      if (entry.isAsked || entry.when === 'menu' || entry.when === 'review' || !entry.isWanted())
        continue;
      entry.isAsked = true;
      const ask = (): void => void entry.part.get().catch((error) => onFailure(error, ask));
      ask();
    }
  }

  connect(signal: AbortSignal): void {
    this.#connection = signal;
    for (const feature of this.all) feature.connect?.(signal);
  }
}
