/** The English text of Klondike. The keys are public: `messages` overrides by them. */
export const klondikeMessages = {
  'klondike.name': 'Klondike',
  'klondike.rules':
    'Move every card to the foundations, by suit from ace to king.\n' +
    'Columns build down in alternating colours. Any face-up run can move, and only a king fills a space. Tap the stock for more cards.\n' +
    'Drag a card, or tap it. If several places light up, tap one, or tap the card again for the best.',
  'klondike.keys':
    '← → ↑ ↓: Choose a pile or a card\n' +
    '1–9: Go to a column\n' +
    'Enter, Space: Play the card, or put it here\n' +
    'Esc: Put the card back\n' +
    'D: Draw\n' +
    'F: Finish\n' +
    'R: Read the table aloud',
  'klondike.table': 'Card table. Arrows choose, Enter plays, D draws, R reads the table.',
  'klondike.winnable': 'This deal can be won from the start.',
  'klondike.random': 'A random deal: it may not be winnable.',
  'klondike.finish': 'Finish',
  'klondike.stop': 'Stop',

  'klondike.card': '{rank} of {suit}',
  'klondike.ace': 'ace',
  'klondike.jack': 'jack',
  'klondike.queen': 'queen',
  'klondike.king': 'king',
  'klondike.clubs': 'clubs',
  'klondike.diamonds': 'diamonds',
  'klondike.spades': 'spades',
  'klondike.hearts': 'hearts',
  'klondike.stock': 'the stock',
  'klondike.waste': 'the waste',
  'klondike.foundation': 'foundation {number}',
  'klondike.column': 'column {number}',
  'klondike.covered': '{pile}, {count} face down',
  'klondike.empty': 'empty',

  'klondike.draw': 'Draw from the stock.',
  'klondike.redeal': 'Turn the waste over.',
  'klondike.flip': 'Turn up the card in {pile}.',
  'klondike.move': 'Move the {card} from {from} to {to}.',
  'klondike.wins': '{hint} That leads to a win.',
  'klondike.unsure': '{hint} This is only a guess.',
  'klondike.lost': 'The game cannot be won from here.',
  'klondike.stuck': 'There is nothing left to do.',

  'klondike.moved': 'Moved the {card} to {to}.',
  'klondike.drew': {
    one: 'Drew the {card}.',
    other: 'Drew {count} cards, with the {card} on top.',
  },
  'klondike.redealt': 'Turned the waste over.',
  'klondike.uncovered': 'Uncovered the {card}.',
  'klondike.held': 'Holding the {card}. Places for it: {places}.',
  'klondike.released': 'Put back.',
  'klondike.refused': 'No move there.',
  'klondike.finishable': 'Press F to finish.',

  'setting.draw': 'Cards per draw',
  'setting.decks': 'Decks',
  'setting.guarantee': 'Guarantee',
  'setting.redeals': 'Redeals',
  'setting.scoring': 'Scoring',
  'setting.flip': 'Turning cards up',
  'setting.stock': 'Stock',
  'value.winnable': 'Winnable',
  'value.unlimited': 'Unlimited',
  'value.standard': 'Standard',
  'value.vegas': 'Vegas',
  'value.manual': 'Manual',
  'value.left': 'Left',
  'value.right': 'Right',
};
