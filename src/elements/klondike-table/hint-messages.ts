/** The English of Klondike's hints. The keys are public: `messages` overrides by them. */
export const hintMessages = {
  'klondike.move': 'Move the {card} from {from} to {to}.',
  'klondike.wins': '{hint} That leads to a win.',
  'klondike.unsure': '{hint} This is only a guess.',
  'klondike.lost': 'The game cannot be won from here.',
  'klondike.stuck': 'There is nothing left to do.',
};
