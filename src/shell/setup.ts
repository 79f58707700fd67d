import { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/rules.js';
import {
  readSetting,
  readSettings,
  type Attributes,
  type Setting,
  type Settings,
  type SettingTable,
} from '../engine/settings.js';
import { checkUncut, givenText } from '../engine/text.js';
import type { GameKind } from './board.js';
import { COMMON_OPTIONS, readControls, type Control } from './cosmetics.js';

/** What the player picked in the menu, by the setting's name; `reached` is their highest level. */
export type Choices = Readonly<Record<string, string>>;

/** The attributes that pick one game and so leave the player no rule to choose. */
const FIXING = ['seed', 'layout', 'src', 'replay'];

/** Merges the author's attributes with the player's choices, where the author left a choice. */
export class Setup<T extends GameTypes> {
  choices: Choices = {};

  readonly #authored: Attributes;
  readonly #kind: GameKind<T>;
  readonly #options: SettingTable;
  readonly #warn: (error: GameError) => void;
  /** Each cosmetic setting as last read, so that a bad value is reported once. */
  readonly #read = new Map<string, { given: unknown; value: unknown }>();

  /** `authored` is live: it is the element itself. */
  constructor(authored: object, kind: GameKind<T>, warn: (error: GameError) => void) {
    this.#authored = authored as Attributes;
    this.#kind = kind;
    this.#options = { ...kind.rules.options, ...COMMON_OPTIONS };
    this.#warn = warn;
  }

  /** The attributes that decide which game is dealt, unchecked. */
  get dealAttributes(): Attributes {
    const names = [...Object.keys(this.#kind.rules.settings), ...FIXING, 'level'];
    return Object.fromEntries(names.map((name) => [name, this.#given(name)]));
  }

  /** The rule settings that were given. Throws if one is bad. */
  get givenRules(): Partial<T['settings']> {
    return readSettings(this.#kind.rules.settings, this.dealAttributes);
  }

  /** The same text for any attributes that ask for the same game, however they are spelled. */
  get meaning(): string {
    const attributes = this.dealAttributes;
    let rules: Attributes;
    try {
      rules = this.givenRules;
    } catch {
      rules = attributes;
    }
    const pairs = [...FIXING, 'level'].map((name) => [name, attributes[name]]);
    return [...Object.entries(rules), ...pairs]
      .flatMap(([name, value]) => (givenText(value) ? `${name}=${givenText(value)}` : []))
      .join(' ');
  }

  /** The rules of a first-level deal, or `null` if the settings make no game. */
  get plannedRules(): T['settings'] | null {
    try {
      return this.#kind.rules.resolve(this.givenRules, 1);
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
    const all = Object.entries<Setting>({ ...this.#kind.rules.settings, ...this.#options });
    return all.filter(([name]) => this.#isOpen(name));
  }

  /** Takes the player's choice, unless it makes no game with the other settings. */
  choose(name: string, value: string): boolean {
    const before = this.choices;
    const setting: Setting | undefined = this.#kind.rules.settings[name];
    const kept = Object.entries(before).filter(([other]) => !setting?.covers?.includes(other));
    this.choices = { ...Object.fromEntries(kept), [name]: value };
    if (!setting || this.plannedRules) return true;
    this.choices = before;
    return false;
  }

  /** Goes back to the rules of earlier choices, and keeps the rest as they are now. */
  restoreRules(earlier: Choices): void {
    const isRule = ([name]: [string, string]): boolean => name in this.#kind.rules.settings;
    const others = Object.entries(this.choices).filter((choice) => !isRule(choice));
    this.choices = Object.fromEntries([...others, ...Object.entries(earlier).filter(isRule)]);
  }

  /** Rules that the player chose earlier give way if the author's attributes no longer fit them. */
  dropUnfitChoices(): void {
    if (!this.plannedRules) this.restoreRules({});
  }

  #isAuthored(name: string): boolean {
    return givenText(this.#authored[name]) !== null;
  }

  #isOpen(name: string): boolean {
    // Whatever the author asks for, the player has the last word on sound.
    if (name === 'sound') return true;
    if (this.#isAuthored(name)) return false;
    if (this.#kind.hintOptions?.includes(name)) return this.controls.has('hint');
    if (name in this.#options) return true;

    const table: SettingTable = this.#kind.rules.settings;
    if (!table[name] || table[name].authorOnly) return false;
    const covering = Object.keys(table).filter((other) => table[other].covers?.includes(name));
    const related = [...FIXING, ...covering, ...(table[name].covers ?? [])];
    return !related.some((other) => this.#isAuthored(other));
  }

  #given(name: string): unknown {
    return name in this.choices && this.#isOpen(name) ? this.choices[name] : this.#authored[name];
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
