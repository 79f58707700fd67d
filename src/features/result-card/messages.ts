export const cardMessages = {
  'card.result': 'Result',
  'card.aside': 'See the board',
  'card.best': 'Your best: {result}',
  'card.usual': 'Your usual: {result}',
  'card.newBest': 'A new best!',
  'card.par': 'Par {par}',
  'card.week': 'Days won of the last seven: {count}',
  'card.nextDaily': 'Next: {name}',
  'card.nextGame': 'Next game',
  'card.pace': 'Pace: {symbols}',
  'card.progress': 'Progress: {symbols}',
};
