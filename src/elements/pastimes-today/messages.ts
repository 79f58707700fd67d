export const todayMessages = {
  'today.title': 'Today’s games',
  'today.count': '{won} of {games} won',
  'today.ready': 'Not started',
  'today.playing': 'In progress',
  'today.won': 'Won',
  'today.lost': 'Lost',
};
