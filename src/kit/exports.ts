// What the kit offers. The folder's `kit.js` gives the same, and fetches each feature on first need.

export { css, html } from 'lit';
export type * from '../elements/game/public-types.js';
export { GameError } from '../engine/errors.js';
export type { KitRandom, KitRules } from '../engine/kit-rules.js';
export type { Setting, Settings } from '../engine/settings.js';
export { defineGame } from './define-game.js';
export type { GameDefinition, KitScene, KitText, KitView, ViewTools } from './definition.js';
