/** The English of Klondike's menu. The keys are public: `messages` overrides by them. */
export const menuMessages = {
  'klondike.rules':
    'Move every card to the foundations, by suit from ace to king.\n' +
    'Columns build down in alternating colours. Any face-up run can move, and only a king fills a space. Tap the stock for more cards.\n' +
    'Drag a card, or tap it to play it to its best place. Tap it again there for its next place. A right click sends up every card that can go.',
  'klondike.keys':
    '← → ↑ ↓: Choose a pile or a card\n' +
    '1–9: Go to a column\n' +
    'Enter, Space: Play the card, or put it here\n' +
    'Esc: Put the card back\n' +
    'D: Draw\n' +
    'A: Send up every card that can go\n' +
    'F: Finish\n' +
    'R: Read the table aloud',

  'klondike.code': 'Deal code',
  'klondike.copyCode': 'Copy code',
  'klondike.friendsCode': 'A friend’s code',
  'klondike.playCode': 'Play it',
  'klondike.badCode': 'That is not a deal code. Check it for typos.',
  'klondike.foreignCode': 'That code is for a game with different rules.',

  'setting.difficulty': 'Difficulty',
  'setting.autoplay': 'Cards go up by themselves',
  'setting.back': 'Card backs',
  'setting.draw': 'Cards per draw',
  'setting.decks': 'Decks',
  'setting.guarantee': 'Guarantee',
  'setting.redeals': 'Redeals',
  'setting.scoring': 'Scoring',
  'setting.flip': 'Turning cards up',
  'setting.stock': 'Stock',
  'value.easy': 'Easy',
  'value.medium': 'Medium',
  'value.hard': 'Hard',
  'value.any': 'Any',
  'value.lattice': 'Lattice',
  'value.stripes': 'Stripes',
  'value.dots': 'Dots',
  'value.plaid': 'Plaid',
  'value.winnable': 'Winnable',
  'value.unlimited': 'Unlimited',
  'value.standard': 'Standard',
  'value.vegas': 'Vegas',
  'value.manual': 'Manual',
  'value.left': 'Left',
  'value.right': 'Right',
};
