import { bubbles } from '../../engine/bubbles/index.js';
import type { GameFormats } from '../reader.js';

export const formats: GameFormats<'bubble-grid'> = {
  tag: 'bubble-grid',
  rules: bubbles,
  names: [],
  resemblance: /^(?=.*[0-7])[\d=@?./|,;\t" -]{3,}$/m,
};
