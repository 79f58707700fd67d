export const shareMessages = {
  score: 'Score',
  hints: { one: '{count} hint', other: '{count} hints' },
  undos: { one: '{count} undo', other: '{count} undos' },
  'menu.copied': 'Copied.',
  'menu.copyThis': 'Copy this text',
};
