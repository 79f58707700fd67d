// Turns a recording of the mouse into a record of moves.

import { findOrigin } from '../../engine/create.js';
import { Game } from '../../engine/game.js';
import type { Cell } from '../../engine/mines/grid.js';
import { mines } from '../../engine/mines/index.js';
import type { MinesMove, MinesPosition } from '../../engine/mines/position.js';
import { canOpen, FLAG, isCovered, MARK, shownAt } from '../../engine/mines/symbols.js';
import type { Search } from '../../engine/search.js';
import { importedBoard } from './board.js';
import { importError, type ImportedGame } from '../reader.js';

export type Button = `${'left' | 'right' | 'middle'} ${'down' | 'up'}` | 'shift and left down';

export interface ButtonEvent extends Cell {
  readonly button: Button;
  /** In milliseconds from the start of the game's clock. */
  readonly at: number;
}

/** The player has turned question marks on or off during the game. */
export const TOGGLE_MARKS = 'toggle marks';

export type RecordedEvent = ButtonEvent | typeof TOGGLE_MARKS;

export interface Recording {
  readonly layout: string;
  /** Whether a right click on a flag makes a question mark. */
  readonly hasMarks: boolean;
  /** Whether a left click on a number chords. */
  readonly hasSuperClick?: boolean;
  /** Whether a right click on a number flags its covered cells, if they must all be mines. */
  readonly hasSuperFlag?: boolean;
  /** How the file says that the game ended, if it does. */
  readonly status?: 'won' | 'lost';
  readonly events: readonly RecordedEvent[];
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

/** The flags that a number is missing, if it has no covered cell to spare. */
function missingFlags({ board: { grid }, view }: MinesPosition, number: Cell): MinesMove[] {
  const around = grid.neighbours(grid.index(number)).map((index) => grid.cell(index));
  const covered = around.filter((cell) => isCovered(shownAt(view, cell)));
  if (shownAt(view, number) !== `${covered.length}`) return [];
  return covered
    .filter((cell) => canOpen(shownAt(view, cell)))
    .map((cell) => ({ action: 'flag', ...cell }));
}

/** What a click does under the settings of the program that recorded it. */
function movesOf(
  click: MinesMove,
  position: MinesPosition,
  { hasMarks, hasSuperClick, hasSuperFlag }: Recording,
): MinesMove[] {
  const shown = shownAt(position.view, click);
  if (!shown) return [];
  if (isCovered(shown)) {
    const isMarking = click.action === 'flag' && (shown === FLAG || shown === MARK) && hasMarks;
    return [isMarking ? { ...click, action: 'mark' } : click];
  }
  if (click.action === 'flag') return hasSuperFlag ? missingFlags(position, click) : [];
  return [hasSuperClick ? { ...click, action: 'chord' } : click];
}

/** A replay that ends otherwise than its file says has been misread, and must not be shown. */
function checkStatus(reached: string, { status }: Recording): void {
  if (!status || status === reached) return;
  const ending = reached === 'won' || reached === 'lost' ? reached : 'unfinished';
  throw importError(
    `The replay says that the game was ${status}, but its clicks leave it ${ending}. ` +
      'It is cut off, or was played under rules that cannot be imported.',
  );
}

/** Clicks that did nothing leave no move. A recording without any move is just its board. */
export function* replayMouse(recording: Recording): Search<ImportedGame> {
  const { layout, events } = recording;
  const game = new Game(mines, yield* findOrigin(mines, { layout }));
  const mouse = new Mouse();
  let settings = recording;
  for (const event of events) {
    if (event === TOGGLE_MARKS) {
      settings = { ...settings, hasMarks: !settings.hasMarks };
      continue;
    }
    const { button, at, row, column } = event;
    const action = mouse.take(button);
    if (!action) continue;
    for (const move of movesOf({ action, row, column }, game.position, settings)) {
      game.make(move, at);
    }
    if (game.outcome) break;
    yield;
  }
  checkStatus(game.status, recording);
  if (!game.cursor) return importedBoard(layout);
  return { game: 'mine-field', attributes: { replay: game.save() } };
}
