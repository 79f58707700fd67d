/** The English of Klondike's hints. The keys are public: `messages` overrides by them. */
export const hintMessages = {
  'klondike.move': 'Move the {card} from {from} to {to}.',
  // The card and the piles of that sentence, for languages whose articles depend on them.
  'klondike.object.ace': '{card}',
  'klondike.object.eight': '{card}',
  'klondike.object.number': '{card}',
  'klondike.object.jack': '{card}',
  'klondike.object.queen': '{card}',
  'klondike.object.king': '{card}',
  'klondike.from.waste': '{pile}',
  'klondike.from.foundation': '{pile}',
  'klondike.from.column': '{pile}',
  'klondike.to.foundation': '{pile}',
  'klondike.to.column': '{pile}',
  'klondike.wins': '{hint} That leads to a win.',
  'klondike.unsure': '{hint} This is only a guess.',
  'klondike.lost': 'The game cannot be won from here.',
  'klondike.stuck': 'There is no useful move left.',
};
