// A small game as a TypeScript programmer writes it. types.test.js compiles it, and never runs it.

import { css, defineGame, GameError, html, type KitRules, type KitScene } from 'pastimes/kit';

// With the rules written in place, the position and the settings are inferred.
const Countdown = defineGame({
  rules: {
    name: 'count-down',
    settings: {
      most: { default: 5, range: [3, 9] },
      pace: { default: 'slow', choices: ['slow', 'fast'] },
    },
    options: { size: { default: 2, range: [1, 3] } },
    *deal({ most, pace }, random) {
      yield;
      return pace.toUpperCase() + random.below(most);
    },
    start(layout, { most }) {
      if (+layout > most) throw new GameError('That is too many.');
      return { left: +layout };
    },
    apply: ({ left }, move) => (move === 'one' ? { left: left - 1 } : null),
    outcome: ({ left }) => (left ? null : 'won'),
    judge: ({ left }) => (left > 1 ? 'good' : 'risky'),
  },
  title: 'Countdown',
  styles: css`
    p {
      margin: 0;
    }
  `,
  shape: ({ most }) => ({ width: most * 60, ratio: 1 }),
  counters: ({ left }) => ({ Left: left }),
  render({ position, settings, play }) {
    // @ts-expect-error A position has only what `start` gave it.
    void position.right;
    // @ts-expect-error The same holds for the settings.
    void settings.least;
    return html`<button @click=${() => play('one')}>
      ${position.left.toFixed()} of ${settings.most.toFixed()}
    </button>`;
  },
});
export const left: number | undefined = new Countdown().state?.left;

// Rules in a file of their own, with no settings, and a view that is a class.
const rules: KitRules<number> = {
  name: 'count-up',
  deal: () => '0',
  start: Number,
  apply: (count) => count + 1,
  outcome: (count) => (count > 2 ? 'won' : null),
};
class View {
  render({ position }: KitScene<number>) {
    return position;
  }
}
defineGame({
  rules,
  title: 'Count up',
  View,
  loadHints: async () => ({ hint: (count) => count.toFixed() }),
});
