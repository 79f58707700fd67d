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

  handleEvent(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#read(event) || (this.#stage.playable && this.#act(event))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /** Reading goes on working in a replay, and once the game is over. */
  #read({ key }: KeyboardEvent): boolean {
    if (key !== 'PageDown' && key !== 'PageUp') return false;
    const last = rowCount(this.#stage.state.board) - 1;
    this.row = clamp(this.row + (key === 'PageUp' ? -1 : 1), 0, last);
    this.#stage.say(this.#speech.row(this.row));
    return true;
  }

  #act({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const aim = this.#aim;
    const arrow = ARROWS[key];
    if (arrow) {
      const [across, down] = arrow;
      if (aim.places) aim.moveCursor(across, down);
      else if (down) aim.stepLanding(-down);
      else aim.turn(across * (shiftKey ? FINE_TURN : COARSE_TURN));
      this.#sayAim();
      return true;
    }
    // A key that is held down must not empty the launcher.
    switch (key.toLowerCase()) {
      case 'enter':
      case ' ':
        if (!repeat) void aim.fire().then((played) => played || this.#sayAim());
        return true;
      case 's':
        if (!repeat) aim.swap();
        return true;
      case 'l':
        this.#stage.say(this.#speech.situation());
        return true;
      default:
        return false;
    }
  }

  #sayAim(): void {
    this.#stage.say(this.#speech.aim(this.#aim));
  }
}
