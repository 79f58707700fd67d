import { expect, nextFrame } from '@open-wc/testing';
import '../../../src/index.ts';
import {
  expectAccessible,
  find,
  findAll,
  listen,
  mount,
  part,
  settled,
  spoken,
  textOf,
  THEMES,
  until,
  whenAnimated,
} from '../../support/elements.js';
import { mouse, press } from '../../support/input.js';
import { BLUNDER, playAll, PUZZLE, SOLUTION, TAGS } from '../../support/puzzles.js';

const puzzle = (more = '') => mount(`<mine-field layout="${PUZZLE}" ${more}></mine-field>`);
const buttons = (game, which = '') =>
  findAll(game, `.buttons button:not([part~=flag-mode])${which}`)
    .map((button) => button.part[1])
    .join(' ');
const focusBoard = (game) =>
  find(game, '[role=grid] [tabindex="0"], [role=grid][tabindex="0"]').focus();

/** Waits for the frame that a player would see: the offer to go back is drawn just after a deal. */
async function click(game, target) {
  await whenAnimated(game);
  await settled(game);
  const shown = () => findAll(game, target).find((each) => each.offsetWidth);
  if (!shown()) await click(game, '[part~=menu]');
  await until(shown);
  await mouse.click(shown());
  await game.updateComplete;
  await nextFrame();
}

describe('the toolbar', () => {
  it('enables each button only while it can act', async () => {
    const game = await puzzle('controls="all new restart end redo pause"');
    const enabled = () => game.updateComplete.then(() => buttons(game, ':enabled'));
    expect(await enabled()).to.equal('hint end new menu');
    await game.play(SOLUTION[0]);
    expect(await enabled()).to.equal('undo hint pause restart end new menu');
    await click(game, '[part~=undo]');
    expect(await enabled()).to.equal('redo hint pause restart end new menu');
    await click(game, '[part~=pause]');
    expect(await enabled()).to.equal('pause restart end new menu');
    await click(game, '[part~=paused] button');
    await click(game, '[part~=end]');
    expect(await enabled()).to.equal('undo restart new menu');
  });

  it('shows the usual controls and those that the author names, or all that are allowed if there is no menu', async () => {
    for (const [controls, shown] of [
      ['', 'undo hint new menu'],
      ['none', ''],
      ['Undo, new', 'undo new'],
      ['pause all', 'undo hint pause new menu'],
      ['restart; menu', 'restart menu'],
      ['all –undo -hint -menu', 'redo pause restart end new'],
      ['-end -pause -menu -redo', 'undo hint restart new'],
    ]) {
      expect(buttons(await mount(`<mine-field controls="${controls}"></mine-field>`))).to.equal(
        shown,
      );
    }
    expect(part(await puzzle('controls="all -timer"'), 'timer')).to.equal(null);
  });

  it('offers to take back a new game or a restart over a game in progress, until the next move', async () => {
    const game = await mount('<mine-field seed="a"></mine-field>');
    await game.play((await game.hint()).move);
    const { state } = game;
    for (const name of ['new', 'restart']) {
      await click(game, `[part~=${name}]`);
      await click(game, '[part~=new]');
      expect(game.state).not.to.deep.equal(state);
      await click(game, '[part~=note] button');
      expect(game.state).to.deep.equal(state);
    }
    await click(game, '[part~=new]');
    await game.play((await game.hint()).move);
    await game.updateComplete;
    expect(find(game, '[part~=note] button')).to.equal(null);
  });
});

describe('the offer to take a new game back', () => {
  it('acts once, however often it is pressed', async () => {
    const game = await puzzle();
    await game.play(SOLUTION[0]);
    await click(game, '[part~=restart]');
    const [events, offer] = [listen(game), find(game, '[part~=note] button')];
    offer.click();
    offer.click();
    await game.updateComplete;
    expect(events.map(({ detail }) => detail.moves)).to.deep.equal([1]);
  });
});

