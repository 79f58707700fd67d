/** The English of a diagram's description. The keys are public: `messages` overrides by them. */
export const pictureMessages = {
  'bubbles.diagram.name': 'Bubbles diagram.',
  'bubbles.diagram.empty': 'There are no bubbles.',
  'bubbles.diagram.loaded': 'Bubble to play: {color}.',
  'bubbles.diagram.straight': 'A shot goes straight up.',
  'bubbles.diagram.left': 'A shot goes {degrees}° to the left.',
  'bubbles.diagram.right': 'A shot goes {degrees}° to the right.',
  'bubbles.diagram.bounces': {
    one: 'It bounces once.',
    other: 'It bounces {count} times.',
  },
  'bubbles.diagram.place': 'A bubble goes on row {row}, column {column}.',
};
