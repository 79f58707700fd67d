// The level map: a trail that winds down through the lands, with a bubble for each level.

import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../locales/wording.js';
import { toolButton } from '../buttons.js';
import { ICONS } from '../icons.js';
import { claim, plainKey } from '../keys.js';
import { starsArt } from './art.js';
import { clamp } from './clamp.js';
import { landArt } from './land-art.js';
import { landOf, LANDS, LEVELS_IN_A_LAND } from './lands.js';
import { mapMessages } from './map-messages.js';
import { bubblesMessages } from './messages.js';

/** A level, with the most that it has been won with. */
export interface Stop {
  readonly level: number;
  readonly isOpen: boolean;
  readonly hasPar: boolean;
  readonly stars: number;
  readonly score: number;
}

export interface MapScene {
  readonly wording: Wording;
  readonly stops: readonly Stop[];
  /** The level that is being played. */
  readonly current: number;
  /** The level that has the map's one tab stop. The page that it lies on is shown. */
  readonly cursor: number;
}

export interface MapActions {
  pick(level: number): void;
  moveCursor(level: number): void;
  close(): void;
}

const ACROSS = 4;
const PAGE = 48;
/** The colour of the levels in each land: green, blue, orange, yellow, red and violet. */
const LAND_COLORS = [1, 0, 3, 2, 4, 5];

function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** A page's smooth scroller would otherwise move the page in place of the trail. */
const KEEP_SCROLL = { passive: true, handleEvent: (event: Event) => event.stopPropagation() };

/** The level that a key leads to. The arrows go as they point, though every other row runs backwards. */
function levelAfterKey(key: string | null, level: number, last: number): number | undefined {
  const place = (level - 1) % ACROSS;
  const onward = Math.floor((level - 1) / ACROSS) % 2 ? -1 : 1;
  const targets: Record<string, number | undefined> = {
    arrowright: level + onward,
    arrowleft: level - onward,
    arrowdown: level + 2 * (ACROSS - place) - 1,
    arrowup: level > ACROSS ? level - 2 * place - 1 : level,
    pagedown: level + 4 * ACROSS,
    pageup: level - 4 * ACROSS,
    home: 1,
    end: last,
  };
  const target = targets[key ?? ''];
  return target === undefined ? target : clamp(target, 1, last);
}

function nameOf({ level, isOpen, hasPar, stars, score }: Stop, wording: Wording): string {
  const [text, own] = [wording(bubblesMessages), wording(mapMessages)];
  if (!score) return own(isOpen ? 'level' : 'bubbles.map.locked', { level });
  const points = text('bubbles.points', { count: score });
  if (!hasPar) return `${own('level', { level })}: ${points}`;
  return own('bubbles.map.won', { level, points, stars: text('bubbles.stars', { count: stars }) });
}

function renderStop(stop: Stop, scene: MapScene, { pick }: MapActions): TemplateResult {
  const { level, isOpen, hasPar, stars } = stop;
  const name = nameOf(stop, scene.wording);
  const color = LAND_COLORS[LANDS.indexOf(landOf(level))];
  const face = isOpen
    ? html`<b class="bubble c${color}" .textContent=${level}></b
        >${hasPar ? starsArt(stars) : nothing}`
    : html`<b class="ahead c${color}" .textContent=${level}></b>`;
  return html`<button
    class="stop ${scene.stops[level]?.isOpen ? 'passed' : ''}"
    part="level ${isOpen ? '' : 'locked'}"
    data-level=${level}
    tabindex=${level === scene.cursor ? 0 : -1}
    title=${name}
    aria-label=${name}
    aria-current=${level === scene.current ? 'step' : nothing}
    aria-disabled=${!isOpen}
    @click=${() => isOpen && pick(level)}
  >
    ${face}
  </button>`;
}

function renderLand(stops: readonly Stop[], scene: MapScene, actions: MapActions): TemplateResult {
  const land = landOf(stops[0].level);
  const name = scene.wording(mapMessages)(`bubbles.land.${land}`);
  return html`<div class="land ${land}" role="group" aria-label=${name}>
    ${landArt(land)}
    <h3><span dir="auto" .textContent=${name}></span></h3>
    ${inGroupsOf(ACROSS, stops).map(
      (row, index) =>
        html`<div class=${index ? 'backwards' : ''}>
          ${row.map((stop) => renderStop(stop, scene, actions))}
        </div>`,
    )}
  </div>`;
}

function renderTotals({ stops, wording }: MapScene): TemplateResult {
  const own = wording(mapMessages);
  const sum = (of: (stop: Stop) => number): number =>
    stops.reduce((all, stop) => all + of(stop), 0);
  const most = sum(({ hasPar }) => (hasPar ? 3 : 0));
  return html`<p class="totals">
    ${most ? html`<b>${own('bubbles.map.stars', { stars: sum(({ stars }) => stars), most })}</b>` : nothing}
    <b>${own('bubbles.map.score', { score: sum(({ score }) => score) })}</b>
  </p>`;
}

export function renderMap(scene: MapScene, actions: MapActions): TemplateResult {
  const { stops, cursor, wording } = scene;
  const own = wording(mapMessages);
  const title = wording(bubblesMessages)('bubbles.map');
  const skipped = Math.floor((cursor - 1) / PAGE) * PAGE;
  const lands = inGroupsOf(LEVELS_IN_A_LAND, stops.slice(skipped, skipped + PAGE));
  const pageButton = (name: 'earlier' | 'later', path: string, level: number): TemplateResult =>
    toolButton({
      name,
      path,
      label: own(`bubbles.map.${name}`),
      disabled: !stops[level - 1],
      press: () => actions.moveCursor(level),
    });
  const steer = (event: KeyboardEvent): void => {
    const from = Number((event.target as HTMLElement).dataset.level);
    const level = levelAfterKey(plainKey(event), from, stops.length);
    if (!level) return;
    claim(event);
    actions.moveCursor(level);
  };
  // The frame would close the map too, but would hand the focus to the menu's button.
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    claim(event);
    actions.close();
  };

  return html`<div
    class="menu map"
    part="dialog"
    role="dialog"
    tabindex="-1"
    aria-label=${title}
    @keydown=${escape}
  >
    <div class="heading">
      <b>${title}</b>
      <p></p>
      ${
        stops.length > PAGE
          ? [
              pageButton('earlier', ICONS.back, skipped),
              pageButton('later', ICONS.forward, skipped + PAGE + 1),
            ]
          : nothing
      }
      ${toolButton({ name: 'close', label: own('close'), path: ICONS.close, press: actions.close })}
    </div>
    ${renderTotals(scene)}
    <div class="trail" @keydown=${steer} @wheel=${KEEP_SCROLL} @touchmove=${KEEP_SCROLL}>
      ${lands.map((land) => renderLand(land, scene, actions))}
    </div>
  </div>`;
}
