import { expect, fixture, nextFrame } from '@open-wc/testing';
import '../../../src/index.ts';
import { mount, part, spoken } from '../../support/elements.js';
import { playAll, PUZZLE, SOLUTION } from '../../support/puzzles.js';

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
    expect(await undoLabel(game)).to.equal('pt Desfazer');
    game.lang = 'de';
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

  it('gives way to messages, which stay text', async () => {
    const game = await mount(`<mine-field lang="it" layout="${PUZZLE}"></mine-field>`);
    game.messages = { won: '<img src=x>' };
    await playAll(game, SOLUTION);
    await game.updateComplete;
    expect(part(game, 'won').textContent).to.contain('<img src=x>');
    expect(await undoLabel(game)).to.equal('it Annulla');
  });
});
