import { expect, nextFrame } from '@open-wc/testing';
import '../../../src/index.ts';
import { listen, mount, part, textOf, until } from '../../support/elements.js';
import { BLUNDER, playAll, PUZZLE, SOLUTION, TAGS } from '../../support/puzzles.js';

const puzzle = (more = '', children = '') =>
  mount(`<mine-field layout="${PUZZLE}" ${more}>${children}</mine-field>`);
const failure = (promise) =>
  promise.then(
    () => expect.fail('It resolved.'),
    (error) => error,
  );
const types = (events) => events.map(({ type }) => type);

for (const tag of TAGS) {
  describe(`<${tag}>`, () => {
    it('plays through its methods without ever joining a page', async () => {
      const game = Object.assign(document.createElement(tag), { seed: 'a' });
      expect(game.status).to.equal('loading');
      const { move, certainty } = await game.hint();
      const start = game.state;
      expect(certainty).to.equal('proven');
      expect(await game.play(move)).to.equal(true);
      expect(game.state).not.to.deep.equal(start);
      await game.undo();
      expect(game.state).to.deep.equal(start);
    });

    it('gives every reader the same series for a seed, in games that are independent', async () => {
      const first = await mount(`<${tag} seed="a"></${tag}><${tag} seed="a"></${tag}>`);
      const second = first.nextElementSibling;
      const [start, events] = [second.state, listen(second)];
      expect(first.state).to.deep.equal(start);
      await first.play((await first.hint()).move);
      await first.newGame();
      expect([second.state, events.length]).to.deep.equal([start, 0]);
      expect(first.startLayout).not.to.equal(second.startLayout);
      await second.newGame();
      expect(first.startLayout).to.equal(second.startLayout);
      expect(events.of('game-ready')[0]).to.include({ game: tag, seed: 'a', round: 2 });
    });

    it('moves a whole game to another element by its record, which deals nothing', async () => {
      const game = await mount(`<${tag} seed="a"></${tag}>`);
      await game.play((await game.hint()).move);
      const record = await game.save();
      const other = document.createElement(tag);
      const events = listen(other);
      game.after(other);
      await other.load(record);
      await other.updateComplete;
      expect(other.state).to.deep.equal(game.state);
      expect(types(events)).to.deep.equal(['game-ready']);
    });

    it('hides the board and takes no move during a pause', async () => {
      const game = await mount(`<${tag} seed="a"></${tag}>`);
      const { move } = await game.hint();
      await game.pause();
      await game.updateComplete;
      expect(game.status).to.equal('paused');
      expect(part(game, 'board').checkVisibility({ visibilityProperty: true })).to.equal(false);
      expect(await game.play(move)).to.equal(false);
      await game.resume();
      expect(await game.play(move)).to.equal(true);
    });

    it('comes back from an error to a board that is drawn', async () => {
      const game = await mount(`<${tag} seed="a"></${tag}>`);
      game.layout = '?';
      await game.updateComplete;
      expect(part(game, 'board')).to.equal(null);
      game.layout = null;
      await game.updateComplete;
      await nextFrame();
      const { disagreement } = await import(`../${tag}/driver.js`);
      await until(() => disagreement(game) === null);
    });
  });
}

describe('attributes', () => {
  it('have properties that give what the author set, and settings that give what holds', async () => {
    const game = await mount('<mine-field difficulty=" Expert " theme="DARK"></mine-field>');
    expect([game.difficulty, game.rows, game.seed]).to.deep.equal([' Expert ', null, null]);
    expect(game.settings).to.include({
      difficulty: 'expert',
      rows: 16,
      theme: 'dark',
      odds: 'off',
    });
    game.removeAttribute('difficulty');
    await game.updateComplete;
    expect(game.settings).to.include({ difficulty: 'beginner', rows: 9 });
  });

  it('deal one new game when several rules change', async () => {
    const game = await mount('<mine-field></mine-field>');
    const events = listen(game);
    Object.assign(game, { rows: 5, columns: '6', mines: 4 });
    await game.updateComplete;
    expect(events.of('game-ready').map(({ settings }) => settings.columns)).to.deep.equal([6]);
  });

  it('keep the game when only looks or spelling change', async () => {
    const game = await mount('<mine-field difficulty="beginner"></mine-field>');
    await game.play('open 1,1');
    const [state, events] = [game.state, listen(game)];
    Object.assign(game, { theme: 'classic', controls: 'none', marks: 'on', difficulty: 'Easy' });
    game.lang = 'it';
    await game.updateComplete;
    expect([game.state, events.length]).to.deep.equal([state, 0]);
  });
});

