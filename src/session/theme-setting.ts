import type { Setting } from '../engine/settings.js';

export const THEME: Setting<string> = {
  default: 'auto',
  choices: ['auto', 'light', 'dark', 'classic'],
};
