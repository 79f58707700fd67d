import { expect, fixture } from '@open-wc/testing';
import '../../../src/elements/klondike-diagram/index.ts';
import '../../../src/locales/it.ts';
import { expectAccessible, find, findAll, part, textOf, THEMES } from '../../support/elements.js';

const FRAGMENT = 'waste: 2C 4C JD 5H; t2: (3) 9D 8S 7H; t5: (AS) 10C; t6:';
const DECK = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));

async function draw(attributes) {
  const diagram = document.createElement('klondike-diagram');
  for (const [name, value] of Object.entries(attributes)) diagram.setAttribute(name, value);
  (await fixture('<div></div>')).append(diagram);
  await diagram.updateComplete;
  return diagram;
}
const pilesOf = (diagram) => findAll(diagram, '[data-pile]').map(({ dataset }) => dataset.pile);
const description = (diagram) => part(diagram, 'frame').getAttribute('aria-label');

function expectWithin({ x, y }, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  expect(x).to.be.within(left - 1, right + 1);
  expect(y).to.be.within(top - 1, bottom + 1);
}

describe('a Klondike diagram', () => {
  it('shows only the piles that it names, and no face of a face-down card', async () => {
    const diagram = await draw({ layout: FRAGMENT });
    expect(pilesOf(diagram)).to.eql(['w', 't2', 't5', 't6']);
    expect(findAll(diagram, '[part~=down]')).to.have.length(4);
    expect(find(diagram, '[data-card=AS]')).to.equal(null);
  });

  it('shows a whole deal of one deck or two', async () => {
    expect(pilesOf(await draw({ layout: DECK.join(' ') }))).to.have.length(13);
    expect(pilesOf(await draw({ layout: [...DECK, ...DECK].join(' ') }))).to.have.length(19);
  });

  it('rings and labels cards, and describes all that it shows', async () => {
    const diagram = await draw({
      layout: FRAGMENT,
      highlight: '9♦',
      labels: '10c=A',
      move: 'T2-T5',
    });
    expect(part(diagram, 'highlight').dataset.card).to.equal('9D');
    expect(textOf(part(diagram, 'label'))).to.equal('A');
    expect(description(diagram)).to.equal(
      'Klondike diagram. The waste: 4 of clubs; jack of diamonds; 5 of hearts. ' +
        'Column 2: 3 face down; 9 of diamonds, highlighted; 8 of spades; 7 of hearts. ' +
        'Column 5: 1 face down; 10 of clubs, labelled A. Column 6: empty. ' +
        'Arrow: the 9 of diamonds, from column 2 to column 5.',
    );
  });

  it('is described in the language of the page', async () => {
    const diagram = await draw({ layout: 't1: (2) QH', lang: 'it' });
    expect(description(diagram)).to.equal(
      'Diagramma del solitario. Colonna 1: carte coperte: 2; donna di cuori.',
    );
  });

  for (const width of [60, 660]) {
    it(`keeps its cards on the table and its arrows on their cards at ${width} px`, async () => {
      const layout = `${FRAGMENT}; stock: (9); foundations: AC 4H`;
      for (const [move, from, to] of [
        ['t2-t5', '[data-card="9D"]', '[data-card=TC]'],
        ['w-f', '[data-card="5H"]', '[data-card="4H"]'],
        ['t5-t6', '[data-card=TC]', '[data-pile=t6] .slot'],
        ['draw', '[data-pile=stock]', '[data-card="5H"]'],
      ]) {
        const diagram = await draw({ layout, move, style: `width:${width}px` });
        const startOf = (path) => path.getPointAtLength(0).matrixTransform(path.getScreenCTM());
        expectWithin(startOf(find(diagram, '.shaft')), find(diagram, from));
        expectWithin(startOf(find(diagram, '.head')), find(diagram, to));
        for (const card of findAll(diagram, ':not(.buried) > .card, .slot')) {
          const { right, bottom } = card.getBoundingClientRect();
          expectWithin({ x: right, y: bottom }, diagram);
        }
      }
    });
  }

  it('names what is wrong in place of the picture', async () => {
    for (const [attributes, message] of [
      [{ layout: 't1: KX' }, /t1: "KX" is not a card/],
      [{ layout: 't1: KS; t2: KS; t3: KS' }, /KS appears more often/],
      [{ layout: 'KS QH' }, /Name the pile/],
      [{ layout: 't1: KS | t1: KH' }, /one position/],
      [{ highlight: 'AS' }, /AS is not in this position/],
      [{ move: 't2-t3' }, /does not name t3/],
      [{ move: 't6-t2' }, /t6 has no face-up card/],
      [{ move: 'up' }, /write it as in/],
    ]) {
      expect(textOf(part(await draw({ layout: FRAGMENT, ...attributes }), 'error'))).to.match(
        message,
      );
    }
  });

  for (const theme of THEMES) {
    it(`passes axe in the ${theme} theme`, async () => {
      const marks = { highlight: '9D', labels: 'TC=A', move: 't2-t5' };
      await expectAccessible(await draw({ layout: FRAGMENT, theme, ...marks }));
    });
  }
});
