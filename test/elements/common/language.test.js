import { expect, fixture, nextFrame } from '@open-wc/testing';
import { addLocale, MineField } from '../../../src/index.ts';
import { localeRegistry } from '../../../src/locales/registry.ts';
import '../../support/languages.js';
import { find, findAll, mount, part, spoken, textOf, until } from '../../support/elements.js';
import { playAll, PUZZLE, SOLUTION } from '../../support/puzzles.js';

/** The only move is the jack's. */
const JACK = 't1: (TH) JH; t2: (JS) QS; t3: (KS KH) QH; foundations: 9H TS KD KC';

async function undoLabel(game) {
  await nextFrame();
  await game.updateComplete;
  return `${part(game, 'frame').lang} ${part(game, 'undo').title}`;
}

/** Where on the screen each character of a match stands. */
function leftsOf({ firstChild: text }, pattern) {
  const { 0: found, index } = pattern.exec(text.data);
  return [...found].map((_, i) => {
    const range = new Range();
    range.setStart(text, index + i);
    range.setEnd(text, index + i + 1);
    return range.getBoundingClientRect().left;
  });
}

describe('the language', () => {
  it('comes from the nearest lang, by its first part, and is English for any other', async () => {
    const game = await mount('<div lang="it"><mine-field></mine-field></div>');
    expect(await undoLabel(game)).to.equal('it Annulla');
    game.parentElement.lang = 'PT-br';
    expect(await undoLabel(game)).to.equal('pt-br Desfazer');
    game.lang = 'fi';
    expect(await undoLabel(game)).to.equal('en Undo');
  });

  it('is inherited through a shadow root', async () => {
    const holder = await fixture('<div lang="pt"></div>');
    const game = document.createElement('mine-field');
    holder.attachShadow({ mode: 'open' }).append(game);
    expect(await undoLabel(game)).to.equal('pt Desfazer');
  });

  it("counts in the language's own plural forms", async () => {
    const game = await mount(`<mine-field lang="sr" layout="${PUZZLE}"></mine-field>`);
    game.messages = { moves: { one: 'one', few: 'few: {count}', other: 'other' } };
    await playAll(game, SOLUTION);
    expect(await spoken(game)).to.contain('few: 3');
  });

  for (const [lang, forms] of [
    ['pl', 'one few many'],
    ['pt-BR', 'one other other'],
  ]) {
    it(`speaks and counts by the page's own tag: ${lang}`, async () => {
      const game = await mount(`<mine-field lang="${lang}" seed="a"></mine-field>`);
      game.messages = { moves: { one: 'one', few: 'few', many: 'many', other: 'other' } };
      const said = [];
      for (const moves of [1, 1, 3]) {
        for (let left = moves; left > 0; left--) await game.play('mark 1,1');
        await game.end();
        said.push(/one|few|many|other/.exec(await spoken(game))[0]);
        await game.undo();
      }
      expect([part(game, 'frame').lang, said.join(' ')]).to.deep.equal([lang.toLowerCase(), forms]);
    });
  }

  it('can be added for a tag with subtags, over the plain language', async () => {
    const game = await mount('<mine-field lang="nl-Latn-BE"></mine-field>');
    addLocale('nl', { undo: 'Terug', new: 'Opnieuw' });
    MineField.addLocale('nl_LATN', { undo: 'Ongedaan' });
    expect(await undoLabel(game)).to.equal('nl-latn-be Ongedaan');
    expect(part(game, 'new').title).to.equal('Opnieuw');
  });

  it('is English for a tag that is no language', async () => {
    const game = await mount('<mine-field lang="{{ lang }}" seed="daily"></mine-field>');
    game.messages = { won: 'Yes' };
    expect(await undoLabel(game)).to.equal('en Undo');
  });

  it("runs text and controls from the right in the page's digits, and leaves the board", async () => {
    const game = await mount('<mine-field lang="ar-EG"></mine-field>');
    const leftOf = (name) => part(game, name).getBoundingClientRect().left;
    expect(leftOf('new')).to.be.above(leftOf('menu'));
    expect(leftOf('column-1')).to.be.below(leftOf('column-2'));
    expect(textOf(part(game, 'counter'))).to.contain('١٠');
  });

  it('keeps the minus before a score in Arabic', async () => {
    const game = await mount(
      '<klondike-table lang="ar" scoring="vegas" seed="a"></klondike-table>',
    );
    const [minus, five, two] = leftsOf(part(game, 'counter').querySelector('b'), /-[5٥][2٢]/);
    expect(five).to.be.below(two);
    // The sign leads: on the left of Western digits, and on the right of Arabic ones.
    expect(minus < five).to.equal(textOf(part(game, 'counter')).includes('5'));
  });

  it('writes a pattern in Arabic in the order of the board', async () => {
    const game = await mount('<mine-field lang="ar" layout="x.x/ooo"></mine-field>');
    const note = part(game, 'note').querySelector('p');
    const { locales } = localeRegistry();
    note.textContent = locales.get('ar')['mines.step.pattern'].replace('{pattern}', '1-2');
    const [one, , two] = leftsOf(note, /1-2/);
    expect(one).to.be.below(two);
  });

  for (const [lang, column] of Object.entries({ de: 6, 'en-US': 0, 'ar-EG': 1 })) {
    it(`begins the calendar's week as ${lang} does`, async function () {
      if (!('getWeekInfo' in Intl.Locale.prototype)) this.skip();
      const game = await mount(`<mine-field lang="${lang}" seed="daily" persist></mine-field>`);
      part(game, 'menu').click();
      await until(() => find(game, '.calendar'));
      const cells = findAll(game, '.days > *');
      const sunday = cells.findIndex(({ dataset }) => new Date(dataset.day).getUTCDay() === 0);
      const name = new Date('2024-01-07T12:00').toLocaleDateString(lang, { weekday: 'narrow' });
      expect([sunday % 7, textOf(cells[column])]).to.deep.equal([column, name]);
    });
  }

  for (const [lang, hint] of Object.entries({
    de: 'Lege den Herz-Buben aus Spalte 1 in Spalte 2.',
    es: 'Mueve la jota de corazones de la columna 1 a la columna 2.',
    fr: 'Déplacez le valet de cœur de la colonne 1 vers la colonne 2.',
    sr: 'Premesti kartu žandar herc iz kolone 1 u kolonu 2.',
    zh: '把红桃J从第1列移到第2列。',
    'zh-Hant': '把紅心J從第1行移到第2行。',
    zh_TW: '把紅心J從第1行移到第2行。',
    'ar-EG': 'انقل ولد الكبة من العمود ١ إلى العمود ٢.',
  })) {
    it(`puts a hint together as a sentence: ${lang}`, async () => {
      const game = await mount(`<klondike-table lang="${lang}" layout="${JACK}"></klondike-table>`);
      await game.hint();
      expect(await spoken(game)).to.contain(hint);
    });
  }

  it('sets no dot among Arabic digits, where it would read as a zero', async () => {
    const game = await mount(`<mine-field lang="ar-EG" layout="${PUZZLE}"></mine-field>`);
    await playAll(game, SOLUTION);
    await game.updateComplete;
    expect(textOf(part(game, 'won'))).to.contain('، ٣ حركات');
  });

  it('gives way to messages, which stay text', async () => {
    const game = await mount(`<mine-field lang="it" layout="${PUZZLE}"></mine-field>`);
    game.messages = { won: '<img src=x>' };
    await playAll(game, SOLUTION);
    await game.updateComplete;
    expect(part(game, 'won').textContent).to.contain('<img src=x>');
    expect(await undoLabel(game)).to.equal('it Annulla');
  });
});
