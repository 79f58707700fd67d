/** The English of the level map. The keys are public: `messages` overrides by them. */
export const mapMessages = {
  close: 'Close',
  level: 'Level {level}',
  'bubbles.land.meadow': 'Meadow',
  'bubbles.land.coast': 'Coast',
  'bubbles.land.desert': 'Desert',
  'bubbles.land.forest': 'Forest',
  'bubbles.land.mountains': 'Mountains',
  'bubbles.land.moon': 'Moon',
  'bubbles.map.won': 'Level {level}: {stars}, {points}',
  'bubbles.map.locked': 'Level {level}: locked',
  'bubbles.map.stars': 'Stars: {stars} of {most}',
  'bubbles.map.score': 'Total score: {score}',
  'bubbles.map.earlier': 'Earlier levels',
  'bubbles.map.later': 'Later levels',
};
