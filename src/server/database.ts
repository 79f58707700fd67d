// The little that the server asks of SQLite, which a file on Node and Cloudflare's D1 both give.

export interface Statement {
  readonly text: string;
  readonly values: readonly (string | number | null)[];
}

export interface Database {
  /** Runs the statements as one transaction, and gives the rows of each. */
  run(...statements: Statement[]): Promise<object[][]>;
}

/** Each value in the template is bound as a parameter. A statement in it becomes part of the text. */
export function sql(
  parts: TemplateStringsArray,
  ...inserts: (Statement | string | number | null)[]
): Statement {
  const inner = inserts.map((each) =>
    each && typeof each === 'object' ? each : { text: '?', values: [each] },
  );
  return {
    text: parts.map((part, index) => part + (inner[index]?.text ?? '')).join(''),
    values: inner.flatMap(({ values }) => values),
  };
}

/** For `IN`. D1 binds at most 100 values, so a list travels as one. */
export const listOf = (ids: readonly number[]): Statement =>
  sql`(SELECT value FROM json_each(${JSON.stringify(ids)}))`;

/** Runs the statements as one transaction, and gives the rows of the last. */
export async function rowsOf<Row>(database: Database, ...statements: Statement[]): Promise<Row[]> {
  return (await database.run(...statements)).at(-1) as Row[];
}
