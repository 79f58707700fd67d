import { loadGame, solveKlondike } from '../../dist/lib/engine/index.js';

const UNKNOWN = 'Unknown: the search found neither a win nor a proof that there is none.';

async function judgeDeal(game, signal) {
  const attributes = { ...game.result.settings, layout: game.startLayout };
  const { verdict } = await solveKlondike(attributes, { signal });
  if (verdict === 'unknown') return UNKNOWN;
  return verdict === 'winnable' ? 'Solvable: this deal can be won.' : 'Not solvable: no play wins.';
}

/** Plays the game's own hints for as long as they are proven. */
async function judgeByHints(game, signal) {
  const isMines = game.result.game === 'mine-field';
  for (let moves = 0; game.status !== 'won'; moves++) {
    const { move, certainty } = await game.hint({ signal });
    if (certainty === 'hopeless') return 'Not solvable: no play wins.';
    if (certainty === 'guess') {
      if (!isMines) return UNKNOWN;
      return moves
        ? `Needs a guess: logic runs out after ${moves} ${moves > 1 ? 'moves' : 'move'}.`
        : 'Needs a guess on the first move. Paint an open cell next to a mine to give the reader a start.';
    }
    await game.play(move);
  }
  return isMines ? 'Solvable by logic alone.' : 'Solvable: the board can be cleared.';
}

/** Says in a sentence whether the start position of a record can be won. */
export async function judge(record, signal) {
  const game = await loadGame(record);
  if (game.result.settings.mode === 'endless') return 'An endless game has no win.';
  game.restart();
  return (game.result.game === 'klondike-table' ? judgeDeal : judgeByHints)(game, signal);
}
