import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { levelOf, setValue, type Change } from '../draft/draft.js';
import { changeLevel } from '../draft/levels.js';
import { GAMES } from '../games.js';
import { button, checkbox, choice, valueOf, type Option } from '../views/pieces.js';
import { BoardEditor, stepByArrows, tool } from './board-editor.js';
import {
  cellName,
  hasCell,
  LARGEST,
  minesAround,
  paintCell,
  placeOf,
  readGrid,
  resize,
  sizeOf,
  writeGrid,
  type Grid,
  type Size,
} from './grid.js';
import { keepMarks, ringsIn, setRing, toggleLabel, type Marks } from './marks.js';
import type { Palette } from './palette.js';
import { SIGNS } from './signs.js';
import { Stroke } from './stroke.js';

const HELP: Readonly<Record<string, string | undefined>> = {
  o: 'An open cell shows its number. An open 0 opens its neighbours in the game.',
  T: 'With targets, opening them all wins. To the reader they look like any covered cell.',
  ring: 'Press a cell to ring it, and again to take the ring off.',
  move: 'Press the cell to play on, and again to take the move off.',
};

/** Paints a minefield or a field of bubbles, by pointer or keyboard. */
class GridPainter extends BoardEditor {
  readonly #stroke = new Stroke((cell, stroke) => this.#press(cell, stroke));
  /** The board before a run of changes of size, so that making it larger again brings cells back. */
  #uncut?: { grid: Grid; marks: Marks; cutTo: string };
  /** Whether the stroke in hand puts rings on or takes them off. */
  #ringing?: { stroke: object; isOn: boolean };

