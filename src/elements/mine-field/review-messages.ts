/** The English of Minesweeper's reviews. The keys are public: `messages` overrides by them. */
export const minesReviewMessages = {
  'mines.review.first': 'Your first cell was a mine, which nothing could have told you.',
  'mines.review.best':
    'You had to guess at move {number}, and yours was the best chance: a risk of {percent}%.',
  'mines.review.forced':
    'You had to guess at move {number}. Your risk was {percent}%, and another cell was safer.',
  'mines.review.needless':
    'Move {number} was a guess with a risk of {percent}%, but there was no need to guess.',
  'mines.review.sure': 'Move {number} opened a cell that had to be a mine.',
  'mines.review.chord': 'Move {number} trusted a flag that had to be wrong.',
  'mines.review.unknown': 'Move {number} hit a mine, in a position that is too tangled to judge.',
  'mines.review.hit': 'It hit a mine.',
  'mines.review.yours': 'your move',
  'mines.review.clean': 'You never guessed: every cell that you opened was proven safe.',
  'mines.review.guesses': {
    one: 'You made {count} guess. Needless guesses: {needless}.',
    other: 'You made {count} guesses. Needless guesses: {needless}.',
  },
  'mines.review.unjudged': 'Some positions were too tangled to judge.',
};
