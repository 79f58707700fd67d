import type { Need } from '../../session/needs.js';

/** The modules that the descriptor's `fetchDealer` is likely to ask for. The loader fetches them early, and a miss only costs a round trip. */
export const needs: Record<string, Need> = {
  'engine/klondike/dealer': ({ difficulty, guarantee, seed, deal, schedule }) =>
    deal ??
    schedule ??
    (difficulty ? /hard|any/i.test(`${difficulty}`) : seed && guarantee !== 'none'),
};
