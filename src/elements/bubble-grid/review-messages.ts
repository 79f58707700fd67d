/** The English of the bubble shooter's reviews. The keys are public: `messages` overrides by them. */
export const bubblesReviewMessages = {
  'bubbles.review.aim': 'Aim for row {row}, column {column}.',
  'bubbles.review.caveat': 'The review knows which colours come next.',
  'bubbles.review.endless': 'This game has no board to clear, so no shot is judged.',
};
