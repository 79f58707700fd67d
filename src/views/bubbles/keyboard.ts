import { claim, plainKey } from '../keys.js';
import type { Aim } from './aim.js';
import { clamp } from './clamp.js';
import { rowCount } from './grid.js';
import { bubblesMessages } from './messages.js';
import { isPlacing, type BubbleScene, type BubbleSurface } from './scene.js';
import { describeAim, describeRow, describeStanding } from './speech.js';

/** In tenths of a degree. */
const COARSE_TURN = 20;
const FINE_TURN = 1;

const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

interface Stroke {
  /** In lower case. */
  readonly key: string;
  readonly shiftKey?: boolean;
  readonly repeat?: boolean;
}

export class Keyboard {
  readonly #surface: BubbleSurface;
  readonly #scene: () => BubbleScene;
  readonly #aim: Aim;
  /** The row that was last read out; -1 before the first. */
  #row = -1;

  constructor(surface: BubbleSurface, scene: () => BubbleScene, aim: Aim) {
    this.#surface = surface;
    this.#scene = scene;
    this.#aim = aim;
  }

  /** The keys stay ours when the game is over, or one Space too many would scroll the page. */
  handleEvent(event: KeyboardEvent): void {
    const key = plainKey(event);
    if (!key || !this.#actionFor({ key })) return;
    claim(event);
    this.press({ key, shiftKey: event.shiftKey, repeat: event.repeat });
  }

  press(stroke: Stroke): void {
    // The rows can be read in a replay too, and once the game is over.
    if (this.#scene().playable || stroke.key.startsWith('page')) this.#actionFor(stroke)?.();
    else this.#surface.say(describeStanding(this.#scene()));
  }

  /** Has the rows read from the top again. */
  rewind(): void {
    this.#row = -1;
  }

  #actionFor({ key, shiftKey = false, repeat }: Stroke): (() => unknown) | undefined {
    const arrow = ARROWS[key];
    if (arrow) return () => this.#steer(...arrow, shiftKey);
    switch (key) {
      // A key that is held down must not empty the launcher.
      case 'enter':
      case ' ':
        return () => repeat || this.#fire();
      case 's':
        return () => repeat || this.#swap();
      case 'l':
        return () => this.#surface.say(describeStanding(this.#scene()));
      case 'pageup':
        return () => this.#readRow(-1);
      case 'pagedown':
        return () => this.#readRow(1);
      default:
        return undefined;
    }
  }

  #steer(across: number, down: number, isFine: boolean): void {
    const scene = this.#scene();
    const aim = this.#aim;
    if (isPlacing(scene)) aim.moveCursor(scene.position.board, across, down);
    else if (down) aim.stepLanding(scene, -down);
    else aim.turn(across * (isFine ? FINE_TURN : COARSE_TURN));
    this.#surface.redraw();
    this.#sayAim();
  }

  async #fire(): Promise<void> {
    const [scene, aim] = [this.#scene(), this.#aim];
    const isPlayed = await this.#surface.play(
      aim.needsSwap(scene) ? { kind: 'swap' } : aim.move(scene),
    );
    if (!isPlayed) this.#sayAim();
  }

  #swap(): void {
    const { settings, wording } = this.#scene();
    if (settings.swap === 'on') void this.#surface.play({ kind: 'swap' });
    else this.#surface.say(wording(bubblesMessages)('bubbles.noSwap'));
  }

  #readRow(step: number): void {
    const { position, options, wording } = this.#scene();
    const { board } = position;
    this.#row = clamp(this.#row + step, 0, rowCount(board) - 1);
    this.#surface.say(
      describeRow(wording(bubblesMessages), board, this.#row, options.groups === 'on'),
    );
  }

  #sayAim(): void {
    const scene = this.#scene();
    this.#surface.say(describeAim(scene, this.#aim.cell(scene)));
  }
}
