// The code that a Klondike game's menu gives for its deal, as `JWCSD-TWKA5`.

import { readDealCode, writeDealCode } from '../../engine/klondike/deal-code.js';
import { plainWords } from '../../engine/text.js';
import type { Reader } from '../reader.js';

export const readCodedDeal: Reader = (text) => {
  const code = plainWords(text).toUpperCase();
  if (!/^[A-Z\d]{5}-?[A-Z\d]{5}$/.test(code)) return null;
  try {
    return { game: 'klondike-table', attributes: { deal: writeDealCode(readDealCode(code)) } };
  } catch (error) {
    // Without its dash, a code with a slip in it is like any other word of ten letters.
    if (code.includes('-')) throw error;
    return null;
  }
};
