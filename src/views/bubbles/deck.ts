import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../icons.js';
import { bubbleArt, launcherArt, starsArt } from './art.js';
import { bubblesMessages } from './messages.js';
import type { BubbleScene } from './scene.js';

const SWAP_ICON = 'M5 8h14l-4-4M19 16H5l4 4';

/** A dial with an arc for the misses that are left. */
function gaugeArt(left: number, pressure: number): TemplateResult {
  return html`<svg class="gauge" part="gauge" viewBox="-20 -20 40 40">
    <circle class="arc" r="16" pathLength=${pressure} stroke-dasharray="${left} ${pressure}" />
    <text y="3">${left}</text>
    <path d="m-4 7 4 3 4-3" />
  </svg>`;
}

/** The words are bound as `textContent`, so that they still change after a page translator has run. */
function parArt(stars: number, label: string): TemplateResult {
  return html`<div class="par" part="par">${starsArt(stars)}<b .textContent=${label}></b></div>`;
}

/** The launcher, with the next bubble on its left and the dial and the par on its right. */
export function renderDeck(scene: BubbleScene, angle: number): TemplateResult {
  const { position, settings, marks, missesLeft, rating } = scene;
  const text = scene.wording(bubblesMessages);
  return html`<div class="deck ${marks?.swap ? 'advised' : ''}">
    <div class="waiting">
      <div>${bubbleArt(position.next, 'next')}</div>
      <b>${text('bubbles.next')}</b>${settings.swap === 'on' ? icon(SWAP_ICON) : nothing}
    </div>
    <div class="launcher" part="launcher">
      <div class="turret">${launcherArt(angle / 10)}</div>
      <div class="loaded">${bubbleArt(position.current, 'current')}</div>
    </div>
    ${missesLeft === null ? nothing : gaugeArt(missesLeft, settings.pressure!)}
    ${rating && parArt(rating.stars, text('bubbles.par', rating))}
  </div>`;
}
