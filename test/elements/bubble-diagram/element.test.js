import { expect, fixture } from '@open-wc/testing';
import '../../../src/elements/bubble-diagram/index.ts';
import { bubbles, createGame } from '../../../src/engine/index.ts';
import '../../../src/locales/it.ts';
import { expectAccessible, find, findAll, part, textOf, THEMES } from '../../support/elements.js';

async function draw(attributes, around = (markup) => markup) {
  const holder = await fixture('<div></div>');
  holder.innerHTML = around(`<bubble-diagram ${attributes}></bubble-diagram>`);
  const diagram = holder.querySelector('bubble-diagram');
  await diagram.updateComplete;
  return diagram;
}

const description = (diagram) => part(diagram, 'frame').getAttribute('aria-label');
const boxOf = (element) => element.getBoundingClientRect();
const cell = (diagram, row, column) => find(diagram, `[part~=row-${row}][part~=column-${column}]`);
const rowsOf = (diagram) => findAll(diagram, '[part~=column-1]').length;

function expectOver(element, other) {
  const [one, two] = [element, other].map(boxOf);
  expect(one.x + one.width / 2).to.be.closeTo(two.x + two.width / 2, 1.5);
  expect(one.y + one.height / 2).to.be.closeTo(two.y + two.height / 2, 1.5);
}

describe('<bubble-diagram>', () => {
  it('draws floating bubbles, a single one and an empty board', async () => {
    for (const [layout, count] of Object.entries({ '..../.1.': 1, 4: 1, '.../..': 0 })) {
      expect(findAll(await draw(`layout="${layout}"`), '[part~=bubble]')).to.have.length(count);
    }
    expect(description(await draw('layout="..."'))).to.contain('There are no bubbles.');
  });

  it('ends with the last row that is written, marked or played on, unless rows says', async () => {
    const heights = { '': 2, 'highlight="3,1"': 3, 'move="place 4,1"': 4, 'rows="6"': 6 };
    for (const [more, rows] of Object.entries(heights)) {
      expect(rowsOf(await draw(`layout="001/.." ${more}`)), more).to.equal(rows);
    }
  });

  it('rings and labels cells, free ones too', async () => {
    const diagram = await draw('layout="00.1" highlight="1,3" labels="1,4=A"');
    expectOver(part(diagram, 'highlight'), cell(diagram, 1, 3));
    expectOver(part(diagram, 'label'), cell(diagram, 1, 4));
    expect(textOf(part(diagram, 'label'))).to.equal('A');
    diagram.highlight = null;
    await diagram.updateComplete;
    expect(part(diagram, 'highlight')).to.equal(null);
  });

  it('lands a shot where a game with the same rows does', async () => {
    const layout = '00....44/2......';
    for (const move of ['shoot -10', 'shoot 52.5', 'shoot -85']) {
      const game = await createGame(bubbles, { layout, queue: '7' });
      await game.play(move);
      const row = game.state.rows.findIndex((text) => text.includes('7'));
      const column = game.state.rows[row].indexOf('7');
      const diagram = await draw(`layout="${layout}" rows="12" move="${move}"`);
      expectOver(find(diagram, '[part~=guide] circle'), cell(diagram, row + 1, column + 1));
    }
  });

  it('describes its rows, marks and move, in the language of the page', async () => {
    const diagram = await draw('layout="00.1" highlight="1,1" move="shoot 0"');
    expect(description(diagram)).to.equal(
      'Bubbles diagram. Row 1: 2 blue, 1 free, 1 green. Ring on row 1, column 1: blue. ' +
        'A shot goes straight up. Lands in row 2, column 2.',
    );
    expect(description(await draw('layout="00.1" move="shoot -45" queue="4"'))).to.contain(
      'Bubble to play: red. A shot goes 45° to the left. It bounces once.',
    );
    expect(description(await draw('layout="0." move="place 1,2" lang="it"'))).to.contain(
      'Una bolla va alla riga 1, colonna 2.',
    );
  });

  it('says what is wrong in place of the picture', async () => {
    const faults = {
      'layout="00/00"': 'Row 2 has 2 cells',
      'layout="00" move="swap"': 'write it as in',
      'layout="00" move="shoot 86"': 'from -85 to 85',
      'layout="0" move="shoot 10"': 'at least two columns',
      'layout="00" move="place 1,1"': '1,1 is not free',
      'layout="00" move="place 2,2"': '2,2 is not in this position',
      'layout="00" rows="2" highlight="3,1"': '3,1 is not in this position',
      'layout="00" rows="many"': 'rows',
    };
    for (const [attributes, message] of Object.entries(faults)) {
      expect(textOf(part(await draw(attributes), 'error'))).to.contain(message);
    }
  });

  it('keeps its shape at any width, and fits a line of a sentence', async () => {
    const ratios = [];
    for (const width of [60, 600]) {
      const diagram = await draw(`layout="00.1/2.." move="shoot 9" style="width:${width}px"`);
      const box = boxOf(part(diagram, 'board'));
      expect(box.width).to.equal(width);
      ratios.push(box.height / width);
    }
    expect(ratios[0]).to.be.closeTo(ratios[1], 0.03);
    const inline = await draw('layout="001"', (tag) => `<p style="font-size:16px">A ${tag}.</p>`);
    expect(boxOf(inline).height).to.be.within(16, 26);
  });

  for (const theme of THEMES) {
    it(`passes axe in the ${theme} theme`, async () => {
      const marks = 'highlight="1,1" labels="1,4=A 2,2=B" move="shoot 20" queue="0"';
      await expectAccessible(await draw(`layout="00.1/2.." ${marks} theme="${theme}"`));
    });
  }
});
