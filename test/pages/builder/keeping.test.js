import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { createGame, mines } from '../../../src/engine/index.ts';
import { dataBeside } from '../../support/data.js';
import { copyBy, usePages } from '../../support/pages.js';
import { choose, fill, layout, openBuilder, paint, press, shows, snippet } from './author.js';

const pages = usePages();
const address = () => `${pages.site.origin}/demo/builder.html`;
const linkTo = (text) => `${address()}#draft=${deflateSync(text).toString('base64url')}`;

const draftWith = (values, rest) =>
  JSON.stringify({
    ...{ version: 1, want: 'puzzle', game: 'mine-field', styles: {}, host: 'html', addresses: {} },
    sheets: {
      'puzzle mine-field': {
        ...{ values, current: 0, notes: {}, isWatching: false },
        levels: [{ title: '', layout: 'o.x', highlight: '', labels: '' }],
      },
    },
    ...rest,
  });

describe('a draft', () => {
  it('survives a reload, a way Back and a second tab', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Bubbles');
    await press(page, 'Add a level');
    await paint(page, 'Green', '2,2');
    await fill(page, 'won-text', 'Plum');
    const made = await snippet(page);
    await page.reload();
    assert.equal(await snippet(page), made);
    await page.getByRole('link', { name: 'Daily', exact: true }).click();
    await page.waitForURL('**/daily.html');
    await page.goBack();
    assert.equal(await snippet(page), made);
    assert.equal(await page.inputValue('#won-text'), 'Plum');

    const other = await page.context().newPage();
    await other.goto(address());
    await fill(other, 'shots', '9');
    await shows(page, '#snippet', 'shots="9"');
  });

  it('says so when the browser cannot keep it', async () => {
    const init = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    };
    const page = await openBuilder(pages, 'A puzzle', 'Bubbles', { init });
    await shows(page, '.toolbar', 'cannot keep your draft');
  });

  it('goes to someone else as a link, and their own work stays within reach through reloads', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await fill(page, 'won-text', 'Plum é 😀');
    const link = await copyBy(page.getByRole('button', { name: 'Share draft' }));
    const friend = await pages.visit(link);
    await shows(friend, '.notice p', 'Opened');
    assert.equal(await snippet(friend), await snippet(page));

    await fill(friend, 'won-text', 'Pears and quinces');
    await friend.reload();
    await friend.goto(link);
    await shows(friend, '.notice p', 'What it has replaced is under “Earlier drafts”.');
    await friend.reload();
    await press(friend, 'Undo');
    assert.match(await snippet(friend), /Pear/);
    await press(friend, 'Start over');
    await friend.reload();
    await press(friend, 'Earlier drafts');
    await friend.getByRole('listitem').filter({ hasText: 'Plum' }).getByText('Go back').click();
    assert.equal(await snippet(friend), await snippet(page));
  });

  it('is left as it was by a link that is cut, wrong or huge', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await fill(page, 'layout', 'x.o');
    for (const [link, message] of [
      [linkTo(draftWith({})).slice(0, -9), 'damaged'],
      [linkTo(' '.repeat(20_000_000)), 'too much'],
      [linkTo(draftWith({ theme: 5 })), 'damaged'],
      [`${address()}#draft=${'A'.repeat(300_000)}`, 'too much'],
      [linkTo(draftWith({}, { game: 'constructor' })), 'damaged'],
    ]) {
      await page.goto(link);
      await shows(page, '.notice p', message);
      assert.equal(await layout(page), 'x.o');
    }
  });

  it('takes only text from a link, and fetches nothing unasked', async () => {
    const markup = '</style><img src=x>';
    const rest = {
      addresses: { 'pastimes.js': '/theirs.js' },
      styles: { '--pastimes-accent': markup, '--pastimes-font': markup, position: 'fixed' },
    };
    const values = { 'won-text': markup, onclick: 'x()', src: '/theirs.txt' };
    const page = await pages.visit(linkTo(draftWith(values, rest)));
    await shows(page, '.offer', 'fetches files');
    assert.ok(!pages.site.requests.includes('/theirs.txt'));
    await press(page, 'Open it');
    assert.match(
      await snippet(page),
      /^(<script src="pastimes\/[^"]+"( async)?><\/script>\n)+<mine-field src="[^"]+" won-text="[^<"]+">/,
    );
    assert.equal(await page.locator('img').count(), 0);
  });
});

// Release 3's own builder made this data. It is a promise to authors: add to it, and never rewrite it.
describe('a draft of release 3', () => {
  /** The game's attributes and the custom properties, without the scripts around them. */
  const contentOf = (page, text) =>
    page.evaluate((text) => {
      const { body } = new DOMParser().parseFromString(text, 'text/html');
      const [{ localName, attributes }] = body.querySelectorAll(':not(script, style)');
      const pairs = [...attributes].map(({ name, value }) => `${name}=${value}`);
      const own = pairs.filter((pair) => !pair.startsWith('class='));
      return [localName, own.sort(), text.match(/--pastimes-[\w-]+: *[^;]+/g)];
    }, text);

  for (const { name, storage, fragment, snippet: made } of dataBeside(import.meta)('drafts-3')) {
    it(`opens whole from the browser's storage and from a link: ${name}`, async () => {
      const page = await pages.open('');
      await page.evaluate((items) => void Object.assign(localStorage, items), storage);
      await page.goto(address());
      const friend = await pages.visit(address() + fragment);
      await shows(friend, '.notice p', 'Opened');
      for (const each of [page, friend])
        assert.deepEqual(await contentOf(each, await snippet(each)), await contentOf(each, made));
    });
  }
});

describe('what an author already has', () => {
  it('opens from a picked, dropped or pasted level file, and saves as one', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    const buffer = Buffer.from('\ufeff# One\r\nx..\r\n..o\r\n\r\n# Two\r\nx.\r\n.9\r\n', 'utf16le');
    await page
      .getByLabel('Load a level file')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
    await shows(page, '.levels li:nth-child(2)', /Two\s+Not playable/);

    const dataTransfer = await page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File(['ox.'], 'b.txt'));
      return data;
    });
    await page.dispatchEvent('.step', 'drop', { dataTransfer });
    await shows(page, '.verdict', 'Level 3');
    await page.evaluate(() => navigator.clipboard.writeText('.xo'));
    await page.keyboard.press('Control+v');
    await shows(page, '.verdict', 'Level 4');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Save as a level file'),
    ]);
    assert.match(
      readFileSync(await download.path(), 'utf8'),
      /^# One\nx\.\.[\n/]\.\.o\n\n# Two\n[^]*ox\.\n[^]*\.xo\n$/,
    );
  });

  it('opens a pasted record as a replay, and names what it cannot read', async () => {
    const game = await createGame(mines, { layout: '.x.x./ooooo' });
    await game.play('open 1,1');
    const page = await openBuilder(pages);
    await choose(page, 'A game', 'Bubbles');
    await fill(page, 'pasted', 'Dear reader, hello');
    await press(page, 'Open');
    await page.locator('.notice .fault').waitFor();
    assert.equal(await page.inputValue('#pasted'), 'Dear reader, hello');
    await fill(page, 'pasted', game.save());
    await press(page, 'Open');
    await shows(page, '#snippet', `<mine-field replay="${game.save()}"`);
  });
});
