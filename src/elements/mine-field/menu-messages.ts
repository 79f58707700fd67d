/** The English of the menu. The keys are public: `messages` overrides by them. */
export const menuMessages = {
  'mines.rules':
    'Open every cell that hides no mine. A number counts the mines in the eight cells around it.\n' +
    'Flag a mine with a right click, a long press or flag mode.\n' +
    'When a number has all its flags, press it to open the other cells around it.',
  'mines.keys':
    'Arrows, Home, End, Page Up, Page Down: Move\n' +
    'Enter, Space: Open the cell, or those around a number\n' +
    'F: Flag\n' +
    'A: Say what is around the cell\n' +
    'J: Jump to the next number beside a covered cell',

  'mines.bbbv': '3BV {value}',
  'mines.speed': '{value} 3BV/s',
  'mines.efficiency': '{percent}% efficiency',

  'setting.difficulty': 'Difficulty',
  'setting.rows': 'Rows',
  'setting.columns': 'Columns',
  'setting.mines': 'Mines',
  'setting.guarantee': 'Guarantee',
  'setting.logic': 'Logic',
  'setting.marks': 'Question marks',
  'setting.odds': 'Show odds',
  'value.beginner': 'Beginner',
  'value.intermediate': 'Intermediate',
  'value.expert': 'Expert',
  'value.easy': 'Easy',
  'value.medium': 'Medium',
  'value.hard': 'Hard',
  'value.any': 'Any',
  'value.no-guess': 'No guessing',
  'value.opening': 'Open start',
  'value.safe': 'Safe start',
};
