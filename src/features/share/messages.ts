export const challengeMessages = {
  'challenge.beat': 'Your friend’s time is {time}. Can you beat it?',
  'challenge.faster': 'You beat your friend by {time}.',
  'challenge.slower': 'Your friend was faster by {time}.',
  'challenge.level': 'You and your friend are level.',
  'challenge.broken':
    'That challenge link is incomplete or out of date, so here is the ordinary game.',
};
