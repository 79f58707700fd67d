import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { bubbles, createGame, klondike, mines, verify } from '../../src/engine/index.ts';
import { check } from '../support/properties.js';
import { visit } from '../support/sessions.js';

/** Every level's start, parted by `|`. */
async function levelsOf(rules, layout, more) {
  const { levels } = (await createGame(rules, { layout, ...more })).result;
  const starts = [];
  for (let level = 1; level <= (levels ?? 1); level++) {
    starts.push((await createGame(rules, { layout, level, ...more })).startLayout);
  }
  return starts.join('|');
}

async function reads(rules, cases) {
  for (const [text, levels] of cases) assert.equal(await levelsOf(rules, text), levels, text);
}

async function refuses(rules, cases) {
  for (const [layout, message] of cases) {
    await assert.rejects(createGame(rules, { layout }), { code: 'layout', message }, layout);
  }
}

const TWO = 'x../...|.x./...';
const [DEAL, OTHER] = await Promise.all(
  ['a', 'b'].map(
    async (seed) => (await createGame(klondike, { seed, guarantee: 'none' })).startLayout,
  ),
);

describe('levels without a blank line between them', () => {
  it('are parted by headings that count up, or by being one to a line', () =>
    reads(mines, [
      ['# Level 1\nx..\n...\n# Level 2\n.x.\n...', TWO],
      ['Livello 1\nx..\n...\nLivello 2\n.x.\n...', TWO],
      ['#1\nx..\n# a note\n...\n#2\n.x.\n...', TWO],
      ['// Level 1\nx..\n...\n// Level 2\n.x.\n...', TWO],
      ['1.\nx..\n...\n2.\n.x.\n...', TWO],
      ['x../...\n.x./...', TWO],
      ['# Easy\nx.\n..\n# Hard\n.x.\n...', 'x./..|.x./...'],
    ]));

  it('are not made of a board with notes, or one that is wrapped', () =>
    reads(mines, [
      ['# row 1\nx..\n# row 2\n.x.', 'x../.x.'],
      ['# Mine\nx..\n...\n# the lower half\n.x.\n...', 'x../.../.x./...'],
      ['x../.../\n.x./...', 'x../.../.x./...'],
    ]));

  it('get a message where they could be one board', () =>
    refuses(mines, [['# Easy\nx..\n...\n# Hard\n.x.\n...', /^Line 4, "# Hard", may or may not/]]));

  it('are whole Klondike deals, unless the author asks for two decks', async () => {
    const wrapped = (deal) => deal.replace(/(\S+ ){13}/g, '$&\n');
    for (const text of [`${DEAL}\n${OTHER}`, `# A\n${wrapped(DEAL)}\n# B\n${wrapped(OTHER)}`]) {
      assert.equal(await levelsOf(klondike, text), `${DEAL}|${OTHER}`);
      assert.equal(await levelsOf(klondike, text, { decks: 2 }), `${DEAL} ${OTHER}`);
    }
    await refuses(klondike, [[`${DEAL.slice(3)}\n${OTHER}`, /^Level 1, from line 1: .*51 cards/]]);
  });
});

describe('a line that could be a row', () => {
  it('is not dropped as a title', async () => {
    await refuses(bubbles, [
      ['rr11\n1122\n112', /^Line 1, "rr11", could be a title or a row/],
      ['r r 1 1\n1 1 2', /^Line 1/],
      ['00112233\nRRGGBBY', /^Line 2/],
      ['0011\n112\n\nRRGG\nBBY', /^Level 2: Line 4/],
      ['001 Easy\n0011\n112', /^Line 1/],
    ]);
    await refuses(mines, [['mm1mm\n..x..', /^Line 1, "mm1mm"/]]);
  });

  it('is not dropped as a comment', () =>
    refuses(mines, [
      ['x . .\n# x .\n. . x', /^Line 2, "# x .", has a "#" where a cell could be/],
      ['x . #\n. x #', /^Line 1/],
    ]));

  it('is not played as a level if it counts as titles do', () =>
    refuses(bubbles, [
      ['01\n\n00112233', /Line 1, "01", could be a title or a row/],
      ['1-1\n0011\n112\n\n1-2\n1122\n223', /Line 1, "1-1"/],
    ]));

  it('is a row if nothing speaks against it', () =>
    reads(bubbles, [
      ['1-1\n0011', '1.1/0011'],
      ['11\n\n00112233', '11|00112233'],
      ['01/\n\n00112233', '01|00112233'],
      ['01|02', '01|02'],
    ]));
});

describe('titles and comments', () => {
  it('may be numbers', async () => {
    for (const title of ['1.', '01', '1-1', '1)', '001 Easy', '// Level 1']) {
      await reads(mines, [
        [`${title}\nx....`, 'x....'],
        [`${title}\n\nx....`, 'x....'],
      ]);
      await reads(bubbles, [[`${title}\n00112233`, '00112233']]);
      await reads(klondike, [[`${title}\n${DEAL}`, DEAL]]);
    }
  });

  it('may be as wide as the board', async () => {
    for (const title of ['Hard', 'easy', 'EASY', 'lvl1', 'by me', 'ниво', '# x...']) {
      await reads(mines, [[`${title}\nx...\n....`, 'x.../....']]);
    }
    await reads(mines, [['# 1\nx .  # 1\n. .  # 2', 'x./..']]);
  });
});

