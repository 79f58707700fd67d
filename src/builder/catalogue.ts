// What the elements declare of themselves. `build.mjs` gathers it.

export interface Attribute {
  readonly name: string;
  readonly description: string;
  /** A rule decides the game, and an option only how it is shown. */
  readonly kind: 'rule' | 'option' | 'other';
  readonly choices?: readonly string[];
  readonly range?: readonly [least: number, greatest: number];
  readonly usual?: string | number | null;
  /** For an attribute that names one whole deal, those that then have nothing left to decide. */
  readonly replaces?: readonly string[];
}

export interface CustomProperty {
  readonly name: string;
  readonly description: string;
}

interface Tag {
  readonly attributes: readonly Attribute[];
  readonly properties: readonly CustomProperty[];
  /** The attributes that `schedule="week"` decides. */
  readonly weekly: readonly string[];
  readonly events: readonly string[];
  /** A game's name in each language but English. */
  readonly titles: Readonly<Record<string, string | undefined>>;
}

declare const CATALOGUE: {
  readonly tags: Readonly<Record<string, Tag>>;
  /** Plain names, under keys such as `setting.draw` and `value.vegas`. */
  readonly names: Readonly<Record<string, string | undefined>>;
  /** All but English. */
  readonly languages: readonly string[];
  /** Those that pastimes.js does not hold. */
  readonly extraLanguages: readonly string[];
};

export const {
  tags: TAGS,
  names: NAMES,
  languages: LANGUAGES,
  extraLanguages: EXTRA_LANGUAGES,
} = CATALOGUE;
