import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { splitLayouts } from '../../src/engine/index.ts';
import { importGame, readLevelFile } from '../../src/formats/index.ts';
import { check } from '../support/properties.js';
import { deals, DECK, pySol, shootMe } from './writers.js';

const refuses = (text, message) => assert.rejects(importGame(text), { name: 'GameError', message });

describe('a Klondike deal', () => {
  for (const [name, write] of Object.entries({
    'PySol text': pySol,
    'PySol text without brackets': (deal) => pySol(deal).replace(/[<>]/g, '').toLowerCase(),
    'PySol text with a colon before each column': (deal) => pySol(deal).replaceAll('\n', '\n: '),
    'PySol text under a heading': (deal) => `==> 24.board <==\n${pySol(deal)}\n`,
    'ShootMe digits': shootMe,
    'ShootMe digits, spaced and wrapped': (deal) =>
      shootMe(deal).replace(/.../g, '$& ').replace(/.{52}/g, '$&\r\n'),
  })) {
    it(`reads from ${name}`, () =>
      check(
        fc.asyncProperty(deals, async (deal) => {
          assert.deepEqual(await importGame(write(deal)), {
            game: 'klondike-table',
            attributes: { layout: deal.join(' ') },
          });
        }),
        20,
      ));
  }

  it('in digits makes levels, one to a line, and keeps a draw that all of them note', async () => {
    const two = [DECK, [...DECK].reverse()];
    const read = async (...draws) =>
      (
        await importGame(
          two.map((deal, place) => `${shootMe(deal)} draw ${draws[place]}`).join('\n'),
        )
      ).attributes;
    assert.deepEqual(
      splitLayouts((await read(1, 3)).layout),
      two.map((deal) => deal.join(' ')),
    );
    assert.equal((await read(1, 1)).draw, '1');
    assert.equal((await read(1, 3)).draw, undefined);
  });

  it('in PySol text makes a level of each deal, with its heading for a title', async () => {
    const two = [DECK, [...DECK].reverse()];
    const headed = two.map((deal, place) => `==> ${place + 1}.board <==\n${pySol(deal)}\n`);
    const levelsOf = async (text) =>
      readLevelFile('klondike-table', (await importGame(text)).attributes.layout);
    assert.deepEqual(
      await levelsOf(headed.join('\n')),
      two.map((deal, place) => ({ title: `${place + 1}.board`, layout: deal.join(' ') })),
    );
    assert.equal((await levelsOf(two.map(pySol).join('\n'))).length, 2);
    await refuses(headed[0] + headed[1].replace('KS', 'KH'), /"2.board": KH appears twice/);
    await refuses(`${headed[0]}==> notes.txt <==\nHello`, /"notes.txt": It has no line/);
  });

  it('reads from its code, however that is typed', async () => {
    for (const code of ['JWCSD-TWKA5', ' jwcsdtwka5\n', '“JWCSD–TWKA5”']) {
      assert.deepEqual(await importGame(code), {
        game: 'klondike-table',
        attributes: { deal: 'JWCSD-TWKA5' },
      });
    }
    await refuses('JWCSD-TWKA6', /is no deal code/);
    await refuses('strawberry', /no format that can be imported/);
    assert.equal((await importGame('00224-00224')).game, 'bubble-grid');
  });

  it('says what is wrong with it', async () => {
    await refuses(pySol(DECK).replace(/\n.*$/, ''), /6 lines after "Talon:"/);
    await refuses(pySol(DECK).slice(0, -3), /Column 7 has 6 cards/);
    await refuses(pySol(DECK).replace('KS', 'KH'), /KH appears twice/);
    await refuses(shootMe(DECK).slice(0, -1), /155 digits/);
    await refuses(`${shootMe(DECK).slice(0, -3)}145`, /Card 52 .* is "145"/);
  });
});
