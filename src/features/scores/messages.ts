/** The English of scores and contests. The keys are public: `messages` overrides by them. */
export const scoresMessages = {
  'scores.invite': 'Put your time of {time} on the leaderboard.',
  'scores.name': 'Your name',
  'scores.email': 'E-mail, to enter the prize draw',
  'scores.send': 'Send',
  'scores.sent': 'Your time is on the leaderboard.',
  'scores.entered': 'Your time is on the leaderboard, and you are in the draw.',
  'scores.unsent': 'Your time could not be sent. It is kept, so you can try again.',
  'scores.firstRound': 'Back to the prize draw’s game',
  'scores.title': 'Leaderboard',
  'scores.empty': 'Nobody is on the board yet. Be the first.',
  'scores.none': 'This game has no leaderboard.',
  'scores.unloaded': 'The leaderboard could not be loaded.',
  'scores.you': 'you',
};
