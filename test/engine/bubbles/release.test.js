// The data of these tests is a promise to authors and players: add to it, and never rewrite it.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { campaignPars } from '../../../src/engine/bubbles/par.ts';
import * as engine from '../../../src/engine/index.ts';
import { dataBeside } from '../../support/data.js';

const data = dataBeside(import.meta);

it('every arcade level has the layout that it always had', async () => {
  for (const [index, layout] of data('arcade-2').entries()) {
    const game = await engine.createGame(engine.bubbles, { mode: 'arcade', level: index + 1 });
    assert.equal(game.startLayout, layout);
  }
});

it('every level keeps its par', () => {
  for (const [mode, pars] of Object.entries(data('pars')))
    assert.deepEqual(campaignPars(engine.bubbles.resolve({ mode }, 1), 1), pars);
});
