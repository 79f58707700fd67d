import { html } from 'lit';
import type { BubbleGrid } from 'pastimes';
import { bubbles } from 'pastimes/engine';
import { cellTargets } from '../../../engine/marks.js';
import { counted, followHints, HOPELESS, solvable, UNKNOWN } from '../../output/verdict.js';
import type { About } from '../about.js';
import { isCampaign } from './campaign.js';
import { BUBBLES } from './palette.js';

export const about: About<BubbleGrid> = {
  rules: bubbles,
  title: 'Bubbles',
  diagram: 'bubble-diagram',
  picture: html`<bubble-diagram layout="024/41"></bubble-diagram>`,
  frameHeight: 720,
  examples: {
    puzzle: { layout: '00224400/0.2.4.0/......../......./......../.......' },
    diagram: { layout: '002244/0.2.4/......', highlight: '1,3 1,4 2,3' },
  },
  exampleRules: 'colors=5',
  dealing: ['columns'],
  targets: cellTargets(() => true),
  palette: () => BUBBLES,
  isShared: (attributes) => isCampaign(bubbles.name, attributes),

  heeds(name, { mode }, isPuzzle) {
    const hasLevels = mode !== 'endless' && mode !== 'place';
    if (name === 'level' && !isPuzzle) return hasLevels;
    if (name === 'colors') return !isPuzzle || !hasLevels;
    if (name === 'pressure' || name === 'guide') return mode !== 'place';
    return name === 'won-text' ? mode !== 'endless' : undefined;
  },

  /** Empty rows stay if they are marked. */
  positionOf({ state }, marked) {
    const last = state!.rows.findLastIndex((row) => /[^.]/.test(row));
    const count = Math.max(last + 2, 2, ...marked.map((cell) => parseInt(cell) || 0));
    return state!.rows.slice(0, count).join('/');
  },

  async judge(game, { mode }, signal) {
    if (mode === 'endless')
      return { tone: 'good', name: 'Playable', reason: 'An endless game has no win.' };
    const [moves, end] = await followHints(game, signal);
    if (end !== 'won') return end === 'hopeless' ? HOPELESS : UNKNOWN;
    const turns = moves.filter((move) => move !== 'swap').length;
    const swap = turns < moves.length ? ', by swapping in the next bubble' : '';
    return solvable(
      `One way clears it in ${counted(turns, mode === 'place' ? 'move' : 'shot')}${swap}.`,
    );
  },
};
