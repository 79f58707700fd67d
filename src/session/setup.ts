import { DATED, isDaily, readDay, type Season } from '../engine/day.js';
import type { GameError } from '../engine/errors.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import {
  readSetting,
  readSettings,
  settingError,
  type Attributes,
  type Setting,
  type Settings,
  type SettingTable,
} from '../engine/settings.js';
import { checkUncut, givenText } from '../engine/text.js';
import { checkControls, COMMON_OPTIONS, readControls, type Controls } from './options.js';

/** What the player picked in the menu, by the setting's name. One for another mode is `endless.colors`. */
export type Choices = Readonly<Record<string, string>>;

/** The attributes that pick one game and so leave the player no rule to choose. */
export const FIXING = ['seed', 'layout', 'src', 'replay'];

export const sift = (choices: Choices, keeps: (name: string) => boolean): Choices =>
  Object.fromEntries(Object.entries(choices).filter(([name]) => keeps(name)));

/**
 * Merges the author's attributes with the player's choices, where the author left a choice. All that
 * follows from the two is worked out once, and kept until either changes.
 */
export class Setup<T extends GameTypes> {
  /** Gives the rules of the game in hand, where those can be others than the player chose. */
  rulesInPlay?: () => Settings | undefined;
  /** For a game that has no hints to give. */
  lacksHints = false;

  readonly #read: () => Attributes;
  readonly #options: SettingTable;
  readonly #warn: (error: GameError) => void;
  #choices: Choices = {};
  #authored?: Attributes;
  /** A level file that has turned out to have no dates. */
  #undated?: unknown;
  #known: Record<string, unknown> = {};
  /** The last bad value of each cosmetic setting, so that it is reported once. */
  readonly #reported = new Map<string, unknown>();

  /** `hintOption` is an option that gives the game away. The player is offered it only where hints are. */
  constructor(
    readonly rules: Rules<T>,
    read: () => Attributes,
    warn: (error: GameError) => void,
    readonly hintOption?: string,
  ) {
    this.#read = read;
    this.#options = { ...rules.options, ...COMMON_OPTIONS };
    this.#warn = warn;
  }

