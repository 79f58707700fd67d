import { html, LitElement } from 'lit';
import { splitLayouts } from '../../dist/lib/engine/index.js';
import { layoutRows } from '../../dist/lib/engine/layout-text.js';

const COLORS = ['blue', 'green', 'yellow', 'orange', 'red', 'violet', 'dark', 'light'];
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** `brushes` are `[layout character, name, what a cell shows]`; the first is the one in hand. */
const KINDS = {
  'mine-field': {
    size: { rows: 6, columns: 8 },
    largest: 30,
    brushes: [
      ['x', 'mine', '✹'],
      ['o', 'open', ''],
      ['F', 'flagged mine', '⚑'],
      ['T', 'target', '◎'],
      ['.', 'covered', ''],
    ],
    read: (sign) => (/\d/.test(sign) ? 'o' : ({ '*': 'x', f: 'F', t: 'T' }[sign] ?? sign)),
  },
  'bubble-grid': {
    size: { rows: 6, columns: 8 },
    largest: 20,
    isStaggered: true,
    brushes: [...COLORS.map((name, i) => [String(i), name, String(i)]), ['.', 'empty', '']],
    read: (sign) => (sign === '-' ? '.' : sign),
  },
};

/** `null` for text that cannot be read, which painting must then leave alone. */
function levelsIn(layout) {
  try {
    return layout.trim() ? splitLayouts(layout) : [];
  } catch {
    return null;
  }
}

/**
 * Paints one level of `layout` by pointer or keyboard, and fires `paint` with the new text
 * and the level in hand.
 */
class LayoutPainter extends LitElement {
  static properties = {
    tag: {},
    layout: {},
    level: { type: Number },
    brush: { state: true },
    cursor: { state: true },
  };

  createRenderRoot() {
    return this;
  }

  get #kind() {
    return KINDS[this.tag];
  }

  get #place() {
    return Math.max(0, Math.min(this.level || 1, levelsIn(this.layout).length) - 1);
  }

  /** The level's cells, padded or cut to a size. */
  #grid(size = {}) {
    const { read, isStaggered, size: blank } = this.#kind;
    const typed = layoutRows(levelsIn(this.layout)[this.#place] ?? '');
    const widest = typed.reduce((most, row) => Math.max(most, row.length), 0);
    const rows = size.rows ?? (typed.length || blank.rows);
    const columns = size.columns ?? (widest || blank.columns);
    const startsShort = typed[0]?.length < typed[1]?.length;
    return Array.from({ length: rows }, (_, row) => {
      const isShort = isStaggered && row % 2 !== Number(startsShort);
      return Array.from({ length: columns - (isShort ? 1 : 0) }, (_, column) =>
        read(typed[row]?.[column] ?? '.'),
      );
    });
  }

  #write(grid) {
    const levels = levelsIn(this.layout);
    levels[this.#place] = grid.map((row) => row.join('')).join('/');
    this.#tell(levels.join('\n\n'), this.#place + 1);
  }

  #tell(layout, level) {
    Object.assign(this, { layout, level });
    this.dispatchEvent(new CustomEvent('paint', { detail: { layout, level } }));
  }

  /** A new level starts as a copy of this one, so that the embed stays playable. */
  #renderLevels(levels) {
    const pick = (_, index) =>
      html`<button
        aria-pressed=${index === this.#place}
        class="pick"
        @click=${() => this.#tell(this.layout, index + 1)}
      >
        Level ${index + 1}
      </button>`;
    const add = () =>
      this.#tell(`${this.layout.trimEnd()}\n\n${levels[this.#place]}`, levels.length + 1);
    return html`<p class="checks">
      ${levels.length > 1 ? levels.map(pick) : ''}
      <button ?disabled=${!levels.length} @click=${add}>Add a level</button>
    </p>`;
  }

  #paint(cell, brush) {
    if (!cell?.dataset.at) return;
    const [row, column] = cell.dataset.at.split(',');
    const grid = this.#grid();
    this.cursor = cell.dataset.at;
    if (grid[row][column] === brush) return;
    grid[row][column] = brush;
    this.#write(grid);
  }

  #key(event) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const at = event.target.dataset.at.split(',').map((value, i) => +value + step[i]);
    const next = this.querySelector(`[data-at="${at}"]`);
    if (next) this.cursor = String(at);
    next?.focus();
  }

  render() {
    const { brushes, largest } = this.#kind;
    const levels = levelsIn(this.layout);
    const typed = levels ? layoutRows(levels[this.#place] ?? '') : [];
    if (!levels || typed.length > largest || typed.some((row) => row.length > largest)) {
      return html`<p>Painting needs a readable layout of up to ${largest} by ${largest} cells.</p>`;
    }
    const grid = this.#grid();
    const size = { rows: grid.length, columns: Math.max(...grid.map((row) => row.length)) };
    const [brush] = brushes.find(([sign]) => sign === this.brush) ?? brushes[0];
    const [row, column] = (this.cursor ?? '0,0').split(',');
    const cursor = grid[row]?.[column] ? `${row},${column}` : '0,0';
    const stroke = ({ buttons, clientX, clientY }) =>
      buttons === 1 && this.#paint(document.elementFromPoint(clientX, clientY), brush);
    const resize = (name, { target }) =>
      target.value && target.reportValidity() && this.#write(this.#grid({ [name]: +target.value }));

    const cell = (sign, row, column) => {
      const [, name = sign, face = '?'] = brushes.find(([each]) => each === sign) ?? [];
      return html`<button
        class="swatch"
        data-at="${row},${column}"
        data-sign=${sign}
        tabindex=${cursor === `${row},${column}` ? 0 : -1}
        aria-label="Row ${row + 1}, column ${column + 1}: ${name}"
        @click=${({ currentTarget }) => this.#paint(currentTarget, brush)}
      >
        ${face}
      </button>`;
    };

    return html`<div class="checks" role="group" aria-label="Brush">
        ${brushes.map(
          ([sign, name, face]) =>
            html`<button
              class="brush"
              aria-pressed=${sign === brush}
              @click=${() => (this.brush = sign)}
            >
              <span class="swatch" data-sign=${sign} aria-hidden="true">${face}</span> ${name}
            </button>`,
        )}
      </div>
      <div class="canvas" @pointerdown=${stroke} @pointermove=${stroke} @keydown=${this.#key}>
        ${grid.map((signs, row) => html`<div>${signs.map((sign, i) => cell(sign, row, i))}</div>`)}
      </div>
      <div class="checks">
        ${Object.entries(size).map(
          ([name, value]) =>
            html`<label>
              Painted ${name}
              <input
                type="number"
                min="2"
                max=${largest}
                .value=${String(value)}
                @change=${(event) => resize(name, event)}
              />
            </label>`,
        )}
      </div>
      ${this.#renderLevels(levels)}`;
  }
}

export const isPaintable = (tag) => tag in KINDS;

customElements.define('layout-painter', LayoutPainter);
