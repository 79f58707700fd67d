import type { Shape } from '../shared/descriptor.js';

const ONE_DECK: Shape = { width: 780, ratio: 1.18, narrow: 0.84 };
const TWO_DECKS: Shape = { width: 1080, ratio: 1.5, narrow: 0.84 };

export const shape = ({ decks }: { decks: number }): Shape => (decks > 1 ? TWO_DECKS : ONE_DECK);
