import { html, type TemplateResult } from 'lit';
import type { Keyboard } from './keyboard.js';
import type { BubbleText } from './speech.js';

type Buttons = readonly (readonly [label: Parameters<BubbleText>[0], key: string])[];

const AIMING: Buttons = [
  ['bubbles.button.left', 'arrowdown'],
  ['bubbles.button.right', 'arrowup'],
];
const PLACING: Buttons = [
  ['bubbles.button.left', 'arrowleft'],
  ['bubbles.button.right', 'arrowright'],
  ['bubbles.button.up', 'arrowup'],
  ['bubbles.button.down', 'arrowdown'],
];
const COMMON: Buttons = [
  ['bubbles.button.play', 'enter'],
  ['bubbles.button.swap', 's'],
  ['bubbles.button.nextRow', 'pagedown'],
  ['bubbles.button.previousRow', 'pageup'],
];

/** A screen reader on a phone has no keys. It gets them as buttons, unseen and no tab stops. */
export function renderSpokenButtons(
  text: BubbleText,
  places: boolean,
  swaps: boolean,
  keyboard: Keyboard,
): TemplateResult {
  const buttons = [...(places ? PLACING : AIMING), ...COMMON].filter(
    ([, key]) => swaps || key !== 's',
  );
  return html`<div class="unseen">
    ${buttons.map(
      ([label, key]) =>
        html`<button tabindex="-1" @click=${() => keyboard.press({ key })}>${text(label)}</button>`,
    )}
  </div>`;
}
