import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { loadGame } from '../../src/engine/index.ts';
import { check } from '../support/properties.js';
import { BLUNDER, PUZZLE, SOLUTION } from '../support/puzzles.js';
import { visit } from '../support/sessions.js';

const puzzle = (more) => visit({ layout: PUZZLE, ...more }).settled();

/** The puzzle as a list of moves and some flags, written without the session's code. */
class Model {
  isAttended = true;
  heard = [];

  constructor(limit) {
    this.limit = limit;
    Object.assign(this, { hints: 0, undos: 0, elapsed: 0, limitFrom: 0 });
    this.newGame();
  }

  get outcome() {
    const made = this.line.slice(0, this.cursor);
    if (made.some((move) => [BLUNDER, 'end', 'time'].includes(move))) return 'lost';
    return SOLUTION.every((move) => made.includes(move)) ? 'won' : null;
  }

  get status() {
    return this.isPaused ? 'paused' : (this.outcome ?? (this.isUnderWay ? 'playing' : 'ready'));
  }

  /** The same puzzle comes again, so its counts stay. Its clock goes on until it has been won. A limit begins anew only after a win, or once it is used up. */
  newGame() {
    if (this.hasWon && !this.limit) this.elapsed = 0;
    if (this.hasWon || this.elapsed === this.#deadline) this.limitFrom = this.elapsed;
    Object.assign(this, { line: [], cursor: 0, isUnderWay: false });
    this.isPaused = Boolean(this.limit);
    this.heard.push('arrived');
  }

  get #deadline() {
    return this.limitFrom + this.limit * 1000 || Infinity;
  }

  #add(move, kind) {
    this.line = [...this.line.slice(0, this.cursor++), move];
    return this.#changed(kind);
  }

  #changed(kind) {
    this.isPaused = false;
    this.hasWon ||= this.outcome === 'won';
    this.heard.push(kind);
    return true;
  }

  get #isOut() {
    return this.line[this.cursor - 1] === 'time';
  }

  play(move) {
    if (this.isPaused || this.outcome || this.line.slice(0, this.cursor).includes(move))
      return false;
    this.isUnderWay = true;
    return this.#add(move, 'play');
  }

  undo() {
    if (this.isPaused || !this.cursor || this.#isOut) return false;
    this.cursor--;
    this.undos++;
    return this.#changed('undo');
  }

  redo() {
    if (this.isPaused || this.cursor === this.line.length) return false;
    this.cursor++;
    return this.#changed('redo');
  }

  restart() {
    if (this.#isOut || !(this.isUnderWay || this.outcome)) return false;
    Object.assign(this, { line: [], cursor: 0, isUnderWay: false });
    return this.#changed('restart');
  }

  end() {
    return !this.outcome && this.#add('end', 'end');
  }

  pause(isPaused) {
    if (!this.outcome) this.isPaused = isPaused;
  }

  pass(span) {
    if (!this.isAttended || this.isPaused || this.outcome || !(this.limit || this.isUnderWay))
      return;
    this.elapsed = Math.min(this.elapsed + span, this.#deadline);
    if (this.elapsed === this.#deadline) this.#add('time', 'end');
  }
}

const order = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('play'), fc.constantFrom(...SOLUTION, BLUNDER)) },
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom('undo', 'redo', 'restart', 'end', 'newGame')) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('pause'), fc.constantFrom(true, false, false)) },
);

function give({ session, series }, [name, value]) {
  if (name === 'play') return session.play(value);
  if (name === 'pause') return session.setPaused(value);
  return name === 'newGame' ? series.next() : session.step(name);
}

const command = (name, run) => ({
  check: () => true,
  toString: () => name,
  async run(model, tab) {
    await run(model, tab);
    tab.attend(model.isAttended);
    const { seconds, hints, undos } = tab.game.result;
    assert.deepEqual(
      [tab.status, tab.game.cursor, Math.round(seconds * 1000), hints, undos],
      [model.status, model.cursor, model.elapsed, model.hints, model.undos],
    );
    const heard = tab.notices.flatMap(
      ({ type, change }) => change?.kind ?? (type === 'arrived' ? type : []),
    );
    assert.deepEqual(heard, model.heard);
  },
});

