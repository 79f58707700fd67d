export const shareMessages = {
  score: 'Score',
  hints: { one: '{count} hint', other: '{count} hints' },
  undos: { one: '{count} undo', other: '{count} undos' },
  assisted: 'with help',
  'menu.copied': 'Copied.',
  'menu.copyThis': 'Copy this text',
};
