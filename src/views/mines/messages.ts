import { cellMessages } from './cell-messages.js';

/** The English that play needs. The keys are public: `messages` overrides by them. */
export const minesMessages = {
  'mines.name': 'Minesweeper',
  'mines.board': 'Minefield',
  'mines.minesLeft': 'Mines',
  'mines.targetsLeft': 'To find',
  'mines.flagMode': 'Flag mode',

  'mines.howToClick': 'Click to open, right-click to flag.',
  'mines.howToTap': 'Tap to open, hold to flag.',
  'mines.howToTapFlag': 'Tap to flag, hold to open.',
  'mines.slideOff': 'Slide off to cancel',

  'mines.guarantee.no-guess': 'Logic alone clears this board.',
  'mines.guarantee.opening': 'The first cell opens an area. You may have to guess later.',
  'mines.guarantee.safe': 'The first cell is safe. You may have to guess later.',
  'mines.guarantee.none': 'Open every safe cell. This board has no guarantee.',
  'mines.clear': 'Open every safe cell.',
  'mines.goal': { one: 'Find the safe cell.', other: 'Find the {count} safe cells.' },
  'mines.odds': 'Covered cells show their chance of a mine, in percent.',
  'mines.tangled': 'This position is too tangled to count the odds.',

  ...cellMessages,
  'mines.chance': '{content}, {percent}% chance of a mine',
  'mines.around': 'Flags around: {flags}. Other covered cells: {covered}.',
  'mines.refused.flag': 'This cell has a flag. Take it off to open the cell.',
  'mines.refused.chord': 'Nothing opened. Flags around: {flags}, but the number is {number}.',
  'mines.refused.done': 'Nothing is left to open around this cell.',
  'mines.opened': { one: '{count} cell opened.', other: '{count} cells opened.' },
  'mines.left': { one: '{count} mine left.', other: '{count} mines left.' },

  'lost.mine': 'You hit a mine',

  // The face shares this with the toolbar's button.
  new: 'New',
};
