import assert from 'node:assert/strict';
import { it } from 'node:test';
import { verify } from '../../../src/engine/index.ts';
import { winByHints } from '../../support/playing.js';

it('each day of the week can be won within its shots, for the stars that its par gives', async () => {
  for (let day = 1; day <= 7; day++) {
    const attributes = { seed: `2027-03-0${day}`, schedule: 'week' };
    const { game, moves } = await winByHints('bubble-grid', attributes);
    const { status, stars, settings } = await verify(game.save(), attributes);
    const shots = moves.filter((move) => move !== 'swap').length;
    assert.equal(status, 'won');
    assert.ok(shots <= settings.shots && settings.par < settings.shots);
    assert.equal(stars, shots <= settings.par ? 3 : 2);
  }
});