describe('a grid', () => {
  it('from a spreadsheet keeps its empty cells', async () => {
    for (const sign of '\t,;') {
      const saved = (cases) => cases.map(([text, levels]) => [text.replaceAll(',', sign), levels]);
      await reads(
        mines,
        saved([
          ['x,,,T\n,x,T,', 'x..T/.xT.'],
          ['x,,\n,,\n,,T', 'x../.../..T'],
          ['My board,,\n,,\nx,,\n,,T', 'x../..T'],
          ['Level 1,,\nx,,\n,,T\n,,\nLevel 2,,\n,x,\nT,,', 'x../..T|.x./T..'],
          [',x,.,.\n,.,.,.\n,,,\n,.,x,.\n,.,.,.', TWO],
        ]),
      );
      await reads(bubbles, saved([['0,,,1\n1,,2,', '0..1/1.2']]));
    }
    await reads(mines, [
      ['"x",""\r\n"","T"', 'x./.T'],
      ['x\t\t\tT\n\tx\tT', 'x..T/.xT.'],
    ]);
  });

  it('comes back from any CSV file', () => {
    const row = fc.array(fc.constantFrom(...'x..T'), { minLength: 4, maxLength: 4 });
    return check(
      fc.asyncProperty(fc.array(row, { maxLength: 5 }), async (rest) => {
        const rows = [[...'x.xT'], ...rest];
        const text = rows.map((cells) => cells.join().replaceAll('.', '')).join('\r\n');
        await reads(mines, [[text, rows.map((cells) => cells.join('')).join('/')]]);
      }),
    );
  });

  it('may be indented or spaced with tabs', async () => {
    await reads(mines, [
      ['\tx\t.\n\t.\t.', 'x./..'],
      ['x\t\tT\nT\t\tx', 'xT/Tx'],
    ]);
    await reads(bubbles, [
      ['0\t0\t1\n\t1\t2', '001/12'],
      ['0\t\t0\t\t1\n\t1\t\t2\t', '001/12'],
    ]);
  });

  it('may come in a Markdown code fence', () => reads(mines, [['```text\nx.\n..\n```', 'x./..']]));

  it('may be typed in full width, or hold characters that do not show', () =>
    reads(mines, [
      ['ｘｏｏ\n．．．', 'xoo/...'],
      ['x\0.\0\r\0\n\0.\u200b.\u00ad', 'x./..'],
    ]));
});

it('what is no layout text gets a message that points to the builder', async () => {
  for (const rules of [mines, klondike, bubbles]) {
    await refuses(rules, [
      ['4\x1e\x01\x0c\x1f\x03\x08\x01\n\n00\n\n\x05', /binary file, not layout text.*builder/],
      ['https://example.org/#/board?b=52&m=g1', /not layout text.*builder/],
      ['9x9:3,0,m052b', /not layout text.*builder/],
    ]);
  }
});

describe('a bad level among good ones', () => {
  const layout = 'x..|x.9|.x.|..9';

  it('is left out, the others keep their numbers, and the author is told once', async () => {
    const tab = await visit({ layout }).settled();
    await tab.clear();
    await tab.press('new');
    assert.deepEqual([tab.game.startLayout, tab.game.result.level], ['.x.', 3]);
    await tab.clear();
    assert.equal(tab.series.hasNextLevel, false);
    assert.deepEqual(
      tab.warnings.map(({ code, attribute }) => [code, attribute]),
      [['layout', 'layout']],
    );
    assert.match(tab.warnings[0].message, /Level 2, .*"9".* It and 1 more are left out/);
    assert.equal((await verify(tab.game.save(), { layout, level: 3 })).status, 'won');
  });

  it('may be the first', async () => {
    const tab = await visit({ layout: 'x.9|x..' }).settled();
    assert.equal(tab.game.result.level, 2);
  });

  it('is an error if it is the one that the author names', async () => {
    const tab = await visit({ layout, level: 2 }).settled();
    assert.match(tab.session.phase.error.message, /Level 2/);
    await assert.rejects(createGame(mines, { layout, level: 4 }), /Level 4/);
  });

  it('is an error to a program that names no level', () => refuses(mines, [[layout, /^Level 2/]]));
});

it('a text of endless lines is refused', () =>
  assert.rejects(createGame(mines, { layout: 'x\n'.repeat(200_001) }), { code: 'limit' }));

it('levels are checked once, however many are dealt', async () => {
  let checks = 0;
  const counting = { ...mines, author: (...given) => (checks++, mines.author(...given)) };
  assert.equal(await levelsOf(counting, 'x..|.x.|..x'), 'x..|.x.|..x');
  assert.equal(checks, 3);
});
