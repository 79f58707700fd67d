/** The English of the hints. The keys are public: `messages` overrides by them. */
export const hintMessages = {
  'mines.hint.first': 'Row {row}, column {column} is safe: the first cell is never a mine.',
  'mines.hint.clue':
    'Row {row}, column {column} is safe: the circled {number} has all its mines elsewhere.',
  'mines.hint.pair':
    'Row {row}, column {column} is safe: compare the circled {number} with the boxed {other}.',
  'mines.hint.cases':
    'Row {row}, column {column} is safe: a mine there cannot fit the underlined numbers.',
  'mines.hint.count':
    'Row {row}, column {column} is safe: the number of mines leaves none to spare for it.',
  'mines.hint.guess':
    'No cell is certain, but row {row}, column {column} is the safest: its chance of a mine is {percent}%.',
  'mines.hint.estimate':
    'This position is too tangled to count, but row {row}, column {column} looks the safest.',
  'mines.hint.flagged': 'Take its flag off first.',
  'mines.hint.why': 'Why?',
  'mines.hint.next': 'Next',
  'mines.hint.done': 'Done',

  'mines.step': 'Step {step} of {steps}.',
  'mines.step.circledNeeds': {
    one: 'The circled {number} touches a known mine, so it needs {need} more.',
    other: 'The circled {number} touches {count} known mines, so it needs {need} more.',
  },
  'mines.step.boxedNeeds': {
    one: 'The boxed {other} touches a known mine, so it needs {need} more.',
    other: 'The boxed {other} touches {count} known mines, so it needs {need} more.',
  },
  'mines.step.given': 'The flags that this puzzle starts with are right.',
  'mines.step.full': {
    one: 'The circled {number} touches only one covered cell.',
    other: 'The circled {number} touches only {count} covered cells.',
  },
  'mines.step.rest': {
    one: 'The circled {number} has only one cell left that can be a mine.',
    other: 'The circled {number} has only {count} cells left that can be mines.',
  },
  'mines.step.zero': 'The circled 0 touches no mine.',
  'mines.step.satisfied': {
    one: 'The circled {number} touches a known mine, which is all it needs.',
    other: 'The circled {number} touches {count} known mines, which is all it needs.',
  },
  'mines.step.limit': {
    one: 'The A cells touch the circled {number}, so together they hold one mine at most.',
    other: 'The A cells touch the circled {number}, so together they hold {count} mines at most.',
  },
  'mines.step.surplus': {
    one: 'The boxed {other} needs {need} mines, and outside A it has only B left.',
    other: 'The boxed {other} needs {need} mines, and outside A it has only {count} cells left.',
  },
  'mines.step.subset': {
    one: 'The mine that the boxed {other} needs must be in an A cell. The circled {number} touches every A cell, so it has that mine too, and needs no other.',
    other:
      'The {count} mines that the boxed {other} needs must be in A cells. The circled {number} touches every A cell, so it has those mines too, and needs no other.',
  },
  'mines.step.suppose': 'Suppose that A were a mine, and see what would follow.',
  'mines.step.supposing': 'Still supposing a mine at row {row}, column {column}:',
  'mines.step.overfull': 'The circled {number} would now touch too many mines, which cannot be.',
  'mines.step.starved':
    'The circled {number} would now have too few cells for its mines, which cannot be.',
  'mines.step.holds': {
    one: 'The mine that the circled {number} needs is in one of the {letter} cells.',
    other: 'The {count} mines that the circled {number} needs are among the {letter} cells.',
  },
  'mines.step.total': 'Mines on this board: {total}. Accounted for: {sum}. None is left over.',
  'mines.step.mines': { one: 'So {letter} is a mine.', other: 'So the {letter} cells are mines.' },
  'mines.step.safe': { one: 'So {letter} is safe.', other: 'So the {letter} cells are safe.' },
  'mines.step.proven': 'So row {row}, column {column} is safe.',
  'mines.step.pattern': 'This is the {pattern} pattern.',
  'mines.step.reduced':
    'Take the known mines off the two numbers, and they make the {pattern} pattern.',
  'mines.step.within':
    'This is the {pattern} pattern. With what is underlined, it makes a {longer}.',

  'mines.step.circled': 'circled',
  'mines.step.boxed': 'boxed',
  'mines.step.underlined': 'underlined',
  'mines.step.knownMine': 'known mine',
  'mines.step.knownSafe': 'known to be safe',
  'mines.step.supposedMine': 'supposed mine',
  'mines.step.supposedSafe': 'supposed to be safe',
  'mines.step.hinted': 'hinted',
  'mines.step.place': 'row {row}, column {column}',
};
