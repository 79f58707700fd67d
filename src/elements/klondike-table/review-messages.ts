/** The English of Klondike's reviews. The keys are public: `messages` overrides by them. */
export const klondikeReviewMessages = {
  'klondike.review.unlucky':
    'Move {number} lost the game, but only the face-down cards could have told you.',
  'klondike.review.caveat': 'The review can see the face-down cards.',
};
