import { GameError, quote } from './errors.js';
import { givenText, plainWords } from './text.js';

export type SettingValue = string | number | null;
export type Settings = Readonly<Record<string, SettingValue>>;

/** One attribute, declared once: parsing, errors, records, the menu and the builder all read this. */
export interface Setting<Value extends SettingValue = SettingValue> {
  /** `null` where there is none, or where it depends on other settings. */
  readonly default: Value | null;
  readonly choices?: readonly Value[];
  /** The least and the greatest whole number that is allowed, besides any choices. */
  readonly range?: readonly [least: number, greatest: number];
  /** Free text, read without its spaces and commas, and how to describe it in an error. */
  readonly text?: { readonly pattern: RegExp; readonly allowed: string };
  /** For a number with a unit: what it counts, and how to read it from other words. That gives `NaN` for none. */
  readonly unit?: { readonly name: string; read(words: string): number };
  /** Other ways to write a choice. */
  readonly spellings?: Readonly<Record<string, Value>>;
  /** The words by which choices are labelled, where a choice's own word means something else in another game. */
  readonly labels?: Readonly<Record<string, string>>;
  /** Settings that this one stands for: the menu offers neither once the author sets the other. */
  readonly covers?: readonly string[];
  /** Whether each of its values has the player's other choices of rules to itself, as a mode does. */
  readonly ownsChoices?: boolean;
  /** Whether the game picks this number unless the player does. The menu then offers "Automatic". */
  readonly isAutomatic?: boolean;
  /** Whether it has any effect under some rules. If not, the menu leaves it out. */
  readonly applies?: (rules: Settings) => boolean;
  /** For making puzzles: the player's menu leaves it out. */
  readonly authorOnly?: boolean;
  /** For a setting that is younger than some records: the value that their games were dealt with. */
  readonly former?: Value;
  /** Whether a value of it leads to one deal, as a seed does. */
  readonly fixesDeal?: boolean;
}

export type SettingTable<Values extends Settings = Settings> = {
  readonly [Name in keyof Values]: Setting<Values[Name]>;
};

/** Attribute names and values, not yet checked. */
export type Attributes = Readonly<Record<string, unknown>>;

export type OnOff = 'on' | 'off';

export function onOff(initial: OnOff): Setting<OnOff> {
  return {
    default: initial,
    choices: ['off', 'on'],
    spellings: { true: 'on', yes: 'on', 1: 'on', false: 'off', no: 'off', 0: 'off' },
  };
}

/** An error that names the attribute, its value and what is allowed in its place. */
export function settingError(name: string, value: unknown, allowed: string): GameError {
  return new GameError('setting', `${name}=${quote(value)} is not allowed. Use ${allowed}.`, name);
}

function describe({ choices = [], range, text, unit }: Setting): string {
  const allowed = [...choices];
  if (range)
    allowed.push(`a whole number ${unit ? `of ${unit.name} ` : ''}from ${range[0]} to ${range[1]}`);
  if (text) allowed.push(text.allowed);
  const last = allowed.pop();
  return allowed.length ? `${allowed.join(', ')} or ${last}` : `${last}`;
}

/** Reads one value; `undefined` if none is given. */
export function readSetting<Value extends SettingValue>(
  name: string,
  setting: Setting<Value>,
  value: unknown,
): Value | undefined {
  const given = givenText(value);
  if (given === null) return undefined;
  const word = plainWords(given);
  const { choices, spellings = {}, range, text, unit } = setting;

  const choice = choices?.find((each) => String(each) === word.replaceAll(' ', '-'));
  if (choice !== undefined) return choice;
  if (Object.hasOwn(spellings, word)) return spellings[word];
  const number = /^\d+$/.test(word) ? +word : unit?.read(word);
  if (range && Number.isInteger(number) && number! >= range[0] && number! <= range[1])
    return number as Value;
  const packed = word.replace(/[ ,]/g, '');
  if (text?.pattern.test(packed)) return packed as Value;
  throw settingError(name, given, describe(setting));
}

/** Reads the settings that are given, and leaves the others out. */
export function readSettings<Values extends Settings>(
  table: SettingTable<Values>,
  attributes: Attributes,
): Partial<Values> {
  const entries = Object.entries<Setting>(table)
    .map(([name, setting]) => [name, readSetting(name, setting, attributes[name])])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries);
}

/** Fills in declared defaults. One that depends on other settings is left `null`, for the caller. */
export function withDefaults<Values extends Settings>(
  table: SettingTable<Values>,
  given: Partial<Values>,
): Values {
  const entries = Object.entries<Setting>(table);
  return Object.fromEntries(
    entries.map(([name, setting]) => [name, given[name] ?? setting.default]),
  ) as Values;
}
