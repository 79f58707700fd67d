import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { find, findAll, listen, mount, part, textOf, until } from '../../support/elements.js';
import { playAll, PUZZLE, SOLUTION } from '../../support/puzzles.js';

const KEY = 'pastimes:mine-field:k';
const open = (more = `layout="${PUZZLE}"`) =>
  mount(`<mine-field persist="k" ${more}></mine-field>`);
const SMALL = 'seed="a" rows="4" columns="4" mines="3"';
const cellsOf = (game, sign) =>
  game.startLayout
    .split('/')
    .flatMap((row, r) =>
      [...row].flatMap((each, c) => (each === sign ? `open ${r + 1},${c + 1}` : [])),
    );

function reopen(game, more) {
  game.remove();
  return open(more);
}

describe('persist', () => {
  beforeEach(() => localStorage.clear());

  it('stores nothing when absent, or for a replay', async () => {
    const game = await mount(`<mine-field layout="${PUZZLE}"></mine-field>`);
    await playAll(game, SOLUTION);
    const replay = await open(`replay="${await game.save()}"`);
    find(replay, '[part=replay] .action').click();
    await playAll(replay, SOLUTION);
    expect(replay.status).to.equal('won');
    replay.remove();
    expect(localStorage).to.have.length(0);
  });

  for (const word of ['false', 'Off', ' no ', '0']) {
    it(`="${word}" stores nothing`, async () => {
      const game = await mount(`<mine-field persist="${word}" layout="${PUZZLE}"></mine-field>`);
      await playAll(game, SOLUTION);
      game.remove();
      expect([localStorage.length, game.statistics]).to.deep.equal([0, null]);
    });
  }

  it('left empty or true is one store, in which equal games on one page stay two games', async () => {
    const markup =
      '<mine-field persist></mine-field><mine-field persist="true" id="a"></mine-field>';
    const games = () => [...document.querySelectorAll('mine-field')];
    await mount(markup);
    await games()[0].play('open 1,1');
    await games()[1].updateComplete;
    expect(games()[1].status).to.equal('ready');
    await games()[1].play('open 9,9');
    const states = games().map(({ state }) => state);
    expect(games().map(({ statistics }) => statistics.played)).to.deep.equal([2, 2]);

    for (const game of games()) game.remove();
    await mount(`<mine-field persist rows="5"></mine-field>${markup.replace('id="a"', '')}`);
    await Promise.all(games().map((game) => game.updateComplete));
    expect(
      games()
        .slice(1)
        .map(({ state }) => state),
    ).to.deep.equal(states);
  });

  it('restores a won game without a second win', async () => {
    let game = await open();
    await playAll(game, SOLUTION);
    const events = listen(document.body);
    game = await reopen(game);
    await game.undo();
    await game.play(SOLUTION[2]);
    expect(events.of('game-ready')[0].status).to.equal('won');
    expect(events.of('game-win')).to.have.length(0);
    expect(game.statistics).to.include({ played: 1, won: 1 });
  });

  it('keeps the round of a series, and the choices of the player', async () => {
    let game = await open('seed="a"');
    await game.newGame();
    const { startLayout } = game;
    game = await reopen(game, 'seed="a"');
    expect(game.startLayout).to.equal(startLayout);

    game = await reopen(game, '');
    part(game, 'menu').click();
    await game.updateComplete;
    Object.assign(find(game, '[name=difficulty]'), { value: 'expert' }).dispatchEvent(
      new Event('change'),
    );
    await game.play('open 5,5');
    const { state } = game;
    expect((await reopen(game, '')).state).to.deep.equal(state);
    expect(state.view).to.have.length(16);
  });

  it("drops stored choices that the author's new settings do not fit", async () => {
    const choices = { mines: '70', theme: 'dark' };
    localStorage[KEY] = JSON.stringify({ version: 1, game: null, choices, statistics: {} });
    expect((await open('rows="5"')).settings).to.include({ mines: 6, theme: 'dark' });
  });

  it('set late, or changed, opens the game under that key and loses none', async () => {
    const stored = await open();
    await stored.play(SOLUTION[0]);
    stored.remove();
    const game = await mount(`<mine-field layout="${PUZZLE}"></mine-field>`);
    const stateUnder = (persist) =>
      Object.assign(game, { persist }).updateComplete.then(() => game.state);
    expect(await stateUnder('k')).to.deep.equal(stored.state);
    await stateUnder('other');
    await game.play(SOLUTION[1]);
    expect(await stateUnder('k')).to.deep.equal(stored.state);
  });

  it('keeps every move of a long game', async () => {
    const game = await open();
    await playAll(game, Array(401).fill('flag 1,1'));
    const events = listen(document.body);
    await reopen(game);
    expect(events.of('game-ready')[0].moves).to.equal(401);
  });

  it('counts games played and won, and a streak that losing or leaving ends', async () => {
    const game = await open(SMALL);
    const streaks = [];
    for (const sign of ['.', '.', 'x', '.', 'flag', '.']) {
      const moves =
        sign === 'flag' ? [cellsOf(game, 'x')[0].replace('open', sign)] : cellsOf(game, sign);
      for (const move of moves) await game.play(move);
      streaks.push(game.statistics.streak);
      await game.newGame();
    }
    expect(streaks).to.deep.equal([1, 2, 0, 1, 1, 1]);
    part(game, 'menu').click();
    await game.updateComplete;
    expect(findAll(game, '.statistics div').map(textOf).join()).to.match(
      /^Played 6,Won 4,Streak 1,Best time 00:0\d\.\d\d,Best score 13$/,
    );
  });

  it('starts anew under other settings, and keeps the statistics of each', async () => {
    let game = await open('seed="a"');
    await game.play((await game.hint()).move);
    game = await reopen(game, 'seed="a" mines="12"');
    expect(game.status).to.equal('ready');
    await game.play((await game.hint()).move);
    expect(game.statistics.played).to.equal(1);
    expect((await reopen(game, 'seed="a"')).statistics.played).to.equal(1);
  });

  it('does not let a bad setting harm the stored game', async () => {
    let game = await open('seed="a"');
    await game.play((await game.hint()).move);
    const { state } = game;
    game.mines = 'lots';
    await game.updateComplete;
    game = await reopen(game, 'seed="a" mines="lots"');
    expect((await reopen(game, 'seed="a"')).state).to.deep.equal(state);
  });

  it('keeps elements that share a key and a game in step, and counts their win once', async () => {
    const [first, second, idle] = [await open(), await open(), await open()];
    await first.play(SOLUTION[0]);
    await second.updateComplete;
    await playAll(second, SOLUTION.slice(1));
    await until(() => first.status === 'won');
    expect(first.statistics).to.include({ played: 1, won: 1 });
    expect((await reopen(idle)).status).to.equal('won');
  });

  for (const [what, stored] of [
    ['rubbish', '{oops'],
    ['JSON of another shape', '{"version":1,"game":null,"choices":{},"statistics":{"a":null}}'],
    ['data of a later version', '{"version":3,"game":null,"choices":{},"statistics":{}}'],
  ]) {
    it(`plays on over ${what}, says so once, keeps it, and goes on saving`, async () => {
      localStorage[KEY] = stored;
      const events = listen(document.body);
      const game = await open();
      expect(textOf(part(game, 'warning'))).to.contain('could not be read');
      await playAll(game, SOLUTION);
      expect((await reopen(game)).status).to.equal('won');
      expect(events.of('game-win')).to.have.length(1);
      expect(events.of('game-error').map(({ code }) => code)).to.deep.equal(['storage']);
      expect(Object.values(localStorage)).to.include(stored);
    });
  }

  it('keeps a copy of a record that it cannot open, and still counts wins', async () => {
    const first = await open();
    await first.play('flag 1,2');
    first.remove();
    const key = Object.keys(localStorage).find((each) => each.includes(':game:'));
    const later = (localStorage[key] = localStorage[key].replace('"1v', '"2v'));
    const game = await open();
    await playAll(game, SOLUTION);
    expect(Object.values(localStorage)).to.include(later);
    expect(game.statistics.won).to.equal(1);
  });

  it('hands its game to the element that takes its place in a page transition', async () => {
    const first = await mount('<mine-field persist></mine-field>');
    await first.play('open 1,1');
    const second = first.parentNode.appendChild(first.cloneNode());
    await second.updateComplete;
    first.remove();
    await until(() => second.startLayout === first.startLayout);
  });

  it('follows the element to another route of a single-page app', async () => {
    const { href } = location;
    const game = await mount('<mine-field persist seed="one"></mine-field>');
    history.replaceState(null, '', `/two${location.search}`);
    game.seed = 'two';
    await game.play((await game.hint()).move);
    game.remove();
    const again = await mount('<mine-field persist seed="two"></mine-field>');
    history.replaceState(null, '', href);
    expect(again.state).to.deep.equal(game.state);
  });
});