describe('the result card', () => {
  it('offers another game even with no controls, and hands the focus back to the board', async () => {
    const game = await puzzle('controls="none"');
    await game.play(BLUNDER);
    await click(game, '[part~=lost] button');
    expect(game.status).to.equal('ready');
    expect(part(game, 'board').matches(':focus-within')).to.equal(true);
  });

  it('keeps a loss readable beside a light accent', async () => {
    const game = await puzzle('style="--pastimes-accent: yellow; --pastimes-on-accent: black"');
    await game.play(BLUNDER);
    await expectAccessible(game);
    game.style.setProperty('--pastimes-danger', 'pink');
    await expectAccessible(game);
  });

  it('is announced with the streak of a daily game, and the wait for the next', async () => {
    const game = await mount('<mine-field seed="daily" persist="spoken"></mine-field>');
    while (game.status !== 'won') await game.play((await game.hint()).move);
    expect(await spoken(game)).to.match(/1\sday\sin\sa\srow\. Next game in/);
    localStorage.clear();
  });

  it('is announced without moving the focus or the page', async () => {
    const game = await puzzle();
    const height = game.offsetHeight;
    focusBoard(game);
    const focused = game.shadowRoot.activeElement;
    await playAll(game, SOLUTION);
    expect(await spoken(game)).to.match(/You won! 00:\d\d\.\d\d, 3 moves/);
    expect(game.shadowRoot.activeElement).to.equal(focused);
    expect(game.offsetHeight).to.equal(height);
  });
});

describe('the author’s text for a win', () => {
  it('waits for the last of their levels, and is spoken with the slot', async () => {
    const game = await mount(
      `<mine-field layout="${PUZZLE}|Tx/oo" won-text="Plum."><p slot="won">Pear.</p></mine-field>`,
    );
    await playAll(game, SOLUTION);
    expect(await spoken(game)).not.to.match(/Plum|Pear/);
    expect([part(game, 'text'), game.firstChild.checkVisibility()]).to.deep.equal([null, false]);
    await game.newGame();
    await game.play('open 1,1');
    expect(await spoken(game)).to.match(/Plum\. Pear\./);
    expect(game.firstChild.checkVisibility()).to.equal(true);
  });
});

describe('shortcuts', () => {
  it('undo, redo, hint and pause', async () => {
    const game = await puzzle();
    const events = listen(game);
    await game.play(SOLUTION[0]);
    focusBoard(game);
    await press('Control+z', 'Control+y', 'Control+z', 'Shift+Control+z', 'h');
    expect(
      events
        .of('game-move')
        .map(({ kind }) => kind)
        .join(' '),
    ).to.equal('play undo redo undo redo');
    await until(() => textOf(part(game, 'note')).includes('safe'));
    await press('p');
    expect(game.status).to.equal('paused');
    await press('Enter');
    expect(game.status).to.equal('playing');
    expect(part(game, 'board').matches(':focus-within')).to.equal(true);
  });

  it('do not exist for what the author left out, though methods work', async () => {
    const game = await puzzle('controls="all -undo"');
    await game.play(SOLUTION[0]);
    const { state } = game;
    focusBoard(game);
    await press('Control+z');
    expect(game.state).to.deep.equal(state);
    expect(await game.undo()).to.equal(true);
  });
});

describe('the clock', () => {
  const { now } = performance;
  let time;
  beforeEach(() => {
    time = 0;
    performance.now = () => time;
  });
  afterEach(() => {
    performance.now = now;
    delete document.hidden;
  });

  function setHidden(value) {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }

  it('runs from the first move to the last, but not in a pause, a hidden tab or the menu', async () => {
    const game = await puzzle();
    const events = listen(game);
    time += 5000;
    await game.play(SOLUTION[0]);
    for (const [stop, go] of [
      [() => game.pause(), () => game.resume()],
      [() => setHidden(true), () => setHidden(false)],
      [() => click(game, '[part~=menu]'), () => click(game, '[part~=close]')],
    ]) {
      time += 21_000;
      await stop();
      time += 500_000;
      await go();
    }
    await playAll(game, SOLUTION.slice(1));
    time += 9000;
    await game.updateComplete;
    expect(events.of('game-win')[0].seconds).to.equal(63);
    expect(textOf(part(game, 'timer'))).to.equal('Time 01:03');
  });
});

