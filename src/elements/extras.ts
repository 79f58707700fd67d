import type { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/rules.js';
import { givenText } from '../engine/text.js';
import { OnDemand, OutdatedError } from '../features/on-demand.js';
import type { Saves } from '../features/saves/saves.js';
import { REAL_TIME } from '../session/time.js';
import type { Context } from './context.js';
import { frameMessages } from './messages.js';
import { adoptStyles } from './styles.js';

/** The features of one element. Each is fetched and attached when it is first needed. */
export class Extras<T extends GameTypes> {
  readonly hints = new OnDemand(() => this.#context.descriptor.load.hints());

  readonly menu = new OnDemand(async () => {
    const [{ Menu }, module] = await Promise.all([
      import('./menu/menu.js'),
      this.#context.descriptor.load.menu(),
    ]);
    return new Menu(this.#context, module);
  });

  readonly map = new OnDemand(async () => {
    const { descriptor, host } = this.#context;
    const { LevelMap, styles } = await descriptor.map!.load();
    for (const each of styles) adoptStyles(host, each);
    return new LevelMap(this.#context);
  });

  readonly sound = new OnDemand(async () => {
    const [{ Sound }, sounds] = await Promise.all([
      import('./sound.js'),
      this.#context.descriptor.load.sounds(),
    ]);
    return new Sound(this.#context, sounds);
  });

  readonly aid = new OnDemand(async () => {
    const { descriptor, host } = this.#context;
    const [{ Aid }, { searchAid }] = await Promise.all([
      import('../features/aid.js'),
      descriptor.aid!.load(),
    ]);
    return new Aid(searchAid, REAL_TIME, () => host.requestUpdate());
  });

  readonly marks = new OnDemand(async () => {
    const [{ AuthorMarks }, module] = await Promise.all([
      import('./author-marks.js'),
      this.#context.descriptor.load.marks!(),
    ]);
    return new AuthorMarks(this.#context, module);
  });

  readonly replay = new OnDemand(async () => {
    const { ReplayControls } = await import('./replay/controls.js');
    return new ReplayControls(this.#context);
  });

  readonly persistence = new OnDemand(async () => {
    const { Persistence } = await import('./persistence.js');
    return new Persistence(this.#context);
  });

  readonly daily = new OnDemand(async () => {
    const { Daily } = await import('./daily/daily.js');
    return new Daily(this.#context, () => this.saves);
  });

  readonly #context: Context<T>;
  /** Those that have been asked for in the background. After a failure, only the player asks again. */
  readonly #asked = new Set<OnDemand<unknown>>();

  constructor(context: Context<T>) {
    this.#context = context;
  }

  /** `undefined` while nothing is to be stored. */
  get saves(): Saves<T> | undefined {
    return this.persistence.value?.saves;
  }

  /** Resolves when a part that is on its way has come or failed; `null` while there is none. */
  get pending(): Promise<unknown> | null {
    const parts = [
      this.menu,
      this.map,
      this.sound,
      this.aid,
      this.marks,
      this.replay,
      this.persistence,
      this.daily,
    ];
    return parts.find(({ pending }) => pending)?.pending ?? null;
  }

  /** Fetches what must be there before a game can be shown. */
  async prepare(): Promise<void> {
    const { authored, series } = this.#context;
    await Promise.all([
      givenText(authored('replay')) && this.replay.get(),
      this.#persists && this.persistence.get(),
      series.isDaily && this.daily.get(),
    ]);
    this.persistence.value?.prepare();
  }

  /** Follows the attributes while the element is on the page, which lasts until the signal aborts. */
  update(signal: AbortSignal): void {
    if (this.#persists && this.#context.session.phase.game) this.want(this.persistence);
    this.persistence.value?.update();
    this.persistence.value?.watch(signal);
    this.daily.value?.watch(signal);
    const hasMarks = ['highlight', 'labels'].map(this.#context.authored).some(givenText);
    if (hasMarks) this.want(this.marks);
    this.marks.value?.update();
  }

  /** Fetches a part that play can go on without. */
  want(part: OnDemand<unknown>): void {
    if (this.#asked.has(part)) return;
    this.#asked.add(part);
    this.#fetch(part);
  }

  /** Tells the player that a part has not come, and offers another try. */
  complain(retry: () => void, error?: GameError): void {
    const { narrator, language } = this.#context;
    const text = language.wording(frameMessages);
    if (error instanceof OutdatedError) {
      const reload = { label: text('reload'), run: () => location.reload() };
      return narrator.tell({ text: text('outdated'), action: reload });
    }
    const run = (): void => {
      narrator.tell(null);
      retry();
    };
    narrator.tell({ text: text('unloaded'), action: { label: text('retry'), run } });
  }

  get #persists(): boolean {
    return (this.#context.authored('persist') ?? false) !== false;
  }

  #fetch(part: OnDemand<unknown>): void {
    part.get().then(
      () => this.#context.host.requestUpdate(),
      (error) => {
        this.complain(() => this.#fetch(part), error);
        this.#context.warn(error);
      },
    );
  }
}
