import { readFileSync } from 'node:fs';

/** Gives a reader of the JSON files in the `data` folder beside a test. */
export const dataBeside =
  ({ url }) =>
  (name) =>
    JSON.parse(readFileSync(new URL(`data/${name}.json`, url)));
