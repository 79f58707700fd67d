import type { Rules } from '../rules.js';
import { createAdviser } from './adviser.js';
import type { BubbleTypes } from './position.js';
import { bubblesRules } from './rulebook.js';

export type { BubbleTypes };

export const bubbles: Rules<BubbleTypes> = { ...bubblesRules, createAdviser };
