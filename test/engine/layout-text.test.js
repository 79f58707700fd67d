import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, GameError, mines, splitLayouts } from '../../src/engine/index.ts';
import { RULES } from '../support/playing.js';
import { check } from '../support/properties.js';

const startOf = async (rules, attributes) => (await createGame(rules, attributes)).startLayout;

/** Two levels of each game, as rows. */
const LEVELS = {
  'mine-field': [
    ['x...', '....', '..xT'],
    ['o..x.', '...F.'],
  ],
  'bubble-grid': [
    ['00---11-', '2-----2'],
    ['3344....', '55.....'],
  ],
  'klondike-table': await Promise.all(
    ['a', 'b'].map(async (seed) => {
      const layout = await startOf(RULES['klondike-table'], { seed, guarantee: 'none' });
      return layout.match(/(\S+ ?){13}/g).map((row) => row.trim());
    }),
  ),
};

const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);
const SAVED_AS = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'line ends converted twice': (text) => text.replaceAll('\n', '\r\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'indentation and trailing space': eachLine((line) => `\t  ${line} \u00a0`),
  'tabs for spaces': (text) => text.replaceAll(' ', '\t'),
  'extra blank lines': (text) => `\n\n${text.replace('\n\n', '\n \n\t\n\n')}\n\n`,
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
  comments: (text) => `# One | of two\n${text.replaceAll('\n', '\n# a note\n')}`,
  'comments after rows': eachLine((line) => `${line}  # top row`),
  titles: (text) => `My levels\n\nLevel 1\n${text.replace('\n\n', '\n\nレベル2\n')}`,
  'bars and slashes': (text) => text.replace('\n\n', ' | ').replaceAll('\n', '/'),
  'the line breaks of a blog editor': (text) => text.replace(/(.)\n(?=.)/g, '$1<br />\n'),
  'typographic dots and dashes': (text) =>
    text.replaceAll('...', '…').replaceAll('---', '—').replaceAll('--', '–'),
};

for (const [tag, levels] of Object.entries(LEVELS)) {
  const rules = RULES[tag];
  const clean = levels.map((rows) => rows.join('\n')).join('\n\n');
  const read = (layout) => Promise.all([1, 2].map((level) => startOf(rules, { layout, level })));

  describe(`a level file of ${tag}`, () => {
    for (const [name, save] of Object.entries(SAVED_AS)) {
      it(`reads the same with ${name}`, async () => {
        assert.equal(splitLayouts(save(clean)).length, 2);
        assert.deepEqual(await read(save(clean)), await read(clean));
      });
    }

    it('gives a game or a GameError, however it is mangled', async () => {
      const scrap = fc.oneof(
        fc.string({ unit: 'binary', maxLength: 3 }),
        fc.constantFrom(...'xoFT.-/|\n#0178AKQSH '),
      );
      const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), scrap), { minLength: 1, maxLength: 4 });
      const seen = new Set();
      await check(
        fc.asyncProperty(edits, async (list) => {
          const layout = list.reduce((text, [at, cut, added]) => {
            const place = at % text.length;
            return text.slice(0, place) + added + text.slice(place + cut);
          }, clean);
          const outcome = await startOf(rules, { layout }).catch((error) => error);
          seen.add(typeof outcome);
          if (typeof outcome !== 'string') assert.ok(outcome instanceof GameError, outcome);
          else assert.equal(await startOf(rules, { layout: outcome }), outcome);
        }),
        400,
      );
      assert.equal(seen.size, 2);
    });

    it('is refused when it is one enormous row, or over 1 MB', async () => {
      for (const filler of ['.', '0', 'AS ', ' ', '\r', '<br']) {
        const layout = `1${filler.repeat(300_000)}1`;
        await createGame(rules, { layout }).then(
          (game) => assert.ok(game.startLayout.length < 100),
          (error) => assert.ok(error instanceof GameError && error.message.length < 300, error),
        );
      }
      await assert.rejects(createGame(rules, { layout: '.'.repeat(1e6 + 1) }), { code: 'limit' });
    });
  });
}

describe('a level file', () => {
  it('names the line of a title that may or may not start a level', () => {
    assert.throws(() => splitLayouts('x..\n...\nLevel 2\n..x\n...'), /Line 3, "Level 2"/);
  });

  it('does not skip a mistyped first row as a title', () =>
    assert.rejects(createGame(mines, { layout: 'xxz.\n....' }), /"z"/));

  it('does not skip a row for the words that follow it', async () => {
    for (const layout of [
      'x... top row\n....',
      '....\nx... last row',
      'x.zzz\n.....',
      'mmm.\n..x.',
      'x..\n\nLevel 2: x.x/...',
      'xoo one mine\n...',
    ]) {
      await assert.rejects(createGame(mines, { layout }), { code: 'layout' });
    }
  });

  it('skips short titles in any script', () => {
    for (const title of [
      'Hard',
      'Cat',
      'Start',
      '初級',
      '#1',
      '2. The heart',
      'As easy as pie',
      '--- Level 1 ---',
    ]) {
      assert.deepEqual(splitLayouts(`${title}\nx..\n...`), ['x..\n...'], title);
    }
  });

  it('reads a deal that has one card to a line', () => {
    assert.deepEqual(splitLayouts('AS\n10 h,\nQD'), ['AS\n10 h,\nQD']);
  });

  it('says so when it holds no layout', () => {
    assert.throws(() => splitLayouts('# nothing yet\n'), { code: 'layout' });
  });
});
