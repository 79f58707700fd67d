/** The English of the menu. The keys are public: `messages` overrides by them. */
export const menuMessages = {
  // menu.ts picks from these lines by their order.
  'bubbles.rules':
    'Join enough bubbles of one colour, usually three, and they pop.\n' +
    'Bubbles cut off from the ceiling fall and score far more. Shots bounce off the walls.\n' +
    'The dial counts the misses left until the bubbles come down. Keep them above the line.\n' +
    'Click or tap to shoot, or hold, slide to aim and let go. Slide down to the launcher to cancel.\n' +
    'Tap the launcher or right-click to swap.\n' +
    'In free placing, a bubble goes on any free cell, nothing falls, and a full board loses.\n' +
    'A stone never pops: cut it down or blast it. A bomb goes off when a bubble lands beside it, and takes its neighbours with it. A rainbow counts as any colour.\n' +
    'Clear a level within its par of shots for three stars.',
  'bubbles.keys':
    '← →: Aim; with Shift, finely\n' +
    '↑ ↓: Aim at another cell\n' +
    'Enter, Space: Shoot or place\n' +
    'S: Swap\n' +
    'Page Up, Page Down: Read the rows\n' +
    'L: Say what is loaded',

  'setting.mode': 'Mode',
  'setting.columns': 'Columns',
  'setting.rows': 'Rows',
  'setting.colors': 'Colours',
  'setting.match': 'Smallest group',
  'setting.pressure': 'Misses per drop',
  'setting.guide': 'Aim line',
  'setting.groups': 'Group numbers',
  'value.levels': 'Levels',
  'value.arcade': 'Arcade',
  'value.endless': 'Endless',
  'value.place': 'Free placing',
  'value.short': 'Short',
  'value.full': 'Full',
};
