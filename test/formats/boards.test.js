import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { splitLayouts } from '../../src/engine/index.ts';
import { importGame } from '../../src/formats/index.ts';
import { check } from '../support/properties.js';
import { boardLink, boards, mbf, tathamId } from './writers.js';

const layoutOf = async (text) => (await importGame(text)).attributes.layout;
const refuses = (text, message) => assert.rejects(importGame(text), { name: 'GameError', message });
const ROWS = ['..x..', '....x', '...xx', 'x..x.'];

describe('a board link', () => {
  it('gives its mines, with nothing open', async () => {
    assert.deepEqual(await importGame('?b=52&m=g1'), {
      game: 'mine-field',
      attributes: { layout: 'x..../....x' },
    });
    await check(
      fc.asyncProperty(boards(), async (rows) => {
        assert.equal(await layoutOf(boardLink(rows)), rows.join('/'));
      }),
    );
  });

  it('may name a standard size', async () => {
    for (const [size, width, height] of [
      [1, 9, 9],
      [2, 16, 16],
      [3, 30, 16],
    ]) {
      const rows = Array(height).fill('x'.padStart(width, '.'));
      assert.equal(await layoutOf(boardLink(rows, size)), rows.join('/'));
    }
  });

  it('gives the width the fewer of an odd count of digits', async () => {
    const rows = Array(30).fill('x.......');
    assert.equal(await layoutOf(boardLink(rows, '830')), rows.join('/'));
  });

  it('is found in a forum post', async () => {
    const link = boardLink(ROWS);
    for (const text of [
      `Try this:\n[a board](${link}).`,
      link.replace('&', '&amp;'),
      link.replace(/\?(b=\d+)&(.*)/, '?$2&c=1&$1'),
    ]) {
      assert.equal(await layoutOf(text), ROWS.join('/'));
    }
  });

  it('in the comment of a level file is only a comment', async () => {
    const file = `# From ${boardLink(ROWS)}\nx..\n...`;
    assert.equal(await layoutOf(file), file);
  });

  it('says what is wrong with it', async () => {
    await refuses(boardLink(ROWS).slice(0, -1), /cut off: its m= has 3 characters.*takes 4/);
    await refuses('?b=52&m=gz', /has "z"/);
    await refuses('?b=7&m=0', /"7" is no size/);
    await refuses('?b=200200&m=0', /200 wide and 200 high/);
    await refuses('?b=52&m=00', /at least one mine/);
  });
});

describe('an MBF file', () => {
  it('gives its mines, with nothing open', () =>
    check(
      fc.asyncProperty(boards(30), async (rows) => {
        assert.equal(await layoutOf(mbf(rows)), rows.join('/'));
      }),
    ));

  it('is not taken for an AVF replay when its first mine is in rows 4 to 7', async () => {
    for (const above of [3, 4, 5, 6]) {
      const rows = Array(8).fill('....').with(above, '.x.x');
      assert.equal(await layoutOf(mbf(rows)), rows.join('/'));
      await refuses(mbf(rows).slice(0, -1), /MBF board is cut off: it has 1 of its 2 mines/);
    }
  });

  it('says what is wrong with it', async () => {
    await refuses(mbf(['x'.padEnd(101, '.')]), /101 wide/);
    await refuses(mbf(['..', '..']), /at least one mine/);
  });
});

describe("a game ID of Tatham's Mines", () => {
  it('gives its mines, with the first click open', () =>
    check(
      fc.asyncProperty(boards(30), fc.boolean(), async (rows, isMasked) => {
        assert.equal(await layoutOf(tathamId(rows, { isMasked })), `o${rows.join('/').slice(1)}`);
      }),
    ));

  it('counts the click across and then down, and reads from an address', async () => {
    const id = tathamId(ROWS, { click: '0,1' });
    for (const text of [id, `https://example.org/mines.html#${encodeURIComponent(id)}`]) {
      assert.equal(await layoutOf(text), '..x../o...x/...xx/x..x.');
    }
  });

  it('makes levels, one to a line', async () => {
    const ids = ['0,0', '0,1'].map((click) => tathamId(ROWS, { click }));
    assert.equal(splitLayouts(await layoutOf(ids.join('\r\n'))).length, 2);
    await refuses(`${ids[0]}\n${ids[1].slice(0, -1)}`, /^Line 2: The game ID is cut off/);
  });

  it('says what is wrong with it', async () => {
    await refuses('9x9n10#123456789', /random seed/);
    await refuses('9x9:r10,u,0a1b', /random seed/);
    await refuses('5x5:2a3b1zz', /not one of Mines/);
    await refuses(tathamId(ROWS, { click: '1,1' }), /first click/);
    await refuses(tathamId(ROWS, { click: '9,0' }), /first click/);
  });
});
