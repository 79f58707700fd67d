import type { Need } from '../../session/needs.js';

/** The modules that the descriptor's `fetchDealer` is likely to ask for. The loader fetches them early, and a miss only costs a round trip. */
export const needs: Record<string, Need> = {
  'engine/bubbles/arcade/rulebook': ({ mode, schedule }) => schedule ?? mode === 'arcade',
};
