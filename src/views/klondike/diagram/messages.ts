/** The English of a diagram's description, beyond the names of cards and piles. */
export const diagramMessages = {
  'klondike.diagram': 'Klondike diagram.',
  'klondike.pile': '{pile}: {cards}.',
  'klondike.down': '{count} face down',
  'klondike.arrow': 'Arrow: the {card}, from {from} to {to}.',
  'klondike.turning': 'Arrow: {move}',
};
