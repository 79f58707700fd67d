/** The English of hints. The keys are public: `messages` overrides by them. */
export const hintMessages = {
  'bubbles.hint.proven': 'Aim for row {row}, column {column}: it leads to a win.',
  'bubbles.hint.guess': 'Best guess: row {row}, column {column}.',
  'bubbles.hint.swap': 'Swap first.',
  'bubbles.hint.hopeless': 'This board can no longer be cleared.',
};
