import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, mines } from '../../../src/engine/index.ts';
import { DECK, shootMe } from '../../formats/writers.js';
import { usePages } from '../../support/pages.js';
import { fill, layout, openBuilder, paint, press, radio, shows, snippet } from './author.js';

const pages = usePages();

async function open(text, page) {
  page ??= await openBuilder(pages);
  await fill(page, 'pasted', text);
  await press(page, 'Open');
  await page.locator('.notice p, .offer').first().waitFor();
  return page;
}

describe('a pasted snippet', () => {
  it('comes back as it was written, for every host', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await fill(page, 'layout', 'TxTxT/ooooo|x../..o');
    await page.locator('#layout').blur();
    await paint(page, 'Ring', '1,2');
    await fill(page, 'won-text', `"Pie" isn't <b>bold</b> &copy ] [pastimes x] >}} \\ a=“é” &amp;`);
    await fill(page, '--pastimes-accent', 'yellow');
    await fill(page, '--pastimes-font', 'Open Sans, serif');
    for (const host of ['WordPress', 'Hugo', 'Iframe', 'Plain HTML']) {
      await radio(page, 'Where you publish', host);
      const later = await open(await snippet(page));
      assert.equal(await later.innerText('.notice p'), 'Opened the snippet.');
      assert.equal(await snippet(later), await snippet(page));
      assert.equal(await later.locator('.levels li').count(), 2);
      assert.equal(await later.inputValue('[id="--pastimes-on-accent"]'), '');
    }
  });

  it('opens as a game, a daily game, a diagram or a replay', async () => {
    const game = await createGame(mines, { layout: '.x.x./ooooo' });
    await game.play('open 1,1');
    const page = await openBuilder(pages);
    for (const [name, tag, attributes] of [
      ['A game', 'klondike-table', 'draw="1"'],
      ['A daily page', 'bubble-grid', 'seed="daily" persist=""'],
      ['A daily page', 'mine-field', 'seed="daily" layout="# 2027-01-04&#10;Tx./oo."'],
      ['A diagram', 'mine-diagram', 'labels="1,2=A" move="open 1,2" layout="###/121"'],
      ['A replay', 'mine-field', `notes="0: Look | 1: Safe | sure" replay="${game.save()}"`],
    ]) {
      const text = `<${tag} ${attributes}></${tag}>`;
      await open(text, page);
      await shows(page, '#snippet', text);
      assert.ok(await page.getByRole('radio', { name }).isChecked(), name);
    }
    assert.equal(await page.locator('.notes li').count(), 2);
  });

  it('gains no colours from the draft before it', async () => {
    const page = await openBuilder(pages);
    await fill(page, '--pastimes-accent', 'yellow');
    await open('<mine-field rows="5"></mine-field>', page);
    assert.doesNotMatch(await snippet(page), /style|class/);
  });

  it('stays a daily game if it names a level file', async () => {
    const text = '<mine-field seed="daily" schedule="week" src="days.txt"></mine-field>';
    const page = await open(text);
    await press(page, 'Open it');
    await shows(page, '#snippet', text);
  });

  it('has its notes parted as the game parts them, and keeps a lone note whole', async () => {
    const game = await createGame(mines, { layout: '.x.x./ooooo' });
    await game.play('open 1,1');
    const tag = (notes) => `<mine-field notes="${notes}" replay="${game.save()}"></mine-field>`;
    await shows(await open(tag('0: Look, 1: Safe')), '#snippet', tag('0: Look | 1: Safe'));
    const page = await open(tag('0: Look'));
    await page.getByLabel('Your note on the start').fill('Two ways, 1: left');
    await shows(page, '#snippet', tag('0: Two ways, 1: left |'));
  });

  it('is read as people write shortcodes by hand', async () => {
    for (const text of [
      '[pastimes game=mine-field layout="TxTxT/ooooo" persist]Hi[/pastimes]',
      '[pastimes game=”mine-field” layout=”TxTxT/ooooo” won-text=”Hi” persist]',
      '{{< pastimes game="Mine-Field" layout="TxTxT/ooooo" won-text="Hi" persist=true >}}',
    ]) {
      assert.match(
        await snippet(await open(text)),
        /persist="" won-text="Hi" layout="TxTxT\/ooooo"/,
      );
    }
  });

  it('says what it leaves out, runs nothing, and asks before it fetches', async () => {
    const page = await open(
      '<script src="/theirs.js"></script><img src="/theirs.png"><mine-field layout="x.o" onclick="x()">' +
        '<span slot="won">Plum</span></mine-field><bubble-grid></bubble-grid>',
    );
    await shows(
      page,
      '.notice p',
      /first of 2.*Left out: onclick, what stands between.*“\/theirs.js”/,
    );
    assert.match(
      await snippet(page),
      /^<script src="mine-field.js".*<mine-field layout="x.o"><\/mine-field>$/,
    );
    await open('<mine-field src="/theirs.txt"></mine-field>', page);
    await shows(page, '.offer', 'fetches files');
    await press(page, 'Keep my draft as it is');
    await open('<mine-field layout="o.', page);
    await shows(page, '.notice p', 'cut short');
    assert.equal(await layout(page), 'x.o');
    assert.ok(!pages.site.requests.some((path) => path.includes('theirs')));
  });
});

describe('a pasted grid', () => {
  it('says how it has read an empty row and an empty first column', async () => {
    await shows(
      await open('x\to\n\to\n\t\no\tx\no\t'),
      '.notice p',
      'An empty row was read as part of the board.',
    );
    await shows(await open('\tx\t.\t.\n\to\to\tx'), '.notice p', 'read as a margin');
  });
});

describe('pasted Klondike deals', () => {
  it('open from a deal code', async () => {
    assert.match(await snippet(await open('JWCSD-TWKA5')), /<klondike-table deal="JWCSD-TWKA5">/);
  });

  it('come with a word on their draws, if those differ or change the puzzle’s', async () => {
    const [one, other] = [DECK, DECK.toReversed()].map(shootMe);
    const page = await open(`${one} draw 3\n${other} draw 1`);
    await shows(page, '.notice p', /name different draws.*is 3, so 1 of them/);
    await open(`${one} draw 1`, page);
    await shows(page, '.notice p', 'is now 1, for all levels');
  });
});
