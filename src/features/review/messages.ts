/** The English of reviews and solutions in any game. The keys are public: `messages` overrides by them. */
export const reviewMessages = {
  'review.working': 'Reviewing your moves…',
  'review.cancel': 'Cancel',
  'review.losing': 'Move {number} lost the game.',
  'review.lastChance':
    'The game could still be won before move {number}. The search could not tell whether that move or a later one lost it.',
  'review.played': 'You chose: {move}',
  'review.better': 'This would have won: {hint}',
  'review.won': 'Every move kept the win in reach.',
  'review.open': 'No move has lost the game. It can still be won from here.',
  'review.hopeless': 'This game could not be won from its start, whatever you played.',
  'review.unknown': 'The search could not tell whether a move lost this game.',

  'solution.title': 'Solution',
  'solution.start': {
    one: 'The solution takes {count} move.',
    other: 'The solution takes {count} moves.',
  },
  'solution.none': 'This game has no proven win.',
  'solution.partial': 'This game has no proven win. Only the moves that are certain are shown.',
  'solution.stop': 'No move is certain from here.',
  'solution.early': 'The first solution comes on the day after the first game.',
};