  get #palette(): Palette {
    return GAMES[this.editor.draft.game].palette!(this.isDiagram, this.level.layout);
  }

  get #tools(): Option<string>[] {
    if (this.marking === 'only') return this.markTools;
    const paints = this.#palette.paints.map(({ sign, name, look, face }) =>
      tool(sign, name, look, face),
    );
    const move = this.isDiagram ? [tool('move', 'Move', 'plain', SIGNS.move)] : [];
    return [...paints, ...this.markTools, ...move];
  }

  /** Worked out on the latest draft, since a quick stroke paints many cells between two frames. */
  #changeAt(cell: string, stroke: object): Change {
    const chosen = this.toolAmong(this.#tools);
    return (draft) => {
      const level = levelOf(draft);
      if (chosen === 'move') {
        const move = `${this.#palette.verb} ${cell}`;
        return setValue('move', this.editor.sheet.values.move === move ? null : move)(draft);
      }
      const grid = readGrid(level.layout, this.#palette)!;
      const layout = level.layout || writeGrid(grid);
      if (chosen === 'label')
        return changeLevel({ layout, ...toggleLabel(level, cell, this.label) })(draft);
      if (chosen === 'ring') {
        if (this.#ringing?.stroke !== stroke) {
          this.#ringing = { stroke, isOn: !ringsIn(level).includes(cell) };
        }
        return changeLevel({ layout, ...setRing(level, cell, this.#ringing.isOn) })(draft);
      }
      const [row, column] = placeOf(cell);
      return changeLevel({ layout: writeGrid(paintCell(grid, row, column, chosen)) })(draft);
    };
  }

  #press(cell: string, stroke: object): void {
    this.editor.edit(this.#changeAt(cell, stroke), stroke);
  }

  #resize(shown: Grid, size: Size): void {
    const isRun = this.#uncut?.cutTo === JSON.stringify(this.level);
    const { grid, marks } = isRun ? this.#uncut! : { grid: shown, marks: this.level };
    const cut = resize(grid, size, this.#palette);
    const change = { layout: writeGrid(cut), ...keepMarks(marks, (cell) => hasCell(cut, cell)) };
    this.#uncut = { grid, marks, cutTo: JSON.stringify({ ...this.level, ...change }) };
    this.changeBoard(change, (move) =>
      (move.match(/\d+,\d+/) ?? []).every((cell) => hasCell(cut, cell)),
    );
  }

  #renderSize(grid: Grid, name: keyof Size): TemplateResult {
    const size = sizeOf(grid);
    const least = name === 'columns' ? 2 : 1;
    const set = (value: number): void => this.#resize(grid, { ...size, [name]: value });
    return html`<span class="stepper">
      ${button('−', () => set(size[name] - 1), { label: `Fewer ${name}`, isOff: size[name] <= least })}
      <span>${size[name]} ${size[name] === 1 ? name.slice(0, -1) : name}</span>
      ${button('+', () => set(size[name] + 1), { label: `More ${name}`, isOff: size[name] >= LARGEST })}
    </span>`;
  }

  #renderShot(): unknown {
    if (!this.isDiagram || !this.#palette.isStaggered) return nothing;
    const { sheet, edit } = this.editor;
    const [, angle] = /^shoot (\S+)$/.exec(sheet.values.move ?? '') ?? [];
    const aim = (event: Event): void => edit(setValue('move', `shoot ${valueOf(event)}`), 'aim');
    const toggle = (): void => edit(setValue('move', angle ? null : 'shoot 0'));
    return html`<div class="row">
      ${checkbox('Show a shot', Boolean(angle), toggle)}
      <input
        type="range"
        aria-label="Angle of the shot"
        min="-85"
        max="85"
        step="0.5"
        .value=${live(angle ?? '0')}
        @input=${aim}
      />
    </div>`;
  }

  #renderCells(grid: Grid): TemplateResult {
    const { paints, isStaggered } = this.#palette;
    const marksOn = this.readMarks();
    const cursor = hasCell(grid, this.cursor) ? this.cursor : '1,1';
    const played = this.editor.sheet.values.move?.split(' ')[1];
    const renderCell = (sign: string, row: number, column: number): TemplateResult => {
      const { name, look, face } = paints.find((paint) => paint.sign === sign)!;
      const at = cellName(row, column);
      const marks = marksOn(at);
      const shown = sign === 'o' ? minesAround(grid, row, column) || '' : face;
      return html`<button
        class="cell ${look} ${marks.look} ${at === played ? 'played' : ''}"
        data-at=${at}
        tabindex=${at === cursor ? 0 : -1}
        aria-label="Row ${row + 1}, column ${column + 1}: ${name}${marks.spoken}"
        @focus=${() => (this.cursor = at)}
      >
        ${shown}${marks.tag}
      </button>`;
    };
    return html`<div class="canvas">
      <div
        class="cells ${isStaggered ? 'staggered' : ''} ${sizeOf(grid).columns > 14 ? 'fine' : ''}"
        role="group"
        aria-label="Board"
        @keydown=${stepByArrows}
        @pointerdown=${this.#stroke}
        @pointermove=${this.#stroke}
        @click=${this.#stroke}
      >
        ${grid.map((signs, row) => html`<div>${signs.map((sign, column) => renderCell(sign, row, column))}</div>`)}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const grid = readGrid(this.level.layout, this.#palette);
    if (!grid) {
      return html`<p class="canvas">
        Painting needs a plain board of up to ${LARGEST} by ${LARGEST} cells. Edit this one as text.
      </p>`;
    }
    const tools = this.#tools;
    const chosen = this.toolAmong(tools);
    const blank = writeGrid(grid.map((row) => row.map(() => this.#palette.blank)));
    const clear = (): void =>
      this.editor.edit(changeLevel({ layout: blank, highlight: '', labels: '' }));
    const cells = html`${choice('Brush', tools, chosen, (value) => (this.tool = value), 'pills brushes')}
      <p class="tip">
        ${chosen === 'label' ? this.renderLabelField() : (HELP[chosen] ?? 'Pick a brush, then press cells on the board. With a mouse, you can also drag.')}
      </p>
      ${this.#renderCells(grid)}`;
    if (this.marking === 'only') return cells;
    return html`${cells}
      <div class="row">
        ${this.#renderSize(grid, 'rows')} ${this.#renderSize(grid, 'columns')}
        ${button('Clear the board', clear)}
      </div>
      ${this.#renderShot()}`;
  }
}

customElements.define('grid-painter', GridPainter);
