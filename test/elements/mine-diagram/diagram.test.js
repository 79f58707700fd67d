import { expect, fixture } from '@open-wc/testing';
import '../../../src/elements/mine-diagram/index.ts';
import '../../../src/locales/it.ts';
import { expectAccessible, find, findAll, listen, part, THEMES } from '../../support/elements.js';

const diagram = (attributes) => fixture(`<mine-diagram ${attributes}></mine-diagram>`);
const description = (element) => part(element, 'frame').getAttribute('aria-label');
const MARKED = 'layout="###F/121*" highlight="1,1" labels="1,1=A 2,2=B" move="open 1,2"';

describe('a mine diagram', () => {
  it('draws each cell with the parts of the game, and has no tab stop', async () => {
    const element = await diagram('layout="#F?/0*3" highlight="1,1" labels="2,3=A"');
    expect(
      findAll(element, '[part~=cell]').map((cell) => [...cell.part].slice(3).join(' ')),
    ).to.deep.equal([
      'covered ringed',
      'covered flag',
      'covered mark',
      'open count-0',
      'mine',
      'open count-3 labelled',
    ]);
    expect(getComputedStyle(part(element, 'labelled'), '::after').content).to.match(
      /"A"|data-label/,
    );
    expect(find(element, '[tabindex]')).to.equal(null);
  });

  it('describes its rows, marks and move', async () => {
    expect(description(await diagram(MARKED))).to.equal(
      'Minesweeper diagram, 2 by 4. Row 1: covered × 3, flag. Row 2: 1, 2, 1, mine. ' +
        'Row 1, column 1: covered, ringed, labelled A. Row 2, column 2: 2, labelled B. ' +
        'Move: open row 1, column 2.',
    );
  });

  it("is described in the page's language", async () => {
    expect(description(await diagram('layout="#1" lang="it"'))).to.contain('Riga 1: coperta, 1.');
  });

  it('draws each move in its own way', async () => {
    const element = await diagram('layout="#*/11"');
    for (const [move, token] of [
      ['open 1,1', 'covered'],
      ['flag 1,1', 'flag'],
      ['mark 1,1', 'mark'],
      ['open 1,2', 'exploded'],
      ['chord 2,1', 'count-1'],
    ]) {
      element.move = move;
      await element.updateComplete;
      const [target, ...others] = findAll(element, '[part~=move]');
      expect(others).to.deep.equal([]);
      expect([...target.part]).to.contain(move.split(' ')[0]);
      expect([...target.parentElement.part]).to.contain(token);
    }
  });

  for (const width of [60, 320, 900]) {
    it(`fills ${width} px with square cells`, async () => {
      const element = await diagram(`layout="#####/11211" style="width: ${width}px"`);
      const cell = part(element, 'cell').getBoundingClientRect();
      expect(part(element, 'board').offsetWidth).to.be.within(width - 6, width);
      expect(cell.width).to.be.closeTo(cell.height, 0.1);
    });
  }

  it('sits in a sentence', async () => {
    const sentence = await fixture('<p>See <mine-diagram layout="###/121"></mine-diagram>.</p>');
    await sentence.firstElementChild.updateComplete;
    expect(sentence.offsetHeight).to.be.within(24, 42);
  });

  it('names a fault in place of the picture', async () => {
    const element = await diagram('layout="##" move="open 3,3"');
    expect(part(element, 'error').textContent).to.contain('not in this position');
  });

  it('says how cells and rows are written', async () => {
    for (const [attributes, advice] of [
      ['layout="####/1111" highlight="4,1"', 'The row comes first'],
      ['layout="###\\121"', 'Put / between rows'],
      ['layout="##" alt=“Two cells”', 'straight quotes'],
    ]) {
      expect(part(await diagram(attributes), 'error').textContent).to.contain(advice);
    }
  });

  it('is drawn in spite of a bad theme, which it reports', async () => {
    const element = await diagram('layout="##"');
    const events = listen(element);
    element.theme = 'plaid';
    await element.updateComplete;
    expect(findAll(element, '.auto [part~=cell]')).to.have.length(2);
    expect(events.of('game-error')[0].attribute).to.equal('theme');
  });

  it('hides none of the post when it is left unclosed', async () => {
    const post = await fixture('<div>See <mine-diagram layout="###/121"/> <b>the rest</b></div>');
    await post.querySelector('mine-diagram').updateComplete;
    expect(post.querySelector('b').checkVisibility()).to.equal(true);
  });

  it('forgets a property when its attribute is removed, as Vue expects', async () => {
    const element = await diagram('layout="##"');
    element.move = 0;
    element.removeAttribute('move');
    expect(element.move).to.equal(null);
  });

  for (const theme of THEMES) {
    it(`passes axe as ${theme}`, async () =>
      expectAccessible(await diagram(`${MARKED} theme="${theme}"`)));
  }
});
