/** What a cell is called, in a game and in a diagram. */
export const cellMessages = {
  'mines.covered': 'covered',
  'mines.empty': 'empty',
  'mines.flag': 'flag',
  'mines.mark': 'question mark',
  'mines.mine': 'mine',
  'mines.exploded': 'exploded mine',
  'mines.wrong': 'wrong flag',
  'mines.ringed': '{content}, ringed',
  'mines.labelled': '{content}, labelled {label}',
  'mines.cell': 'Row {row}, column {column}: {content}.',
};
