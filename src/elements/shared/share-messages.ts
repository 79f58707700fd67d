export const shareMessages = {
  score: 'Score',
  hints: { one: '{count} hint', other: '{count} hints' },
  undos: { one: '{count} undo', other: '{count} undos' },
  'daily.share': 'Share',
  assisted: 'with help',
  'menu.copied': 'Copied.',
  'menu.copyThis': 'Copy this text',
};
