export const savesMessages = {
  'saves.unsaved': 'Your game cannot be saved. This browser’s storage is full or switched off.',
  'saves.damaged': 'Some of your saved games could not be read. New ones are still saved.',
  'saves.seen': 'OK',
  'menu.statistics': 'Statistics',
  'statistics.played': 'Played',
  'statistics.won': 'Won',
  'statistics.streak': 'Streak',
  'statistics.dayStreak': 'Days in a row',
  'statistics.bestDayStreak': 'Most days in a row',
  'statistics.bestTime': 'Best time',
  'statistics.bestScore': 'Best score',
};
