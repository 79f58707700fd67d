// However an input is mangled, a reader gives a result that holds, or a GameError.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, GameError, loadGame } from '../../src/engine/index.ts';
import { readLayout, writeLayout } from '../../src/engine/mines/layout.ts';
import { importGame, readLevelFile } from '../../src/formats/index.ts';
import { RULES } from '../support/playing.js';
import { check } from '../support/properties.js';
import { avf, boardLink, DECK, eventsOf, mbf, pySol, rawVf, shootMe, tathamId } from './writers.js';

const ROWS = ['..x..', '....x', '...xx', 'x..x.'];
const EVENTS = eventsOf('lc 1,1; lr 1,1; rc 1,3 500; rr 1,3 600; mr 2,2 1500');
const SETTINGS = ['SuperClick: On', 'SuperFlag: On', 'Time: 2', 'Status: lost', 'SquareSize: 16'];

const LEVEL_FILES = {
  'mine-field': '1.\nx,,T\n,,\n\n# Two\nx . .\n. . .|x../...',
  'bubble-grid': '# One\n0?1@\n2=2\n\nLevel 2\n1122/112',
  'klondike-table': `# One\n${DECK.join(' ')}\n\nt1: KS\nfoundations: QS KH KD KC`,
};

async function recordOf(tag) {
  const game = await createGame(RULES[tag], { layout: LEVEL_FILES[tag], level: 2 });
  await game.play((await game.hint()).move);
  return game.save();
}

const SAMPLES = {
  'a board link': boardLink(ROWS),
  'a game ID': tathamId(ROWS),
  'a position': '5x2x2\nHFHHH\n11211',
  'a view': '#####\n11211',
  'an MBF file': mbf(ROWS),
  'an AVF file': avf(ROWS, EVENTS),
  'a RAWVF file': rawVf(ROWS, EVENTS),
  'a RAWVF file with settings': rawVf(ROWS, [...EVENTS, ...eventsOf('mt 1,1; lr 4,1 2000')], {
    header: SETTINGS,
  }),
  'PySol text': pySol(DECK),
  'ShootMe digits': `${shootMe(DECK)} draw 1`,
  'a deal code': 'JWCSD-TWKA5',
  'a level file in UTF-16': Buffer.from(`\ufeff${LEVEL_FILES['mine-field']}`, 'utf16le'),
};
for (const [tag, file] of Object.entries(LEVEL_FILES)) {
  SAMPLES[`a level file of ${tag}`] = file;
  SAMPLES[`a record of ${tag}`] = await recordOf(tag);
}

/** A list with up to three pieces cut out, put in or replaced. */
function mangled(clean, stray) {
  const edit = fc.tuple(
    fc.nat(clean.length),
    fc.oneof(fc.nat(2), fc.nat(clean.length)),
    fc.array(fc.oneof(stray, fc.constantFrom(...clean)), { maxLength: 2 }),
  );
  const edited = (list, [at, cut, added]) => list.toSpliced(at, cut, ...added);
  return fc.array(edit, { maxLength: 3 }).map((edits) => edits.reduce(edited, clean));
}

const strayText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 2 }),
  fc.constantFrom(...'\0\r\n\t/|#:-０×İ\ud800\ufeff', '<br>', '999999999999', 'constructor'),
);
const mangledText = (text) => mangled([...text], strayText).map((pieces) => pieces.join(''));
const mangledBytes = (sample) =>
  mangled([...Buffer.from(sample)], fc.nat(255)).map((bytes) => Uint8Array.from(bytes));

/** Gives how many inputs were read and how many refused, so that a test can demand both. */
async function fuzz(inputs, read, checkResult) {
  const counts = { read: 0, refused: 0 };
  const property = fc.asyncProperty(inputs, async (input) => {
    let result;
    try {
      result = await read(input);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      counts.refused++;
      return;
    }
    counts.read++;
    await checkResult(result);
  });
  await check(property, 120);
  return counts;
}

async function assertOpens({ game, attributes }) {
  if (attributes.replay) return assert.equal((await loadGame(attributes.replay)).result.game, game);
  if (attributes.deal) return assert.equal(game, 'klondike-table');
  await Promise.any(
    readLevelFile(game, attributes.layout).map(({ layout }) =>
      createGame(RULES[game], { ...attributes, layout }),
    ),
  );
}

describe('importGame gives a game that opens, or a GameError, for', () => {
  for (const [name, sample] of Object.entries(SAMPLES)) {
    const forms = { bytes: mangledBytes, ...(typeof sample === 'string' && { text: mangledText }) };
    for (const [form, mangle] of Object.entries(forms)) {
      it(`${name}, mangled as ${form}`, async () => {
        const { read, refused } = await fuzz(mangle(sample), importGame, assertOpens);
        assert.ok(read && refused);
      });
    }
  }

  it('any bytes', () => fuzz(fc.uint8Array({ maxLength: 40 }), importGame, assertOpens));
});

describe('readLevelFile gives titles and layouts, or a GameError, for', () => {
  for (const tag of Object.keys(LEVEL_FILES)) {
    it(`any game's mangled file, read as one of ${tag}`, async () => {
      const { read } = await fuzz(
        fc.oneof(...Object.values(LEVEL_FILES).map(mangledText)),
        (text) => readLevelFile(tag, text),
        (levels) => {
          for (const { title, layout } of levels) assert.ok(typeof title === 'string' && layout);
        },
      );
      assert.ok(read);
    });
  }
});

it('a mangled Minesweeper layout gives a board that can be written and read again, or a GameError', async () => {
  const { read, refused } = await fuzz(
    fc.oneof(mangledText('TxTxT/11211'), mangledText('F o .\r\n* . T\r\n. . .')),
    readLayout,
    (board) => assert.deepEqual(readLayout(writeLayout(board)), board),
  );
  assert.ok(read && refused);
});
