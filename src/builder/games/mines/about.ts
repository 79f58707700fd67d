import { html } from 'lit';
import type { MineField } from 'pastimes';
import { mines } from 'pastimes/engine';
import { cellTargets } from '../../../engine/marks.js';
import { counted, followHints, solvable } from '../../output/verdict.js';
import type { About } from '../about.js';
import { paletteFor } from './palettes.js';

export const about: About<MineField> = {
  rules: mines,
  title: 'Minesweeper',
  diagram: 'mine-diagram',
  picture: html`<mine-diagram layout="F##/121"></mine-diagram>`,
  frameHeight: 560,
  examples: {
    puzzle: { layout: '..x.x.../......../......../......x./x......./...o....' },
    diagram: { layout: '#####/11211/00000', highlight: '1,2 1,4', labels: '1,3=A' },
  },
  exampleRules: 'difficulty=intermediate',
  dealing: ['difficulty', 'rows', 'columns', 'mines', 'guarantee', 'logic'],
  targets: cellTargets(() => true),
  palette: paletteFor,
  positionOf: ({ state }) => state!.view.join('/'),

  async judge(game, _, signal) {
    const [{ length }, end] = await followHints(game, signal);
    if (end === 'won') return solvable('Logic alone wins.');
    const reason = length
      ? `Logic runs out after ${counted(length, 'move')}.`
      : 'No first move is sure to be safe. Open another cell to give the reader a start.';
    return { tone: 'unsure', name: 'Needs a guess', reason };
  },
};
