import { expect, fixture, nextFrame } from '@open-wc/testing';
import { addLocale, MineField } from '../../../src/index.ts';
import { LANGUAGES } from '../../support/languages.js';
import { findAll, mount, part, settled, spoken, textOf } from '../../support/elements.js';
import { playAll, PUZZLE, SOLUTION, TAGS } from '../../support/puzzles.js';

async function undoLabel(game) {
  await nextFrame();
  await game.updateComplete;
  return `${part(game, 'frame').lang} ${part(game, 'undo').title}`;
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
    ['pl', 'many few many'],
    ['pt-BR', 'one other other'],
    ['pt-PT', 'other other other'],
  ]) {
    it(`speaks and counts by the page's own tag: ${lang}`, async () => {
      const game = await mount(`<mine-field lang="${lang}" seed="a"></mine-field>`);
      game.messages = { moves: { one: 'one', few: 'few', many: 'many', other: 'other' } };
      const said = [];
      for (const moves of [0, 2, 3]) {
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
    addLocale('nl', { undo: 'Terug', redo: 'Opnieuw' });
    MineField.addLocale('nl_LATN', { undo: 'Ongedaan' });
    expect(await undoLabel(game)).to.equal('nl-latn-be Ongedaan');
    expect(part(game, 'redo').title).to.equal('Opnieuw');
  });

  it('is English for a tag that is no language', async () => {
    const game = await mount('<mine-field lang="{{ lang }}" seed="daily"></mine-field>');
    game.messages = { won: 'Yes' };
    expect(await undoLabel(game)).to.equal('en Undo');
  });

  it("runs text and controls from the right in the page's digits, and leaves the board", async () => {
    addLocale('ar', {});
    const game = await mount('<mine-field lang="ar-EG"></mine-field>');
    const leftOf = (name) => part(game, name).getBoundingClientRect().left;
    expect(leftOf('new')).to.be.above(leftOf('menu'));
    expect(leftOf('column-1')).to.be.below(leftOf('column-2'));
    expect(textOf(part(game, 'counter'))).to.contain('١٠');
  });

  for (const tag of TAGS) {
    it(`cuts no label of ${tag} short, and keeps all within the frame`, async () => {
      const game = await mount(
        `<${tag} seed="daily" style="--pastimes-max-width: 1000px"></${tag}>`,
      );
      part(game, 'more').click();
      for (const lang of LANGUAGES) {
        for (const width of [288, 320, 402, 625, 760]) {
          Object.assign(game, { lang }).style.width = `${width}px`;
          await undoLabel(game);
          await settled(game);
          const { left, right } = part(game, 'frame').getBoundingClientRect();
          const faults = findAll(game, ':is(.toolbar, .dateline) :is(button, small, b, span, time)')
            .filter((each) => each.offsetWidth)
            .filter((each) => {
              const box = each.getBoundingClientRect();
              return (
                each.scrollWidth > each.clientWidth + 1 || box.left < left || box.right > right
              );
            });
          expect(faults.map(textOf), `${lang} at ${width}`).to.deep.equal([]);
          expect(part(game, 'toolbar').offsetHeight).to.be.below(96);
        }
      }
    });
  }

  it('gives way to messages, which stay text', async () => {
    const game = await mount(`<mine-field lang="it" layout="${PUZZLE}"></mine-field>`);
    game.messages = { won: '<img src=x>' };
    await playAll(game, SOLUTION);
    await game.updateComplete;
    expect(part(game, 'won').textContent).to.contain('<img src=x>');
    expect(await undoLabel(game)).to.equal('it Annulla');
  });
});
