import type { Cell } from '../../engine/mines/grid.js';
import type { MinesPosition } from '../../engine/mines/position.js';
import { FLAG, MINE } from '../../engine/mines/symbols.js';
import { drawPicture, RING_PICTURE } from './art.js';
import type { Tile } from './tile.js';

/** More tiles than this cannot all move smoothly, so a larger change gets a single wave. */
const MOST_TILES = 300;
const RIPPLE_MS = 450;
const RIPPLE_STEP_MS = 35;
const CHAIN_MS = 1200;
const CHAIN_STEP_MS = 110;
const CONFETTI_DELAY_MS = 150;

/** Plays a move back on tiles that already show its result. The keyframes are in the styles. */
export class Motion {
  /** Lies over the board, for what is larger than a tile. */
  readonly sky = document.createElement('div');

  readonly #moving = new Set<Element>();
  #celebration?: number;

  constructor() {
    this.sky.className = 'sky';
  }

  /** Call this before the tiles change, while measuring is free. */
  sendWave(from: Tile, { outcome, opened }: MinesPosition, before: MinesPosition): void {
    if (outcome === 'mine') this.#launch('wave shock', from);
    else if (opened - before.opened > MOST_TILES) this.#launch('wave', from);
  }

  play(changed: Tile[], from: Tile, { outcome }: MinesPosition): void {
    const mines = changed.filter(({ symbol }) => symbol === MINE);
    const flags = changed.filter(({ symbol }) => symbol === FLAG);
    const opened = changed.filter(({ symbol }) => +symbol >= 0);
    this.#spread('ripple', opened, from, RIPPLE_STEP_MS, RIPPLE_MS);
    this.#spread('plant', flags, from, RIPPLE_STEP_MS, RIPPLE_MS);
    this.#spread(outcome === 'mine' ? 'blast' : 'ripple', mines, from, CHAIN_STEP_MS, CHAIN_MS);
    if (outcome === 'won') this.#celebrate();
  }

  /** A ring that closes around the finger for as long as a long press takes. */
  showHold(tile: Tile, duration: number): Element {
    const ring = this.#launch('hold', tile);
    ring.append(drawPicture(RING_PICTURE));
    // It tells the time, so it runs with reduced motion too. A quick tap ends before it shows.
    ring.animate({ strokeDashoffset: ['63px', '0px'], opacity: [0, 0, 1, 1, 1, 1] }, duration);
    return ring;
  }

  /** Tidies up after one animation, which would otherwise run again whenever the board reappears. */
  end(element: Element): void {
    if (element.parentNode === this.sky) element.remove();
    else if (this.#moving.delete(element)) element.removeAttribute('data-motion');
  }

  stop(): void {
    clearTimeout(this.#celebration);
    this.#celebration = undefined;
    for (const element of [...this.#moving, ...this.sky.querySelectorAll('.wave, .confetti')]) {
      this.end(element);
    }
  }

  /** Starts tiles off by their distance from a cell: `step` ms a cell, and all within `span` ms. */
  #spread(name: string, tiles: Tile[], from: Cell, step: number, span: number): void {
    if (!tiles.length || tiles.length > MOST_TILES) return;
    const distances = tiles.map(({ row, column }) =>
      Math.hypot(row - from.row, column - from.column),
    );
    const nearest = Math.min(...distances);
    const pace = Math.min(step, span / Math.max(...distances));
    tiles.forEach(({ element }, place) => {
      element.style.setProperty('--_delay', `${Math.round((distances[place] - nearest) * pace)}ms`);
      element.setAttribute('data-motion', name);
      this.#moving.add(element);
    });
  }

  /** Puts something in the sky, over a tile. Shares of the box survive any scale. */
  #launch(name: string, tile: Tile): HTMLElement {
    const element = document.createElement('div');
    element.className = name;
    const sky = this.sky.getBoundingClientRect();
    const { x, y, width, height } = tile.element.getBoundingClientRect();
    element.style.left = `${((x + width / 2 - sky.x) / sky.width) * 100}%`;
    element.style.top = `${((y + height / 2 - sky.y) / sky.height) * 100}%`;
    return this.sky.appendChild(element);
  }

  /** The confetti waits for the last tiles to lift. A win can do without it if it fails to load. */
  #celebrate(): void {
    const loading = import('./confetti.js').catch(() => null);
    const timer = setTimeout(async () => {
      const confetti = await loading;
      if (timer === this.#celebration) confetti?.tossConfetti(this.sky);
    }, CONFETTI_DELAY_MS);
    this.#celebration = timer;
  }
}
