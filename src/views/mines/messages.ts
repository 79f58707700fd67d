/** The English text of Minesweeper. The keys are public: `messages` overrides by them. */
export const minesMessages = {
  'mines.name': 'Minesweeper',
  'mines.rules':
    'Open every cell that hides no mine. A number counts the mines in the eight cells around it.\n' +
    'Flag a mine with a right click, a long press or flag mode.\n' +
    'When a number has all its flags, press it to open the other cells around it.',
  'mines.keys':
    'Arrows, Home, End, Page Up, Page Down: Move\n' +
    'Enter, Space: Open the cell, or those around a number\n' +
    'F: Flag\n' +
    'A: Tell what is around the cell',
  'mines.board': 'Minefield',
  'mines.minesLeft': 'Mines',
  'mines.targetsLeft': 'To find',
  'mines.flagMode': 'Flag mode',

  'mines.guarantee.no-guess': 'Logic alone clears this board.',
  'mines.guarantee.opening': 'The first cell opens an area. You may have to guess later.',
  'mines.guarantee.safe': 'The first cell is safe. You may have to guess later.',
  'mines.guarantee.none': 'Open every safe cell. This board has no guarantee.',
  'mines.goal': { one: 'Find the safe cell.', other: 'Find the {count} safe cells.' },
  'mines.odds': 'Covered cells show their chance of a mine, in percent.',
  'mines.tangled': 'This position is too tangled to count the odds.',

  'mines.covered': 'covered',
  'mines.empty': 'empty',
  'mines.flag': 'flag',
  'mines.mark': 'question mark',
  'mines.mine': 'mine',
  'mines.exploded': 'exploded mine',
  'mines.wrong': 'wrong flag',
  'mines.chance': '{content}, {percent}% chance of a mine',
  'mines.cell': 'Row {row}, column {column}: {content}.',
  'mines.around': 'Flags around: {flags}. Other covered cells: {covered}.',
  'mines.opened': { one: '{count} cell opened.', other: '{count} cells opened.' },
  'mines.left': { one: '{count} mine left.', other: '{count} mines left.' },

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

  'mines.bbbv': '3BV {value}',
  'mines.speed': '{value} 3BV/s',
  'mines.efficiency': '{percent}% efficiency',
  'lost.mine': 'You hit a mine',

  'setting.difficulty': 'Difficulty',
  'setting.rows': 'Rows',
  'setting.columns': 'Columns',
  'setting.mines': 'Mines',
  'setting.guarantee': 'Guarantee',
  'setting.marks': 'Question marks',
  'setting.odds': 'Show odds',
  'value.beginner': 'Beginner',
  'value.intermediate': 'Intermediate',
  'value.expert': 'Expert',
  'value.no-guess': 'No guessing',
  'value.opening': 'Open start',
  'value.safe': 'Safe start',
};
