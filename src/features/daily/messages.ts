export const dailyMessages = {
  'daily.today': 'Today’s game',
  'daily.next': 'Next game in {hours} h {minutes} min',
  'daily.streak': { one: '{count} day in a row', other: '{count} days in a row' },
  'daily.over': 'No more games to come',
  'daily.starts': 'The first game comes on',
  'daily.number': 'No. {number}',
  'daily.calendar': 'Earlier days',
  'daily.earlier': 'Previous month',
  'daily.later': 'Next month',
  'daily.won': '{date}: won',
  'daily.late': '{date}: won later',
};
