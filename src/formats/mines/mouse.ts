// Turns a recording of the mouse into a record of moves.

import { findOrigin } from '../../engine/create.js';
import { Game } from '../../engine/game.js';
import type { Cell } from '../../engine/mines/grid.js';
import { mines } from '../../engine/mines/index.js';
import { FLAG, MARK, shownAt } from '../../engine/mines/symbols.js';
import type { Search } from '../../engine/search.js';
import { importedBoard } from './board.js';
import type { ImportedGame } from '../reader.js';

export type Button = `${'left' | 'right' | 'middle'} ${'down' | 'up'}` | 'shift and left down';

export interface ButtonEvent extends Cell {
  readonly button: Button;
  /** In milliseconds from the start of the game's clock. */
  readonly at: number;
}

export interface Recording {
  readonly layout: string;
  /** Whether a right click on a flag makes a question mark. */
  readonly hasMarks: boolean;
  readonly events: readonly ButtonEvent[];
}

/** The cell under a point, which may be off the board. */
export const cellAt = (x: number, y: number, cellSize: number): Cell => ({
  row: Math.floor(y / cellSize) + 1,
  column: Math.floor(x / cellSize) + 1,
});

/** Follows which buttons are held, and tells what each press or release does. */
class Mouse {
  /** A left button is `spent` when it is still held after a chord. */
  #left: 'up' | 'down' | 'shifted' | 'spent' = 'up';
  #isRightDown = false;

  take(button: Button): 'open' | 'flag' | 'chord' | null {
    const left = this.#left;
    switch (button) {
      case 'left down':
      case 'shift and left down':
        this.#left = button === 'left down' ? 'down' : 'shifted';
        return null;
      case 'left up':
        this.#left = 'up';
        if (this.#isRightDown || left === 'shifted') return 'chord';
        return left === 'spent' ? null : 'open';
      case 'right down':
        this.#isRightDown = true;
        return left === 'up' ? 'flag' : null;
      case 'right up':
        this.#isRightDown = false;
        if (left === 'up') return null;
        this.#left = 'spent';
        return 'chord';
      default:
        return button === 'middle up' ? 'chord' : null;
    }
  }
}

/** Clicks that did nothing leave no move. A recording without any move is just its board. */
export function* replayMouse({ layout, hasMarks, events }: Recording): Search<ImportedGame> {
  const game = new Game(mines, yield* findOrigin(mines, { layout }));
  const mouse = new Mouse();
  for (const { button, at, row, column } of events) {
    const action = mouse.take(button);
    if (!action) continue;
    const shown = shownAt(game.position.view, { row, column });
    const isMarking = action === 'flag' && hasMarks && (shown === FLAG || shown === MARK);
    game.make({ action: isMarking ? 'mark' : action, row, column }, at);
    if (game.outcome) break;
    yield;
  }
  if (!game.cursor) return importedBoard(layout);
  return { game: 'mine-field', attributes: { replay: game.save() } };
}
