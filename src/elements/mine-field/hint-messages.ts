/** The English of the hints. The keys are public: `messages` overrides by them. */
export const hintMessages = {
  'mines.hint.first': 'Row {row}, column {column} is safe: the first cell is never a mine.',
  'mines.hint.clue':
    'Row {row}, column {column} is safe: the {number} beside it has all its mines elsewhere.',
  'mines.hint.pair':
    'Row {row}, column {column} is safe: the mines that the {number} lacks must be in cells that it shares with the {other}.',
  'mines.hint.cases':
    'Row {row}, column {column} is safe: a mine there cannot fit the highlighted numbers.',
  'mines.hint.count':
    'Row {row}, column {column} is safe: the number of mines leaves none to spare for it.',
  'mines.hint.guess':
    'No cell is certain, but row {row}, column {column} is the safest, with a {percent}% chance of a mine.',
  'mines.hint.estimate':
    'This position is too tangled to count, but row {row}, column {column} looks the safest.',
  'mines.hint.flagged': 'Take its flag off first.',
};
