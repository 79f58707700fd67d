export const kitMessages = {
  'kit.hint': 'Try this: {move}',
  'kit.noHint': 'No move from here leads to a win.',
  lost: 'Game over',
  'kit.risky': 'Move {number} was a risk.',
  'kit.sound': 'No move was a mistake.',
};
