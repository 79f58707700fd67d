// Whatever an author's slip makes of valid text, each reader gives a sound result or a GameError.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readPicture } from '../../../src/elements/bubble-diagram/reading.ts';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { readLayout, writeLayout } from '../../../src/engine/bubbles/layout.ts';
import { LEVELS } from '../../../src/engine/bubbles/levels.ts';
import { createGame } from '../../../src/engine/create.ts';
import { GameError } from '../../../src/engine/errors.ts';
import { describePicture } from '../../../src/views/bubbles/picture-speech.ts';

const LAYOUTS = [
  '00....44/2......',
  '0=@?/1.2',
  '012/3456',
  '00\n1',
  '..../...',
  ...LEVELS.slice(0, 3),
];
const MOVES = [
  'shoot -12.5',
  'shoot 85',
  'shoot +.5°',
  'shoot 0',
  'swap',
  'place 2,3',
  'place 3 1',
];

/** The formats' own signs, and what editors, spreadsheets and other alphabets put among them. */
const SCRAPS = [
  ...'0178 9.-/|=@?,;:+#"\'ex\n\r\t\0°–—−…×０٣İ\u00a0\u200b\ufeff\ud83d🔴',
  ...['', '', '<br />', '&nbsp;', 'NaN', '1e9', '__proto__', '9'.repeat(400), '/0'.repeat(45)],
];

const edit = fc.tuple(fc.nat(200), fc.nat(2), fc.constantFrom(...SCRAPS));

function applyEdit(text, [place, cut, scrap]) {
  const at = place % (text.length + 1);
  return text.slice(0, at) + scrap + text.slice(at + cut);
}

const mutated = (...valid) =>
  fc
    .tuple(fc.constantFrom(...valid), fc.array(edit, { maxLength: 3 }))
    .map(([text, edits]) => edits.reduce(applyEdit, text));

/** A run must meet both results and refusals, or its inputs would prove little. */
async function fuzz(inputs, read) {
  const counts = { results: 0, refusals: 0 };
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      counts.results++;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      assert.doesNotMatch(error.message.replace(/".*"/s, ''), /undefined|\[object/);
      counts.refusals++;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  assert.ok(counts.results > 50 && counts.refusals > 50, JSON.stringify(counts));
}

const modes = fc.constantFrom('levels', 'arcade', 'endless', 'place');

test('a layout that is read can be written and read again', () =>
  fuzz(mutated(...LAYOUTS), (layout) => {
    const board = readLayout(layout, 12);
    assert.doesNotThrow(() => assert.deepEqual(readLayout(writeLayout(board), 12), board));
  }));

test('a layout or a file of levels gives a board of known bubbles', () =>
  fuzz(
    fc.record({ mode: modes, layout: mutated(...LAYOUTS, '00.1|22.3', '0011\n\n2233') }),
    async (attributes) => {
      const { state } = await createGame(bubbles, attributes);
      assert.match(state.rows.join('/'), /^[0-7=@?./]+$/);
      assert.match(`${state.current}${state.next}`, /^[0-7]{2}$/);
    },
  ));

test('a queue loads its first two colours', () =>
  fuzz(
    fc.record({ mode: modes, queue: mutated('0', '04', '0 1 2', '01234567') }),
    async (given) => {
      const { state, result } = await createGame(bubbles, { ...given, layout: '00....44' });
      const { queue } = result.settings;
      // A blank attribute is the same as none.
      if (queue === null) assert.doesNotMatch(given.queue, /\d/);
      else assert.equal(`${state.current}${state.next}`, queue.repeat(2).slice(0, 2));
    },
  ));

test('a move is played and recorded in a form that plays alike, or changes nothing', () =>
  fuzz(fc.tuple(modes, mutated(...MOVES)), async ([mode, move]) => {
    const attributes = { mode, layout: LAYOUTS[0], queue: '04' };
    const [game, twin] = [
      await createGame(bubbles, attributes),
      await createGame(bubbles, attributes),
    ];
    try {
      if (await game.play(move)) await assert.doesNotReject(twin.play(game.moves[0].move));
    } finally {
      assert.deepEqual(game.state, twin.state);
    }
  }));

const VALID_DIAGRAM = {
  layout: '00....44/2......',
  rows: '12',
  queue: '0',
  highlight: '1,1 1,2',
  labels: '2,1=A 3,3=12',
  move: 'shoot -10',
};

const diagrams = fc.oneof(
  ...Object.entries({
    layout: [...LAYOUTS, '4'],
    rows: ['2', '12', '40'],
    queue: ['04'],
    highlight: ['1,1 12,7'],
    labels: ['2,1=A 3,3=12'],
    move: MOVES,
  }).map(([name, valid]) =>
    fc.record(
      {
        ...Object.fromEntries(
          Object.entries(VALID_DIAGRAM).map(([key, text]) => [key, fc.constant(text)]),
        ),
        [name]: mutated(...valid),
      },
      { requiredKeys: ['layout', name] },
    ),
  ),
);

/** Words nothing, but holds that every message exists and every value is fit to be spoken. */
const strictWording =
  (table) =>
  (key, values = {}) => {
    assert.ok(table[key], `There is no message ${key}.`);
    for (const value of Object.values(values)) {
      assert.ok(typeof value === 'string' || Number.isFinite(value), `${key} is given ${value}.`);
    }
    return key;
  };

test('a diagram has a height that can be drawn, and can be described', () =>
  fuzz(diagrams, (text) => {
    const picture = readPicture(text);
    assert.ok(picture.board.height >= 1 && picture.board.height <= 42);
    describePicture(picture, strictWording);
  }));
