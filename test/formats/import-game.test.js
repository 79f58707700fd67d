import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../src/engine/index.ts';
import { importGame, readLevelFile, writeLevelFile } from '../../src/formats/index.ts';
import { RULES } from '../support/playing.js';
import { avf, DECK, eventsOf } from './writers.js';

const LEVELS = {
  'mine-field': ['1x2x1\nooooo\n....x', 'x...\n...T'],
  'bubble-grid': ['1111111111111111\n111111111111111', '0?1@\n2=2'],
  'klondike-table': [DECK.join(' '), 't1: KS\nfoundations: QS KH KD KC'],
};
const ROWS = ['..x..', '....x', '...xx', 'x..x.'];
const EVENTS = eventsOf('lc 1,1; lr 1,1; rc 1,3 500; rr 1,3 600; mr 2,2 1500');
const recordOf = async (tag) => (await createGame(RULES[tag], { layout: LEVELS[tag][1] })).save();

describe('our own text', () => {
  for (const [game, layouts] of Object.entries(LEVELS)) {
    const levels = layouts.map((layout, before) => ({ title: `Первый\nNo. ${before}`, layout }));

    it(`is known for that of ${game}, even with a bad level`, async () => {
      for (const layout of [...layouts, `${writeLevelFile(levels)}\n9/9`]) {
        assert.deepEqual(await importGame(layout), { game, attributes: { layout } });
      }
    });

    it(`is a replay if it is a record of ${game}, even wrapped by a mail program`, async () => {
      const replay = await recordOf(game);
      assert.deepEqual(await importGame(replay.replace(/.{60}/g, '$&\r\n')), {
        game,
        attributes: { replay },
      });
      await assert.rejects(importGame(replay.slice(0, -1)), /damaged or incomplete/);
    });

    it(`keeps its titles when a level file of ${game} is written and read`, () => {
      assert.deepEqual(readLevelFile(game, writeLevelFile(levels)), levels);
      assert.deepEqual(readLevelFile(game, ' \n'), []);
    });
  }

  it('keeps a line that could be a row in its level, for the author to mend', () => {
    assert.deepEqual(readLevelFile('bubble-grid', 'Easy\n\n# One\nrr11\n112'), [
      { title: 'Easy\nOne', layout: 'rr11\n112' },
    ]);
  });

  it('gets the message of the game that it is meant for', async () => {
    await assert.rejects(importGame('x..\n..'), /Row 2 has 2 cells, but row 1 has 3/);
    await assert.rejects(importGame('0018\n112'), /"8" is not allowed/);
    await assert.rejects(importGame(DECK.slice(1).join(' ')), /Missing: "AC"/);
  });

  it('gets that message when it comes from a spreadsheet too', async () => {
    for (const between of ',;\t') {
      const sheet = (...rows) => rows.map((row) => [...row].join(between)).join('\n');
      await assert.rejects(importGame(sheet('x..T', '.x..', 'oooo')), /already won/);
      await assert.rejects(importGame(sheet('0@18', '112')), /"8" is not allowed/);
    }
    await assert.rejects(importGame(DECK.slice(1).join('\t')), /Missing: "AC"/);
  });
});

describe('an import', () => {
  it('takes a file or bytes, in UTF-8 or UTF-16', async () => {
    const text = '# Première\nx..';
    const marked = () => Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const input of [
      new Blob([text]),
      new TextEncoder().encode(text).buffer,
      Buffer.from(`\ufeff${text}`),
      marked(),
      marked().swap16(),
    ]) {
      assert.equal((await importGame(input)).attributes.layout, text);
    }
  });

  it('names what it cannot read', async () => {
    for (const [input, message] of [
      [' \n', /nothing to import/],
      [undefined, /Pass text, bytes or a file/],
      [{}, /Pass text, bytes or a file/],
      ['Dear Sir, I write to you.', /no format that can be imported/],
      ['https://example.org/mines?id=5', /no format that can be imported/],
      [Uint8Array.from({ length: 256 }, (_, byte) => byte * 7), /only binary format/],
      [new Uint8Array(5e6 + 1), /over 5 MB/],
      ['.'.repeat(5e6 + 1), /over 5 MB/],
      [`${'\n'.repeat(4.9e6)}a`, /over 300,000 lines/],
      [`Width: 3${'\r'.repeat(4.9e6)}Board:`, /over 300,000 lines/],
    ]) {
      await assert.rejects(importGame(input), { name: 'GameError', message });
    }
  });

  it('can be called off', () =>
    assert.rejects(importGame(avf(ROWS, EVENTS), { signal: AbortSignal.abort() }), {
      name: 'AbortError',
    }));
});
