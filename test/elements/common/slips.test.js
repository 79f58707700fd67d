import { expect, fixture } from '@open-wc/testing';
import '../../../src/index.ts';
import { find, listen, mount, part, textOf } from '../../support/elements.js';

const events = listen(document);
beforeEach(() => events.splice(0));
const messages = () => events.of('game-error').map(({ message }) => message);

describe('an author’s slip', () => {
  it('in the name of an attribute is told, with the likely name', async () => {
    await mount(
      '<mine-field timelimit="60" dificulty="easy" sede="a" wontext="Hi" seed="dayly"></mine-field>',
    );
    expect(messages().map((message) => /mean "(.*)"/.exec(message)[1])).to.deep.equal([
      'time-limit',
      'difficulty',
      'seed',
      'won-text',
      'daily',
    ]);
  });

  it('is not seen in the attributes of HTML and of other tools', async () => {
    const others =
      'id=a class=a part=a slot=a role=group title=a style data-seed=a aria-label=a x-data :rows=a @click=a hx-get=a ng-if=a _ngcontent-a v-cloak key=a ref=a';
    await mount(`<bubble-grid ${others}></bubble-grid><mine-field ${others}></mine-field>`);
    expect(messages()).to.deep.equal([]);
  });

  it('in one word of controls leaves the others in force', async () => {
    const game = await mount('<mine-field controls="undo restrat"></mine-field>');
    expect([Boolean(part(game, 'undo')), part(game, 'hint')]).to.deep.equal([true, null]);
    expect(messages().join()).to.contain('"restrat"');
  });

  it('is no slip where a time limit is written as a clock or in words', async () => {
    for (const limit of ['2:00', '0:02:00', '2 min', '2 Minutes', '120s', '1 min 60 sec']) {
      const game = await mount(`<mine-field time-limit="${limit}"></mine-field>`);
      expect(textOf(part(game, 'timer')), limit).to.equal('Time 02:00');
    }
    for (const limit of ['2.5', '1 2 min', '2:7', 'soon']) {
      const game = await mount(`<mine-field time-limit="${limit}"></mine-field>`);
      expect(textOf(part(game, 'error')), limit).to.contain('number of seconds');
    }
  });

  it('of a diagram that closes itself lets the sentence read on', async () => {
    const holder = await fixture('<div></div>');
    holder.innerHTML = '<p>It goes <mine-diagram layout="###/121" /> and on.</p>';
    const diagram = holder.querySelector('mine-diagram');
    await diagram.updateComplete;
    const range = new Range();
    range.selectNode(diagram.firstChild);
    const [picture, rest] = [find(diagram, '.frame'), range].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(rest.left).to.be.at.least(picture.right);
    expect(rest.top).to.be.within(picture.top, picture.bottom);
  });
});