describe('the menu', () => {
  const offered = (game) =>
    findAll(game, '.fields [name]')
      .map(({ name }) => name)
      .join(' ');

  async function openMenu(markup) {
    const game = await mount(markup);
    await click(game, '[part~=menu]');
    return game;
  }

  async function choose(game, name, value) {
    const field = find(game, `[name=${name}]`);
    field.value = value;
    field.dispatchEvent(new Event('change'));
    await game.updateComplete;
    await nextFrame();
    return field;
  }

  it('opens on what makes sense now, with the rarer settings one step further in', async () => {
    const game = await openMenu('<mine-field></mine-field>');
    const inSight = () =>
      findAll(game, '.sections :is(button, select, input, summary)')
        .filter((each) => each.checkVisibility())
        .map((each) => each.name || textOf(each))
        .join();
    expect(inSight()).to.equal('Continue,Full screen,difficulty,More settings,Keyboard');
    await click(game, '[part~=more]');
    expect(inSight()).to.contain('theme').and.not.to.contain('Copy');
    await click(game, '.lead button');
    await game.play('open 1,1');
    await click(game, '[part~=menu]');
    expect(inSight()).to.equal(
      'Continue,Restart,Pause,End,Full screen,difficulty,More settings,Keyboard',
    );
  });

  it('leads back into a paused game, and offers no way into one that is over', async () => {
    const game = await openMenu('<mine-field time-limit="60"></mine-field>');
    expect(textOf(find(game, '.lead'))).to.equal('Start');
    await click(game, '.lead button');
    await until(() => game.status === 'ready');
    await game.end();
    await click(game, '[part~=menu]');
    expect(find(game, '.lead')).to.equal(null);
  });

  it('offers only what the author left open', async () => {
    for (const [attributes, names] of [
      ['', 'difficulty rows columns mines guarantee logic marks odds theme sound'],
      ['difficulty="easy" theme="dark" sound="on"', 'guarantee logic marks odds sound'],
      ['rows="5" marks="on"', 'columns mines guarantee logic odds theme sound'],
      ['seed="a" controls="all -hint"', 'marks theme sound'],
    ]) {
      const game = await openMenu(`<mine-field ${attributes}></mine-field>`);
      expect(offered(game)).to.equal(names);
      game.remove();
    }
  });

  it('deals for a new rule, refuses one that does not fit, and leaves the attributes alone', async () => {
    const game = await openMenu('<mine-field></mine-field>');
    await choose(game, 'rows', '12');
    expect(game.settings).to.include({ rows: 12, columns: 9 });
    await choose(game, 'difficulty', 'intermediate');
    expect((await choose(game, 'mines', '999')).value).to.equal('40');
    expect(await spoken(game)).to.contain('from 1 to 255');
    expect(game.settings).to.include({ rows: 16, mines: 40 });
    expect(game.difficulty).to.equal(null);
  });

  it('refuses a number out of range or an emptied field with the range, and keeps the game', async () => {
    const game = await openMenu('<mine-field></mine-field>');
    const events = listen(game);
    for (const value of ['101', '', '2.5']) {
      expect((await choose(game, 'rows', value)).value).to.equal('9');
      expect(await spoken(game)).to.equal('Use a whole number from 1 to 100.');
    }
    expect(events).to.deep.equal([]);
  });

  it('hides what the mode has no use for, and can leave a number to the game again', async () => {
    const game = await openMenu('<bubble-grid></bubble-grid>');
    const { startLayout } = game;
    await choose(game, 'colors', '5');
    expect(game.startLayout).not.to.equal(startLayout);
    expect(textOf((await choose(game, 'colors', '')).selectedOptions[0])).to.equal('Automatic');
    expect(game.startLayout).to.equal(startLayout);
    expect(offered(game)).to.contain('pressure').and.to.contain('guide');
    await choose(game, 'mode', 'place');
    expect(offered(game)).not.to.match(/pressure|guide/);
  });

  it('refuses Klondike rules under which no deal can be won', async () => {
    const game = await openMenu('<klondike-table decks="2"></klondike-table>');
    expect((await choose(game, 'redeals', '0')).value).to.equal('unlimited');
    expect(await spoken(game)).to.match(/first change one of these: .*Guarantee/);
    expect(game.status).to.equal('ready');
  });

  it('takes back two changes of rules at once, and keeps a theme chosen since', async () => {
    const game = await mount('<mine-field></mine-field>');
    await game.play('open 1,1');
    const { state } = game;
    await click(game, '[part~=menu]');
    choose(game, 'difficulty', 'intermediate');
    await choose(game, 'difficulty', 'expert');
    await choose(game, 'theme', 'dark');
    await click(game, '[part~=close]');
    await click(game, '[part~=note] button');
    expect(game.state).to.deep.equal(state);
    await game.newGame();
    expect(game.settings).to.include({ difficulty: 'beginner', theme: 'dark' });
  });

  it('leads back to the first round of a series, which the caption names until then', async () => {
    const game = await openMenu('<mine-field seed="daily"></mine-field>');
    const { startLayout } = game;
    await game.newGame();
    await game.updateComplete;
    expect(textOf(part(game, 'note'))).to.contain('Round 2');
    expect(textOf(find(game, '.dateline button'))).to.contain('Today');
    await choose(game, 'round', '1');
    expect(game.startLayout).to.equal(startLayout);
  });

  it('keeps the level reached through other modes and levels, and offers none beyond it', async () => {
    const game = await openMenu('<bubble-grid level="3"></bubble-grid>');
    const events = listen(game);
    for (const [name, value] of [
      ['mode', 'endless'],
      ['mode', 'levels'],
      ['level', '1'],
      ['level', '4'],
      ['level', '3'],
    ]) {
      await choose(game, name, value);
    }
    expect(events.of('game-ready').map(({ level }) => level)).to.deep.equal([null, 3, 1, 3]);
  });

  it('lets the player turn off a sound that the author turned on', async () => {
    const game = await openMenu('<mine-field sound="on"></mine-field>');
    await choose(game, 'sound', 'off');
    expect(game.settings.sound).to.equal('off');
  });

  it('takes the focus, closes with Escape and gives the focus back', async () => {
    const game = await openMenu('<mine-field></mine-field>');
    expect(part(game, 'dialog').matches(':focus-within')).to.equal(true);
    await click(game, '.heading b');
    await press('Escape');
    expect(part(game, 'dialog')).to.equal(null);
    expect(game.shadowRoot.activeElement).to.equal(part(game, 'menu'));
  });

  for (const tag of TAGS) {
    it(`of ${tag} has a word for everything, and passes axe`, async () => {
      const game = await openMenu(`<${tag}></${tag}>`);
      await click(game, '[part~=more]');
      expect(textOf(part(game, 'dialog'))).not.to.match(/\b[a-z]+\.[a-z]+/);
      for (const theme of THEMES) await expectAccessible(Object.assign(game, { theme }));
    });
  }
});

describe('axe', () => {
  it('finds nothing in an error, a replay or a note with a button', async () => {
    const game = await puzzle();
    await game.play(SOLUTION[0]);
    const replay = await game.save();
    await click(game, '[part~=restart]');
    for (const change of [{}, { replay }, { replay: 'rubbish' }]) {
      for (const theme of THEMES) await expectAccessible(Object.assign(game, change, { theme }));
    }
  });
});
