import { RAINBOW } from '../../engine/bubbles/board.js';
import { clamp } from './clamp.js';
import type { BubbleSurface } from './scene.js';
import { Sprites } from './sprites.js';

/** Draws one thing as it is at some time, in milliseconds since its move. */
export type Motion = (time: number) => void;

/** How long, in milliseconds, the canvas keeps its pixels for the next move: they are slow to make. */
const LINGER = 10_000;

/**
 * A canvas over the field, for the bubbles that fly, pop and fall: as elements, hundreds of them
 * would not hold the frame rate. Lengths are in diameters. At rest it asks for no frames, and
 * before long it gives up its pixels.
 */
export class Overlay {
  readonly #surface: BubbleSurface;
  /** Each clock is a Web Animation, so that it keeps time with those that move the grid. */
  readonly #playing = new Map<Animation, readonly Motion[]>();
  readonly #sprites = new Sprites();
  /** `null` while the canvas has no pixels. */
  #pen: CanvasRenderingContext2D | null = null;
  #columns = 0;
  /** Pixels to a diameter; 0 when that is to be measured. */
  #scale = 0;
  /** The window that the canvas is in, whose frames go on when that of our script is hidden. */
  #window: Window = globalThis.window;
  #frame = 0;
  /** The idle callback that is to `prepare`, while one is due. */
  #idle = 0;
  /** How many kinds of bubble have been painted ahead of their use. */
  #rehearsed = 0;
  #lingering?: ReturnType<typeof setTimeout>;

  constructor(surface: BubbleSurface) {
    this.#surface = surface;
  }

  /** Paints the sprites one by one while the page is idle, where a browser offers that, to spare the first shot. */
  prepare(columns: number): void {
    if (this.#rehearsed > RAINBOW || !globalThis.requestIdleCallback) return;
    this.#columns = columns;
    this.#idle ||= requestIdleCallback(() => this.#rehearse());
  }

  play(clock: Animation, motions: readonly Motion[], columns: number): void {
    clearTimeout(this.#lingering);
    this.#columns = columns;
    this.#playing.set(clock, motions);
    this.#scale = 0;
    this.#window = this.#surface.find('canvas')!.ownerDocument.defaultView ?? window;
    this.#frame ||= this.#window.requestAnimationFrame(() => this.#draw());
  }

  stop(): void {
    clearTimeout(this.#lingering);
    this.#window.cancelAnimationFrame(this.#frame);
    if (this.#idle) cancelIdleCallback(this.#idle);
    this.#frame = this.#idle = 0;
    this.#playing.clear();
    if (this.#pen) this.#pen.canvas.width = 0;
    this.#pen = null;
  }

  /** On whole pixels and unturned, a sprite is merely copied, which is quick without a GPU too. */
  bubble(color: number, x: number, y: number, size = 1, opacity = 1): void {
    const pen = this.#pen!;
    const scale = this.#scale;
    const sprite = this.#sprites.of(color);
    const width = sprite.width * size;
    pen.globalAlpha = Math.min(1, opacity);
    pen.drawImage(
      sprite,
      Math.round(x * scale - width / 2),
      Math.round(y * scale - width / 2),
      width,
      width,
    );
  }

  /** A flat disc, for a flash. */
  disc(fill: string, x: number, y: number, size: number, opacity: number): void {
    const pen = this.#pen!;
    const scale = this.#scale;
    pen.globalAlpha = Math.min(1, opacity);
    pen.fillStyle = fill;
    pen.beginPath();
    pen.arc(x * scale, y * scale, (size * scale) / 2, 0, 2 * Math.PI);
    pen.fill();
  }

  /** Light on dark, to be read over anything, and kept between the walls. */
  label(text: string, x: number, y: number, opacity: number): void {
    const pen = this.#pen!;
    const { width } = pen.canvas;
    const half = Math.min(width, pen.measureText(text).width + pen.lineWidth) / 2;
    const place = [clamp(x * this.#scale, half, width - half), y * this.#scale, width] as const;
    pen.globalAlpha = Math.min(1, opacity);
    pen.fillStyle = '#fff';
    pen.strokeText(text, ...place);
    pen.fillText(text, ...place);
  }

  /** A browser paints a sprite only when it is first used, and loads a font likewise, so each is drawn once and wiped unseen. */
  #rehearse(): void {
    this.#idle = 0;
    if (this.#playing.size || !this.#measure()) return;
    if (!this.#rehearsed) this.label('+0123456789', 0, 0, 1);
    this.bubble(this.#rehearsed++, 0, 0);
    this.#pen!.clearRect(0, 0, this.#pen!.canvas.width, this.#pen!.canvas.height);
    this.#linger();
    this.prepare(this.#columns);
  }

  #linger(): void {
    clearTimeout(this.#lingering);
    this.#lingering = setTimeout(() => this.stop(), LINGER);
  }

  /** Each move takes the size, the pixel ratio and the colours afresh, so none has to be watched. */
  #measure(): boolean {
    const canvas = this.#surface.find<HTMLCanvasElement>('canvas');
    const box = canvas?.getBoundingClientRect();
    if (!canvas || !box?.width) return false;
    const { devicePixelRatio } = this.#window;
    const width = Math.ceil(box.width * devicePixelRatio);
    const height = Math.floor(box.height * devicePixelRatio);
    // Setting a size, even the same one, makes the canvas's pixels anew.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    this.#scale = width / this.#columns;
    this.#sprites.match(canvas.children, Math.round(this.#scale));
    const fontSize = Math.max(this.#scale * 0.6, 18 * devicePixelRatio);
    this.#pen = Object.assign(canvas.getContext('2d')!, {
      font: `800 ${fontSize}px ${getComputedStyle(canvas).fontFamily}`,
      textAlign: 'center',
      strokeStyle: '#1b2130',
      lineWidth: fontSize / 5,
      textBaseline: 'middle',
      lineJoin: 'round',
    });
    return true;
  }

  #draw(): void {
    const playing = this.#playing;
    for (const clock of playing.keys()) {
      if (clock.playState === 'finished' || clock.playState === 'idle') playing.delete(clock);
    }
    if (!this.#scale && !this.#measure()) {
      return this.stop();
    }
    const pen = this.#pen!;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const [{ currentTime }, motions] of playing) {
      for (const motion of motions) motion(currentTime as number);
    }
    if (playing.size) {
      this.#frame = this.#window.requestAnimationFrame(() => this.#draw());
    } else {
      this.#frame = 0;
      this.#linger();
    }
  }
}