describe('bad input', () => {
  const cards = [...'CDHS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
  for (const [tag, attribute, value, cause] of [
    ['mine-field', 'mines', 'lots', /mines="lots".*whole number/],
    ['mine-field', 'rows', '100000', /rows="100000".*1 to 100/],
    ['mine-field', 'layout', 'x../..', /layout=.*ow 2/],
    ['mine-field', 'layout', '<b>x</b>', /layout="<b>x<\/b>".*ow 1, column 1/],
    ['klondike-table', 'layout', ['KS', ...cards.slice(1)].join(' '), /layout=.*KS/],
    ['bubble-grid', 'replay', '1vabc', /replay="1vabc".*damaged/],
  ]) {
    it(`${attribute}="${value.slice(0, 12)}" shows a message that names the cause`, async () => {
      const game = await mount(`<${tag}></${tag}>`);
      const events = listen(game);
      game.setAttribute(attribute, value);
      await game.updateComplete;
      expect([game.status, game.state]).to.deep.equal(['error', null]);
      expect(textOf(part(game, 'error'))).to.match(cause);
      expect(events).to.have.length(1);
      expect(events.of('game-error')[0]).to.include({ game: tag, attribute });
      expect(await failure(game.undo())).to.include({ name: 'GameError', attribute });
    });
  }

  it('in a cosmetic setting falls back to the default with one warning', async () => {
    const game = await puzzle();
    const [events, warnings, { warn }] = [listen(game), [], console];
    console.warn = (text) => warnings.push(text);
    game.theme = 'neon';
    await playAll(game, SOLUTION.slice(0, 2));
    await game.updateComplete;
    console.warn = warn;
    expect([game.settings.theme, game.status]).to.deep.equal(['auto', 'playing']);
    expect(warnings).to.have.length(1);
    expect(events.of('game-error')).to.have.length(1);
    expect(warnings[0]).to.contain('theme="neon"');
  });

  it('to play or load rejects, and leaves the game as it was', async () => {
    const game = await puzzle();
    await game.play(SOLUTION[0]);
    const [state, events] = [game.state, listen(game)];
    await failure(game.play('dance'));
    await failure(game.load('rubbish'));
    expect(await game.play(SOLUTION[0])).to.equal(false);
    expect([game.state, game.status]).to.deep.equal([state, 'playing']);
    expect(events.map(({ detail }) => detail.code)).to.deep.equal(['move', 'record']);
  });

  it('to load, before any deal, still lets the element deal', async () => {
    const game = Object.assign(document.createElement('mine-field'), { layout: PUZZLE });
    await failure(game.load('rubbish'));
    expect(await game.play(SOLUTION[0])).to.equal(true);
  });
});

describe('events', () => {
  it('tell a game from its start to its win, as plain data', async () => {
    const game = await puzzle();
    const events = listen(game.parentElement);
    await playAll(game, SOLUTION);
    expect(types(events).join(' ')).to.equal('game-start game-move game-move game-move game-win');
    expect(events[1].detail).to.deep.equal({
      game: 'mine-field',
      move: 'open 1,1',
      kind: 'play',
      score: 6,
    });
    const [win] = events.of('game-win');
    expect(win).to.include({ status: 'won', authored: true, moves: 3, seed: null, undos: 0 });
    expect(win.record).to.equal(await game.save());
    expect(JSON.parse(JSON.stringify(events))).to.deep.equal([...events]);
  });

  it('give one win a deal, whatever is undone, redone, restarted or loaded', async () => {
    const game = await puzzle();
    const events = listen(game);
    await playAll(game, SOLUTION);
    await game.undo();
    await game.redo();
    await game.load(await game.save());
    await game.restart();
    await playAll(game, SOLUTION);
    expect([game.status, events.of('game-win').length]).to.deep.equal(['won', 1]);
    await game.newGame();
    await playAll(game, SOLUTION);
    expect(events.of('game-win')).to.have.length(2);
  });

  it('give each loss its reason, and a later win its counts', async () => {
    const game = await puzzle();
    const events = listen(game);
    await game.play(BLUNDER);
    await game.undo();
    await game.end();
    await game.restart();
    await game.hint();
    await playAll(game, SOLUTION);
    expect(events.of('game-lose').map(({ reason }) => reason)).to.deep.equal(['mine', 'ended']);
    expect(events.of('game-win')[0]).to.include({ losses: 2, undos: 1, restarts: 1, hints: 1 });
    expect(events.of('game-start')).to.have.length(1);
  });

  it('tell of the first move, even if the game was given up before it', async () => {
    const game = await puzzle();
    const events = listen(game);
    await game.end();
    await game.restart();
    await game.play(SOLUTION[0]);
    expect(types(events).join(' ')).to.equal('game-lose game-start game-move');
  });

  it('reach the page in order when a listener plays on', async () => {
    const game = await puzzle();
    const events = listen(game.parentElement);
    const rest = SOLUTION.slice(1);
    game.addEventListener('game-move', () => rest.length && game.play(rest.shift()));
    await game.play(SOLUTION[0]);
    expect(events.map(({ type, detail }) => detail.move ?? type)).to.deep.equal([
      'game-start',
      ...SOLUTION,
      'game-win',
    ]);
  });

  it('keep a win whole when a listener deals the next game first', async () => {
    const game = await puzzle();
    const events = listen(game);
    game.addEventListener('game-move', () => game.status === 'won' && game.newGame());
    await playAll(game, SOLUTION);
    await game.updateComplete;
    expect(events.of('game-win')[0]).to.include({ status: 'won', moves: 3 });
    expect(game.status).to.equal('ready');
  });
});

describe('methods', () => {
  it('act in the order of asking, awaited or not', async () => {
    const game = Object.assign(document.createElement('mine-field'), { difficulty: 'expert' });
    const events = listen(game);
    const done = await Promise.all([game.play('open 1,1'), game.play('open 1,1'), game.end()]);
    expect(done).to.deep.equal([true, false, true]);
    expect(types(events).join(' ')).to.equal('game-ready game-start game-move game-lose');
  });

  it('drop a hint when a move, a new game or removal comes first', async () => {
    for (const interrupt of [
      (game) => game.play(SOLUTION[0]),
      (game) => game.newGame(),
      (game) => game.remove(),
    ]) {
      const game = await puzzle();
      const hint = game.hint();
      interrupt(game);
      expect(await hint).to.deep.equal({ move: null, certainty: 'guess' });
    }
  });

  it('load in turn, after earlier moves and through a move in the page', async () => {
    const played = await puzzle();
    await played.play(SOLUTION[0]);
    const record = await played.save();
    const game = Object.assign(document.createElement('mine-field'), { seed: 'a' });
    const calls = [game.end(), game.load(record), failure(game.load('rubbish'))];
    await calls[0];
    played.after(game);
    played.before(game);
    await Promise.all(calls);
    expect(game.state).to.deep.equal(played.state);
  });

  it('deal again after loading a level that this element does not have', async () => {
    const third = await mount('<mine-field layout="x..|x..|..x" level="3"></mine-field>');
    const game = await puzzle();
    await game.load(await third.save());
    await game.newGame();
    expect(game.startLayout).to.equal(PUZZLE);
  });

  it('share one hint between those who ask together', async () => {
    const game = await puzzle();
    const [first, second] = await Promise.all([game.hint(), game.hint()]);
    expect(first.certainty).to.equal('proven');
    expect(second).to.deep.equal(first);
  });

  it('move on to the next level after a win, and round to the first after the last', async () => {
    const game = await mount('<mine-field layout="x.. | ..x"></mine-field>');
    const events = listen(game);
    await game.newGame();
    await game.play('open 1,3');
    await game.newGame();
    await game.play('open 1,1');
    await game.newGame();
    expect(events.of('game-ready').map(({ level }) => level)).to.deep.equal([1, 2, 1]);
  });
});

describe('won-text and lost-text', () => {
  it('show as plain text in that status alone', async () => {
    const game = await puzzle('won-text="<b>Plum</b>" lost-text="Again?"');
    const shown = () => game.updateComplete.then(() => part(game, 'text')?.textContent);
    expect(await shown()).to.equal(undefined);
    await game.play(BLUNDER);
    expect(await shown()).to.equal('Again?');
    await game.undo();
    await playAll(game, SOLUTION);
    expect(await shown()).to.equal('<b>Plum</b>');
  });
});

describe('slots', () => {
  it('show won and lost in that status alone, the fallback never, and other children always', async () => {
    const slots = ['won', 'lost', 'fallback', ''].map(
      (name) => `<p slot="${name}">${name || 'rest'}</p>`,
    );
    const game = await puzzle('', slots.join(''));
    const shown = async () => {
      await game.updateComplete;
      expect(game.matches(`:state(${game.status})`)).to.equal(true);
      return [...game.children]
        .filter((child) => child.checkVisibility())
        .map(textOf)
        .join(' ');
    };
    expect(await shown()).to.equal('rest');
    await game.play(BLUNDER);
    expect(await shown()).to.equal('lost rest');
    await game.undo();
    await playAll(game, SOLUTION);
    expect(await shown()).to.equal('won rest');
    expect(game.matches(':state(lost)')).to.equal(false);
    await until(() => part(game, 'won')?.textContent.includes('You won!'));
  });
});