  /** What the author has set, by the name of its attribute. */
  get authored(): Attributes {
    return (this.#authored ??= Object.freeze(this.#read()));
  }

  /** Chosen rules give way if they no longer fit the attributes. */
  get choices(): Choices {
    return this.#once('choices', () =>
      this.plan(this.#choices) ? this.#choices : sift(this.#choices, (name) => !this.isRule(name)),
    );
  }

  get ruleChoices(): Choices {
    return sift(this.choices, (name) => this.isRule(name));
  }

  /** The attributes with the player's choices, unchecked. */
  get given(): Attributes {
    return this.#once('given', () => this.#merge(this.choices));
  }

  /** The rule settings that were given. Throws if one is bad. */
  get givenRules(): Partial<T['settings']> {
    return readSettings(this.rules.settings, this.given);
  }

  get plannedRules(): T['settings'] | null {
    return this.#once('planned', () => this.plan(this.choices));
  }

  /** Beside `seed="daily"`, the author's levels make a daily game only if they are dated. */
  get isDaily(): boolean {
    const { seed, layout, src, replay } = this.authored;
    const isDated = (): boolean =>
      givenText(layout) ? DATED.test(String(layout)) : !src || src !== this.#undated;
    return this.#once('isDaily', () => isDaily(seed) && !givenText(replay) && isDated());
  }

  /** The days on which a daily game is dealt. */
  get season(): Season {
    const first = this.cosmetic('first-day', (given) => readDay('first-day', given));
    const last = this.cosmetic('last-day', (given) => {
      const day = readDay('last-day', given);
      if (day! < first!) throw settingError('last-day', given, `${first} or a later day`);
      return day;
    });
    return { first, last };
  }

  /** The same text for any attributes that ask for the same game, however they are spelled. */
  get request(): string {
    return this.#once('request', () => {
      const { given, rules } = this;
      const asRead = ([name, setting]: [string, Setting]): unknown => {
        try {
          return readSetting(name, setting, given[name]);
        } catch {
          // A bad rule stands as it was written, and the deal reports it.
          return givenText(given[name]);
        }
      };
      return JSON.stringify([
        Object.entries<Setting>(rules.settings).map(asRead),
        [...FIXING, 'level', 'time-limit', 'schedule'].map((name) => givenText(given[name])),
        isDaily(given.seed) &&
          ['timezone', 'first-day', 'last-day', 'previewDay'].map((name) => givenText(given[name])),
        givenText(given.replay) && givenText(given['replay-from']),
      ]);
    });
  }

  /** The cosmetic settings in force. */
  get options(): Settings {
    return this.#once('options', () => {
      const entries = Object.entries(this.#options).map(([name, setting]) => [
        name,
        this.#cosmetic(
          name,
          this.given[name],
          (given) => readSetting(name, setting, given) ?? setting.default,
        ),
      ]);
      return Object.fromEntries(entries);
    });
  }

  /** Whether an option is on that gives the game away. */
  get isHelped(): boolean {
    return this.options[this.hintOption!] === 'on';
  }

  get controls(): Controls {
    const { controls } = this.authored;
    return this.#once('controls', () => {
      this.#cosmetic('controls', controls, checkControls);
      return new Map(
        [...readControls(controls)].filter(([name]) => name !== 'hint' || !this.lacksHints),
      );
    });
  }

  /** The author's `won-text` and `lost-text`. Both are read at once, so that a fault shows before a win. */
  get texts(): Readonly<Record<string, string | undefined>> {
    const text = (name: string): string =>
      this.#cosmetic(name, this.authored[name], (given) => String(given || ''));
    return this.#once('texts', () => ({ won: text('won-text'), lost: text('lost-text') }));
  }

  /** The settings that the player's menu offers. */
  get open(): [name: string, setting: Setting][] {
    const all = Object.entries<Setting>({ ...this.rules.settings, ...this.#options });
    return all.filter(([name]) => this.#isOpen(name));
  }

  /** Call this when an attribute has changed. */
  reread(): void {
    this.#authored = undefined;
    this.#known = {};
  }

  noteUndated(): void {
    this.#undated = this.authored.src;
    this.#known = {};
  }

  /** Only a command of the session calls this. */
  setChoices(choices: Choices): void {
    this.#choices = choices;
    this.#known = {};
  }

  /** Reads an attribute that changes no rule. */
  cosmetic<Value>(name: string, read: (given: unknown) => Value): Value {
    return this.#once(name, () => this.#cosmetic(name, this.authored[name], read));
  }

  isRule(name: string): boolean {
    return Object.hasOwn(this.rules.settings, name.slice(name.indexOf('.') + 1));
  }

  /** The rules of a deal under some choices, or `null` if they make no game. */
  plan(choices: Choices, level = 1): T['settings'] | null {
    try {
      return this.rules.resolve(readSettings(this.rules.settings, this.#merge(choices)), level);
    } catch {
      return null;
    }
  }

  /** The player's choices with one more. An empty one leaves the setting to the game. */
  withChoice(name: string, value: string): Choices {
    const setting: Setting | undefined = this.rules.settings[name];
    const others = setting?.ownsChoices
      ? this.#inMode(name, value)
      : setting
        ? this.#inPlay()
        : this.choices;
    return { ...sift(others, (other) => !setting?.covers?.includes(other)), [name]: value };
  }

  /** The player's options, with other choices of rules. */
  withRules(rules: Choices): Choices {
    return { ...sift(this.choices, (name) => !this.isRule(name)), ...rules };
  }

  /** The player's choices, with as few more as it takes to give the rules that the menu shows. */
  #inPlay(): Choices {
    const rules = this.rulesInPlay?.() ?? {};
    const names = Object.keys(rules).filter((name) => rules[name] !== null && this.#isOpen(name));
    let choices = { ...this.choices };
    for (const name of names) choices[name] = String(rules[name]);
    for (const spare of names.filter((name) => !this.choices[name])) {
      const fewer = sift(choices, (name) => name !== spare);
      const planned = this.plan(fewer);
      if (names.every((name) => planned?.[name] === rules[name])) choices = fewer;
    }
    return choices;
  }

  /** Puts the choices of the present mode away, and takes out those that were made for the next. */
  #inMode(name: string, next: string): Choices {
    const present = this.plannedRules?.[name];
    const rename = (key: string): string => {
      const isInUse = key !== name && Object.hasOwn(this.rules.settings, key);
      return (isInUse ? `${present}.${key}` : key).replace(`${next}.`, '');
    };
    return Object.fromEntries(
      Object.entries(this.choices).map(([key, value]) => [rename(key), value]),
    );
  }

  #once<Value>(name: string, make: () => Value): Value {
    if (!(name in this.#known)) this.#known[name] = make();
    return this.#known[name] as Value;
  }

  #merge(choices: Choices): Attributes {
    return { ...this.authored, ...sift(choices, (name) => this.#isOpen(name)) };
  }

  #isOpen(name: string): boolean {
    const isAuthored = (each: string): boolean => givenText(this.authored[each]) !== null;
    // Whatever the author asks for, the player has the last word on sound.
    if (name === 'sound') return true;
    if (isAuthored(name)) return false;
    if (name === this.hintOption) return this.controls.has('hint');
    if (name in this.#options) return true;

    const table: SettingTable = this.rules.settings;
    if (!table[name] || table[name].authorOnly) return false;
    const covering = Object.keys(table).filter((other) => table[other].covers?.includes(name));
    return ![...FIXING, ...covering, ...(table[name].covers ?? [])].some(isAuthored);
  }

  /** A bad cosmetic setting falls back to its default, with one warning. */
  #cosmetic<Value>(name: string, given: unknown, read: (given: unknown) => Value): Value {
    try {
      checkUncut(name, given);
      const value = read(given);
      this.#reported.delete(name);
      return value;
    } catch (error) {
      if (!Object.is(this.#reported.get(name), given)) this.#warn(error as GameError);
      this.#reported.set(name, given);
      return read(null);
    }
  }
}
