import { GameError } from '../engine/errors.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import {
  readSetting,
  readSettings,
  type Attributes,
  type Setting,
  type Settings,
  type SettingTable,
} from '../engine/settings.js';
import { checkUncut, givenText } from '../engine/text.js';
import { COMMON_OPTIONS, readControls, type Control } from './cosmetics.js';

/** What the player picked in the menu, by the setting's name. One for another mode is `endless.colors`. */
export type Choices = Readonly<Record<string, string>>;

/** The attributes that pick one game and so leave the player no rule to choose. */
export const FIXING = ['seed', 'layout', 'src', 'replay'];
/** With the rules, these say what game is meant. Stored games are found by them, in this order. */
const MEANINGFUL = [...FIXING, 'level', 'time-limit'];

/** Gives what the author has set for an attribute, at this moment. */
export type Authored = (name: string) => unknown;

/** Merges the author's attributes with the player's choices, where the author left a choice. */
export class Setup<T extends GameTypes> {
  #choices: Choices = {};

  readonly #authored: Authored;
  readonly #rules: Rules<T>;
  readonly #options: SettingTable;
  readonly #warn: (error: GameError) => void;
  readonly #aidOption?: string;
  /** Each cosmetic setting as last read, so that a bad value is reported once. */
  readonly #read = new Map<string, { given: unknown; value: unknown }>();

  /** The player is offered `aidOption` only where hints are. */
  constructor(
    rules: Rules<T>,
    authored: Authored,
    warn: (error: GameError) => void,
    aidOption?: string,
  ) {
    this.#authored = authored;
    this.#rules = rules;
    this.#options = { ...rules.options, ...COMMON_OPTIONS };
    this.#warn = warn;
    this.#aidOption = aidOption;
  }

  /** The player's choices among the rules. */
  get ruleChoices(): Choices {
    return this.#sift((name) => this.isRule(name));
  }

  /** The player's choices of looks and sound. */
  get optionChoices(): Choices {
    return this.#sift((name) => !this.isRule(name));
  }

