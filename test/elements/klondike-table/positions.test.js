import { expect } from '@open-wc/testing';
import '../../../src/elements/klondike-table/index.ts';
import {
  expectAccessible,
  find,
  findAll,
  mount,
  part,
  play,
  until,
} from '../../support/elements.js';
import { disagreement } from './driver.js';

const ENDING = 't1: (KS) QH; t2: KH QS; waste: KD; stock: KC; foundations: JH JS QD QC';

describe('a Klondike position', () => {
  it('is drawn and played to a win', async () => {
    const game = await mount(`<klondike-table layout="${ENDING}"></klondike-table>`);
    expect(disagreement(game)).to.equal(null);
    await play(game, 't1-f', 't2-f', 't1-f', 't2-f', 'w-f', 'draw', 'w-f');
    expect(game.status).to.equal('won');
  });

  it('shows and names the marks of its author until the first move', async () => {
    const game = await mount(
      `<klondike-table layout="${ENDING}" highlight="QH KD" labels="QH=A"></klondike-table>`,
    );
    await until(() => part(game, 'label'));
    expect(findAll(game, '[part~=highlight]').map(({ dataset }) => dataset.card)).to.eql([
      'KD',
      'QH',
    ]);
    expect(find(game, '[data-card=QH]').parentElement.getAttribute('aria-label')).to.equal(
      'queen of hearts, highlighted, labelled A',
    );
    expect(getComputedStyle(part(game, 'label')).position).to.equal('absolute');
    await expectAccessible(game);
    await play(game, 'draw');
    expect(findAll(game, '[part~=highlight], [part~=label]')).to.eql([]);
  });
});
