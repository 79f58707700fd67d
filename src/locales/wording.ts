/** Text with `{name}` placeholders, or one such text for each plural form of `{count}`. */
export type Message = string | ({ other: string } & { [Form in Intl.LDMLPluralRule]?: string });
export type Messages = Readonly<Record<string, Message>>;
export type Values = Readonly<Record<string, string | number>>;

/** Gives one of a table's messages in the reader's language. Any other key is a type error. */
export type Text<English extends Messages> = (
  key: keyof English & string,
  values?: Values,
) => string;

/**
 * The reader's language. Each part of the code brings its own table of English, so that its words
 * load with it. A change of language or of the author's `messages` makes a new `Wording`.
 */
export type Wording = <English extends Messages>(english: English) => Text<English>;
