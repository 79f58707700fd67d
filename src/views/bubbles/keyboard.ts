import { clamp, type Aim, type BubbleStage } from './aim.js';
import { rowCount } from './grid.js';
import type { Speech } from './speech.js';

/** In tenths of a degree. */
const COARSE_TURN = 20;
const FINE_TURN = 1;

const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Stroke {
  readonly key: string;
  readonly shiftKey?: boolean;
  readonly repeat?: boolean;
}

export class Keyboard {
  /** The row that was last read out; -1 before the first. */
  row = -1;

  readonly #stage: BubbleStage;
  readonly #aim: Aim;
  readonly #speech: Speech;

  constructor(stage: BubbleStage, aim: Aim, speech: Speech) {
    this.#stage = stage;
    this.#aim = aim;
    this.#speech = speech;
  }

  /** The keys stay ours when the game is over, or one Space too many would scroll the page. */
  handleEvent(event: KeyboardEvent): void {
    if (!this.#actionFor(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.press(event);
  }

  press(stroke: Stroke): void {
    // The rows can be read in a replay too, and once the game is over.
    if (this.#stage.playable || stroke.key.startsWith('Page')) this.#actionFor(stroke)?.();
  }

  #actionFor({ key, shiftKey = false, repeat }: Stroke): (() => unknown) | undefined {
    const aim = this.#aim;
    const arrow = ARROWS[key];
    if (arrow) return () => this.#steer(...arrow, shiftKey);
    switch (key.toLowerCase()) {
      // A key that is held down must not empty the launcher.
      case 'enter':
      case ' ':
        return () => repeat || aim.fire().then((played) => played || this.#sayAim());
      case 's':
        return () => repeat || aim.swap();
      case 'l':
        return () => this.#stage.say(this.#speech.situation());
      case 'pageup':
        return () => this.#readRow(-1);
      case 'pagedown':
        return () => this.#readRow(1);
      default:
        return undefined;
    }
  }

  #steer(across: number, down: number, isFine: boolean): void {
    const aim = this.#aim;
    if (aim.places) aim.moveCursor(across, down);
    else if (down) aim.stepLanding(-down);
    else aim.turn(across * (isFine ? FINE_TURN : COARSE_TURN));
    this.#sayAim();
  }

  #readRow(step: number): void {
    this.row = clamp(this.row + step, 0, rowCount(this.#stage.state.board) - 1);
    this.#stage.say(this.#speech.row(this.row));
  }

  #sayAim(): void {
    this.#stage.say(this.#speech.aim(this.#aim));
  }
}
