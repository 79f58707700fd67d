import type { Mark } from '../../engine/marks.js';
import type { MinesMove } from '../../engine/mines/position.js';
import { COVERED, FLAG, MARK, MINE } from '../../engine/mines/symbols.js';
import { drawPicture, type Picture } from './art.js';
import { EXPLODED } from './looks.js';
import { paint } from './tile.js';

export interface MinesDiagram {
  /** Rows in the symbols of `state.view`. */
  readonly view: readonly string[];
  readonly marks: readonly Mark[];
  readonly move: MinesMove | null;
}

/** Gun sights on a grid of 24, which leave the middle of the cell clear. */
const SIGHTS = 'M12 3a9 9 0 1 0 .01 0M12 1v3M12 20v3M1 12h3M20 12h3';
const TARGET_PICTURE: Picture = { edge: SIGHTS, sights: SIGHTS };

/** What a move shows within its target, by its action and the symbol that the cell has. */
const OUTCOMES: Readonly<Record<string, string | undefined>> = {
  [`flag${COVERED}`]: FLAG,
  [`flag${MARK}`]: FLAG,
  [`mark${COVERED}`]: MARK,
  [`mark${FLAG}`]: MARK,
  [`open${MINE}`]: EXPLODED,
};

function createBox(parent?: Element): HTMLElement {
  const box = document.createElement('div');
  parent?.append(box);
  return box;
}

/** A still minefield. It is made without templates, as the game's is, and for the same reason. */
export function drawDiagram({ view, marks, move }: MinesDiagram): HTMLElement {
  const marked = new Map(marks.map((mark) => [mark.target, mark]));
  const plot = createBox();
  const field = createBox(plot);
  plot.className = 'plot';
  plot.part.add('board');
  field.className = 'minefield';
  view.forEach((symbols, above) => {
    const line = createBox(field);
    [...symbols].forEach((shown, left) => {
      const [element, row, column] = [createBox(line), above + 1, left + 1];
      const action = move?.row === row && move.column === column ? move.action : '';
      const symbol = OUTCOMES[action + shown] ?? shown;
      paint({ element, row, column, symbol, authorMark: marked.get(`${row},${column}`) });
      if (!action) return;
      const target = createBox(element);
      element.classList.add('moved');
      target.className = `target to-${action}`;
      target.part.add('move', action);
      target.append(drawPicture(TARGET_PICTURE));
    });
  });
  return plot;
}
