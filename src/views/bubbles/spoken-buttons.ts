import { html, type TemplateResult } from 'lit';
import type { BubbleStage } from './aim.js';
import type { Keyboard } from './keyboard.js';

// Each button's message, and the key that it stands for.
const AIMING = { left: 'ArrowDown', right: 'ArrowUp' };
const PLACING = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };
const COMMON = { play: 'Enter', swap: 's', nextRow: 'PageDown', previousRow: 'PageUp' };

/** A screen reader on a phone has no keys. It gets them as buttons, unseen and no tab stops. */
export function renderSpokenButtons(stage: BubbleStage, keyboard: Keyboard): TemplateResult {
  const buttons = { ...(stage.settings.mode === 'place' ? PLACING : AIMING), ...COMMON };
  return html`<div class="unseen">
    ${Object.entries(buttons).map(
      ([name, key]) =>
        html`<button tabindex="-1" @click=${() => keyboard.press({ key })}>
          ${stage.text(`bubbles.button.${name}`)}
        </button>`,
    )}
  </div>`;
}
