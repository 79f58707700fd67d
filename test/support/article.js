// The pieces of an article about a game, for each host to publish in its own way.

import assert from 'node:assert/strict';
import { createGame, mines } from '../../src/engine/index.ts';
import { PUZZLE, SOLUTION } from './puzzles.js';

const played = await createGame(mines, { layout: PUZZLE });
for (const move of SOLUTION) await played.play(move);

const PICTURE = { selector: '[role=img]', label: /\w/ };

/** Each has its attributes, and what a reader must find. */
export const PIECES = [
  { attributes: { game: 'mine-diagram', layout: '###/121', labels: '1,2=A' }, ...PICTURE },
  {
    attributes: { game: 'klondike-diagram', layout: 't1: (3) QH; t2: KS', move: 't1 t2' },
    ...PICTURE,
  },
  { attributes: { game: 'bubble-diagram', layout: '0011/012', highlight: '1,1' }, ...PICTURE },
  {
    attributes: {
      game: 'mine-field',
      replay: played.save(),
      'replay-from': 1,
      notes: '1: Safe | 2: Too',
    },
    selector: '[part=note]:text-is("Safe") >> xpath=../../.. >> input',
    label: /1 of 3/,
  },
];

/** The attributes as a shortcode has them. */
export const written = ({ attributes }) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

export async function assertShown(scope, { attributes, selector, label }) {
  const element = scope.locator(attributes.game);
  await element.evaluate((each) => each.scrollIntoView());
  assert.match(await element.locator(selector).getAttribute('aria-label'), label);
}