  /** The attributes that decide which game is dealt, unchecked. */
  get dealAttributes(): Attributes {
    const names = [...Object.keys(this.#rules.settings), ...MEANINGFUL, 'timezone', 'replay-from'];
    return Object.fromEntries(names.map((name) => [name, this.#given(name)]));
  }

  /** The rule settings that were given. Throws if one is bad. */
  get givenRules(): Partial<T['settings']> {
    return readSettings(this.#rules.settings, this.dealAttributes);
  }

  /** The same text for any attributes that ask for the same game, however they are spelled. */
  get meaning(): string {
    return this.#meaningOf((name) => this.#given(name));
  }

  /** The same, before the player's choices. */
  get authoredMeaning(): string {
    return this.#meaningOf(this.#authored);
  }

  /** The rules of a first-level deal, or `null` if the settings make no game. */
  get plannedRules(): T['settings'] | null {
    try {
      return this.#rules.resolve(this.givenRules, 1);
    } catch {
      return null;
    }
  }

  /** The cosmetic settings in force. */
  get options(): Settings {
    const entries = Object.entries(this.#options).map(([name, setting]) => [
      name,
      this.#cosmetic(name, (given) => readSetting(name, setting, given) ?? setting.default),
    ]);
    return Object.fromEntries(entries);
  }

  get controls(): ReadonlySet<Control> {
    return this.#cosmetic('controls', readControls);
  }

  /** The settings that the player's menu offers. */
  get open(): [name: string, setting: Setting][] {
    const all = Object.entries<Setting>({ ...this.#rules.settings, ...this.#options });
    return all.filter(([name]) => this.#isOpen(name));
  }

  isRule(name: string): boolean {
    return Object.hasOwn(this.#rules.settings, name.slice(name.indexOf('.') + 1));
  }

  /** The name under which progress is kept, for some settings or else for those that are asked for. */
  campaignOf(settings: Partial<T['settings']> = this.plannedRules ?? {}): string {
    return this.#rules.levels?.campaign(settings) ?? '';
  }

  /** Takes the player's choice. An empty one leaves the setting to the game. */
  choose(name: string, value: string): void {
    const setting: Setting | undefined = this.#rules.settings[name];
    if (setting?.ownsChoices) this.#changeMode(name, value);
    this.#choices = { ...this.#sift((other) => !setting?.covers?.includes(other)), [name]: value };
  }

  /** Whether a choice would agree with the other settings. */
  fits(name: string, value: string): boolean {
    const before = this.#choices;
    this.choose(name, value);
    const fits = !this.isRule(name) || this.plannedRules !== null;
    this.#choices = before;
    return fits;
  }

  /** Takes choices that were made earlier. Rules give way if the attributes no longer fit them. */
  recall(rules = this.ruleChoices, options = this.optionChoices): void {
    this.#choices = { ...options, ...rules };
    if (!this.plannedRules) this.#choices = options;
  }

  /** Puts the choices of the present mode away, and takes out those that were made for the next. */
  #changeMode(name: string, next: string): void {
    const present = this.plannedRules?.[name];
    const rename = (key: string): string => {
      const isInUse = key !== name && Object.hasOwn(this.#rules.settings, key);
      return (isInUse ? `${present}.${key}` : key).replace(`${next}.`, '');
    };
    const entries = Object.entries(this.#choices).map(([key, value]) => [rename(key), value]);
    this.#choices = Object.fromEntries(entries);
  }

  /** The author's `won-text` or `lost-text`. */
  textAfter(status: 'won' | 'lost'): string {
    return this.#cosmetic(`${status}-text`, (given) => String(given || ''));
  }

  #sift(keeps: (name: string) => boolean): Choices {
    return Object.fromEntries(Object.entries(this.#choices).filter(([name]) => keeps(name)));
  }

  #meaningOf(valueOf: Authored): string {
    const pairs = (names: string[]): [string, unknown][] =>
      names.map((name) => [name, valueOf(name)]);
    let rules = pairs(Object.keys(this.#rules.settings));
    try {
      rules = Object.entries(readSettings(this.#rules.settings, Object.fromEntries(rules)));
    } catch {
      // Bad rules stand as they were written, and the deal reports them.
    }
    return [...rules, ...pairs(MEANINGFUL)]
      .flatMap(([name, value]) => (givenText(value) ? `${name}=${givenText(value)}` : []))
      .join(' ');
  }

  #isAuthored(name: string): boolean {
    return givenText(this.#authored(name)) !== null;
  }

  #isOpen(name: string): boolean {
    // Whatever the author asks for, the player has the last word on sound.
    if (name === 'sound') return true;
    if (this.#isAuthored(name)) return false;
    if (name === this.#aidOption) return this.controls.has('hint');
    if (name in this.#options) return true;

    const table: SettingTable = this.#rules.settings;
    if (!table[name] || table[name].authorOnly) return false;
    const covering = Object.keys(table).filter((other) => table[other].covers?.includes(name));
    const related = [...FIXING, ...covering, ...(table[name].covers ?? [])];
    return !related.some((other) => this.#isAuthored(other));
  }

  #given(name: string): unknown {
    return name in this.#choices && this.#isOpen(name) ? this.#choices[name] : this.#authored(name);
  }

  /** A bad cosmetic setting falls back to its default, with one warning. */
  #cosmetic<Value>(name: string, read: (given: unknown) => Value): Value {
    const given = this.#given(name);
    let entry = this.#read.get(name);
    if (!entry || !Object.is(entry.given, given)) {
      this.#read.set(name, (entry = { given, value: read(null) }));
      try {
        checkUncut(name, given);
        entry.value = read(given);
      } catch (error) {
        this.#warn(error as GameError);
      }
    }
    return entry.value as Value;
  }
}
