// What the build tells each host of our tags, all read from the manifest.

import { readFileSync } from 'node:fs';

/** For each tag, the names of its attributes. */
export function attributesByTag() {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const elements = modules.flatMap((module) => module.declarations).filter((each) => each.tagName);
  return Object.fromEntries(
    elements.map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]),
  );
}