const COMMANDS = [
  // None of these is awaited before the next is given.
  fc.array(order, { minLength: 1, maxLength: 6 }).map((orders) =>
    command(orders.join(' | '), async (model, tab) => {
      const answers = await Promise.all(orders.map((each) => give(tab, each)));
      assert.deepEqual(
        answers,
        orders.map(([name, value]) => model[name](value)),
      );
    }),
  ),
  fc
    .integer({ min: 1, max: 4000 })
    .map((span) =>
      command(`pass ${span}`, (model, tab) => (model.pass(span), tab.time.pass(span))),
    ),
  fc
    .boolean()
    .map((isAttended) =>
      command(`attend ${isAttended}`, (model) => (model.isAttended = isAttended)),
    ),
  fc.constant(
    command('hint', async (model, tab) => {
      const { certainty } = await tab.hints.ask();
      assert.equal(certainty === 'hopeless', Boolean(model.outcome));
      if (!model.outcome) model.hints++;
    }),
  ),
  order.map((cutting) =>
    command(`hint, and at once ${cutting}`, async (model, tab) => {
      const [wasOver, wasPaused, heard] = [model.outcome, model.isPaused, model.heard.length];
      const [{ move }] = await Promise.all([tab.hints.ask(), give(tab, cutting)]);
      model[cutting[0]](cutting[1]);
      const isCut = model.heard.length > heard || (model.isPaused && !wasPaused);
      assert.equal(move === null, Boolean(wasOver || isCut));
      if (move) model.hints++;
    }),
  ),
];

describe('a session', () => {
  for (const limit of [undefined, 5]) {
    it(`agrees with a simple model over any commands, ${limit ? 'with' : 'without'} a time limit`, () =>
      check(
        fc.asyncProperty(
          fc.commands(COMMANDS, { maxCommands: 25, size: 'max' }),
          async (commands) => {
            const real = await puzzle({ 'time-limit': limit });
            await fc.asyncModelRun(() => ({ model: new Model(limit), real }), commands);
          },
        ),
        150,
      ));
  }

  it("tells every subscriber of a move before a subscriber's own move is made", async () => {
    const { session } = await puzzle();
    const [rest, seen] = [SOLUTION.slice(1), []];
    session.subscribe(({ change }) => change && rest.length && session.play(rest.shift()));
    session.subscribe(({ change, game }) => change && seen.push([change.move, game.cursor]));
    await session.play(SOLUTION[0]);
    assert.deepEqual(
      seen,
      SOLUTION.map((move, i) => [move, i + 1]),
    );
  });

  it('holds later commands while a first move waits for its mines', async () => {
    const { session } = visit({ difficulty: 'expert' });
    const answers = [session.play('open 1,1'), session.play('open 1,1'), session.step('end')];
    assert.deepEqual(await Promise.all(answers), [true, false, true]);
  });

  it('stops dealing when put to rest, and deals for the next command', async () => {
    const tab = visit({ layout: PUZZLE });
    tab.session.rest();
    assert.deepEqual([tab.session.pending, tab.status], [null, 'loading']);
    assert.equal(await tab.session.play(SOLUTION[0]), true);
  });

  it('goes on with the deal that a bad record interrupted', async () => {
    const tab = visit({ layout: PUZZLE });
    await assert.rejects(tab.series.load('rubbish'), { code: 'record' });
    assert.equal((await tab.settled()).status, 'ready');
  });

  it('loses a move that comes after the limit, though no timer has run, and for good', async () => {
    const tab = await puzzle({ 'time-limit': 10 });
    await tab.session.setPaused(false);
    await tab.play(...SOLUTION.slice(0, 2));
    tab.time.jump(10_001);
    assert.equal(await tab.session.play(SOLUTION[2]), false);
    const reopened = await loadGame(tab.game.save());
    assert.deepEqual([reopened.outcome, reopened.result.seconds], ['time', 10]);
    assert.deepEqual([reopened.undo(), reopened.restart()], [false, false]);
  });
});

describe('a game that is put away', () => {
  it('comes back with the hints and the time that the same deal has cost since', async () => {
    const tab = await (await puzzle()).play(SOLUTION[0]);
    await tab.press('restart');
    await tab.hints.ask();
    await tab.press('new');
    await tab.press('back');
    assert.deepEqual([tab.game.cursor, tab.game.result.hints, tab.game.result.restarts], [1, 1, 1]);
  });
});
