/** The English text of `<bubble-grid>`. The keys are public: `messages` overrides by them. */
export const bubblesMessages = {
  'bubbles.name': 'Bubbles',
  'bubbles.rules':
    'Join enough bubbles of one colour, usually three, and they pop. Bubbles cut off from the ceiling fall and score far more. Shots bounce off the walls.\n' +
    'The dial counts the misses left until the bubbles come down. Keep them above the line.\n' +
    'Click or tap to shoot, or drag from the launcher and let go; drag back to cancel. Tap the launcher to swap.\n' +
    'In free placing, a bubble goes on any free cell, nothing falls, and a full board loses.',
  'bubbles.keys':
    '← →: Aim; with Shift, finely\n' +
    '↑ ↓: Aim at another cell\n' +
    'Enter, Space: Shoot or place\n' +
    'S: Swap\n' +
    'Page Up, Page Down: Read the rows\n' +
    'L: Say what is loaded',
  'bubbles.board': 'Board. Arrows aim, Enter plays, S swaps, Page Down reads the rows.',
  'bubbles.button.left': 'Aim left',
  'bubbles.button.right': 'Aim right',
  'bubbles.button.up': 'Aim up',
  'bubbles.button.down': 'Aim down',
  'bubbles.button.play': 'Play the bubble',
  'bubbles.button.swap': 'Swap',
  'bubbles.button.nextRow': 'Read the next row',
  'bubbles.button.previousRow': 'Read the previous row',
  'bubbles.howToClick': 'Point to aim, and click to shoot.',
  'bubbles.howToDrag': 'Drag from the launcher to aim.',
  'bubbles.howToPlace': 'Put the bubble on any free cell.',
  'bubbles.shots': 'Shots',
  'bubbles.shotsLeft': 'Shots left',
  'bubbles.next': 'Next',
  'bubbles.points': { one: '{count} point', other: '{count} points' },

  'bubbles.color0': 'blue',
  'bubbles.color1': 'green',
  'bubbles.color2': 'yellow',
  'bubbles.color3': 'orange',
  'bubbles.color4': 'red',
  'bubbles.color5': 'violet',
  'bubbles.color6': 'black',
  'bubbles.color7': 'white',
  'bubbles.free': 'free',
  'bubbles.several': '{count} {color}',
  'bubbles.row': 'Row {row}: {cells}.',
  'bubbles.shortRow': 'Row {row}, indented: {cells}.',
  'bubbles.cell': 'Row {row}, column {column}: {color}.',
  'bubbles.aim': 'Lands in row {row}, column {column}.',
  'bubbles.touches': 'Touches {groups}.',
  'bubbles.loaded': 'Loaded: {current}. Next: {next}.',
  'bubbles.room': { one: '{count} row to spare.', other: '{count} rows to spare.' },
  'bubbles.misses': {
    one: 'The bubbles come down after {count} more miss.',
    other: 'The bubbles come down after {count} more misses.',
  },
  'bubbles.popped': { one: '{count} bubble pops.', other: '{count} bubbles pop.' },
  'bubbles.dropped': { one: '{count} bubble falls.', other: '{count} bubbles fall.' },
  'bubbles.score': 'Score: {score}.',
  'bubbles.ceiling': 'The ceiling drops.',
  'bubbles.newRow': 'A new row comes in.',

  'bubbles.hint.proven': 'Aim for row {row}, column {column}: it leads to a win.',
  'bubbles.hint.guess': 'Best guess: row {row}, column {column}.',
  'bubbles.hint.swap': 'Swap first.',
  'bubbles.hint.hopeless': 'This board can no longer be cleared.',
  'lost.overflow': 'Out of room',
  'lost.shots': 'Out of shots',

  'setting.mode': 'Mode',
  'setting.columns': 'Columns',
  'setting.rows': 'Rows',
  'setting.colors': 'Colours',
  'setting.match': 'Smallest group',
  'setting.pressure': 'Misses per drop',
  'setting.guide': 'Aim line',
  'setting.groups': 'Group numbers',
  'value.levels': 'Levels',
  'value.endless': 'Endless',
  'value.place': 'Free placing',
  'value.short': 'Short',
  'value.full': 'Full',
};
