// Until the player's first move, the table says how to play, and a fingertip shows it.

import { html, type TemplateResult } from 'lit';
import type { PileName } from '../../engine/klondike/table.js';
import { klondikeMessages } from './messages.js';
import type { KlondikeScene } from './scene.js';

/** The lesson lies on the bare felt below the columns, which a longer run would reach into. */
const LONGEST_RUN = 4;

export const suitsLesson = ({ playable, position, runs }: KlondikeScene): boolean =>
  playable && !position.moves && runs.every(({ count }) => count <= LONGEST_RUN);

/** The pile whose top card the fingertip taps. It points at no card of an author's puzzle. */
export function lessonPile({ runs, authored }: KlondikeScene): PileName {
  const run = !authored && runs.find(({ destinations }) => destinations.length);
  return run ? run.pile : 'stock';
}

export function renderLesson({ wording }: KlondikeScene): TemplateResult {
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const text = wording(klondikeMessages)(isTouch ? 'klondike.howToTap' : 'klondike.howToClick');
  return html`<p class="lesson" part="lesson" dir="auto" .textContent=${text}></p>`;
}
