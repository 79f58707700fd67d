import { html } from 'lit';
import type { KlondikeTable } from 'pastimes';
import { klondike, solveKlondike } from 'pastimes/engine';
import { CARD, readCard } from '../../../engine/klondike/card-text.js';
import { cardName } from '../../../engine/klondike/cards.js';
import { HOPELESS, solvable, UNKNOWN } from '../../output/verdict.js';
import type { About, Values } from '../about.js';
import { GAP, UNNAMED, writeTable, type Pile } from './cards.js';
import { readUnfinished } from './unfinished.js';

const unnamed = (count: number): string[] => Array<string>(count).fill(UNNAMED);
const faceUp = (cards: readonly string[]): Pile => ({ cards, down: 0 });
const drawIn = ({ draw }: Values): string => draw ?? String(klondike.settings.draw.default);

export const about: About<KlondikeTable> = {
  rules: klondike,
  title: 'Klondike',
  diagram: 'klondike-diagram',
  picture: html`<klondike-diagram layout="t1: KS; t2: QH"></klondike-diagram>`,
  frameHeight: 640,
  examples: {
    puzzle: {
      layout:
        't1: (JS) KH; t2: (JH QC) QD; t3: KS; t4: (KC) QS; stock: QH KD; foundations: JC JD TS TH',
    },
    diagram: { layout: 't1: (3) 9D 8S; t2: (1) TC; t3: KH', highlight: '9D' },
  },
  exampleRules: 'draw=3',
  dealing: ['difficulty', 'guarantee'],
  targets: {
    pattern: CARD,
    examples: ['QH', '7C'],
    find: (written) => cardName(readCard(written)),
  },
  unfinished: (layout, { decks }) => readUnfinished(layout, decks),

  /** A diagram fans the waste's top three cards, so it gets only as many as one draw turns. */
  positionOf({ state }, _, { draw }) {
    const { columns, stock, waste, foundations } = state!;
    const piles = columns.map(({ down, up }, place) => [
      `t${place + 1}`,
      { cards: [...unnamed(down), ...up], down },
    ]);
    return writeTable({
      ...Object.fromEntries(piles),
      stock: faceUp(unnamed(stock)),
      waste: faceUp(waste.slice(-Number(draw))),
      foundations: faceUp(foundations.map((cards) => cards.at(-1) ?? GAP)),
    });
  },

  async judge(_, attributes, signal) {
    const { verdict } = await solveKlondike(attributes, { signal });
    if (verdict === 'unknown') return UNKNOWN;
    return verdict === 'winnable' ? solvable('It can be won with all cards known.') : HOPELESS;
  },

  /** A solver's deals each name their draw, which ends up in their titles. A puzzle has only one. */
  remarksOn(titles, before, after) {
    const draw = drawIn(after);
    const named = titles.flatMap((title) => /draw\W*([13])\b/i.exec(title)?.[1] ?? []);
    const others = named.filter((each) => each !== draw).length;
    if (!others)
      return draw === drawIn(before) ? [] : [`“Cards per draw” is now ${draw}, for all levels.`];
    return [
      others < named.length
        ? 'The deals name different draws, but a puzzle has one for all its levels.'
        : 'Some deals name another draw than this puzzle has.',
      `“Cards per draw” is ${draw}, so ${others} of them may not be solvable.`,
    ];
  },
};
