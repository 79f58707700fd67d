// The grid and the number pad. The view keeps only the selected cell and whether the pencil is on.

import { html } from 'pastimes/kit';
import { CELLS, clashes, DIGITS, PEERS, placeOf } from './logic.js';
import { moveAt, readMove } from './rules.js';

/** @typedef {import('pastimes/kit').KitScene<import('./rules.js').Position>} Scene */

/** Rows down and columns across, by key. @type {Record<string, number[]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -8],
  End: [0, 8],
};

/** A cell in words. @type {(position: Scene['position'], cell: number, text: Scene['text']) => string} */
export function describeCell({ givens, digits, marks }, cell, text) {
  const words = [
    digits[cell] || text(marks[cell].length ? 'marks' : 'empty', { marks: marks[cell].join(' ') }),
    givens[cell] && text('given'),
    clashes(digits, cell) && text('clash'),
  ];
  return `${text('place', placeOf(cell))}: ${words.filter(Boolean).join(', ')}`;
}

export class View {
  selected = 40;
  hasPencil = false;
  /** The hint or the move that the selection last went to. @type {string | null} */
  followed = null;

  /** @param {import('pastimes/kit').ViewTools} tools */
  constructor(tools) {
    this.tools = tools;
  }

  /** @param {Partial<Pick<View, 'selected' | 'hasPencil'>>} state */
  set(state) {
    Object.assign(this, state);
    this.tools.redraw();
  }

  /** Enters a digit in the selected cell. The digit 0, or the one that is there, erases. @param {Scene} scene */
  enter({ position, play, playable, text }, digit = 0, isMark = this.hasPencil) {
    const cell = this.selected;
    if (!playable) return;
    if (position.givens[cell]) return this.tools.tell(text('fixed'));
    if (digit && isMark && position.digits[cell]) return this.tools.tell(text('filled'));
    const erases = !digit || digit === position.digits[cell];
    play(moveAt(erases ? 'erase' : `${isMark ? 'mark' : 'put'} ${digit}`, cell));
  }

  /** @param {Scene} scene @param {KeyboardEvent} event */
  press(scene, event) {
    const { key, code, shiftKey } = event;
    if (!scene.playable || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in STEPS) {
      const { row, column } = placeOf(this.selected);
      const [down, across] = [row, column].map((at, i) =>
        Math.min(8, Math.max(0, at - 1 + STEPS[key][i])),
      );
      this.set({ selected: down * 9 + across });
    } else if (/^\d$/.test(key)) this.enter(scene, +key);
    else if (/^Digit\d$/.test(code)) this.enter(scene, +code[5], shiftKey || this.hasPencil);
    else if (key === 'Backspace' || key === 'Delete') this.enter(scene);
    else if (key.toLowerCase() === 'm') {
      this.set({ hasPencil: !this.hasPencil });
      this.tools.say(scene.text(this.hasPencil ? 'pencilOn' : 'pencilOff'));
    } else return;
    event.preventDefault();
  }

  /** @param {Scene} scene @param {number} cell */
  renderCell({ position, hint, playable, lastMove, text }, cell) {
    const { givens, digits, marks } = position;
    const [digit, isSelected] = [digits[cell], cell === this.selected];
    const looks = {
      given: givens[cell],
      clash: clashes(digits, cell),
      peer: playable && PEERS[this.selected].includes(cell),
      same: playable && digit && digit === digits[this.selected],
      chosen: (playable || lastMove) && isSelected,
      hinted: readMove(hint).cell === cell,
    };
    return html`<div
      role="gridcell"
      class=${Object.entries(looks)
        .flatMap(([name, isOn]) => (isOn ? name : []))
        .join(' ')}
      tabindex=${isSelected ? 0 : -1}
      aria-selected=${isSelected}
      aria-label=${describeCell(position, cell, text)}
      @click=${() => this.set({ selected: cell })}
    >
      ${digit || (marks[cell].length ? DIGITS.map((each) => html`<i>${marks[cell].includes(each) ? each : ''}</i>`) : '')}
    </div>`;
  }

  /** @param {Scene} scene */
  render(scene) {
    const { position, playable, text } = scene;
    const move = scene.hint ?? scene.lastMove;
    if (move && move !== this.followed) this.selected = readMove(move).cell;
    this.followed = move;
    const rows = DIGITS.map((row) =>
      CELLS.slice(row * 9 - 9, row * 9).map((cell) => this.renderCell(scene, cell)),
    );
    const keys = DIGITS.map((digit) => {
      const isDone = position.digits.filter((each) => each === digit).length >= 9;
      return html`<button class=${isDone ? 'done' : ''} @click=${() => this.enter(scene, digit)}>
        ${digit}
      </button>`;
    });
    const togglePencil = () => this.set({ hasPencil: !this.hasPencil });
    return html`<div class="sudoku" translate="no" @keydown=${this.press.bind(this, scene)}>
      <div role="grid" aria-label=${text('name')} aria-readonly=${!playable}>
        ${rows.map((cells) => html`<div role="row">${cells}</div>`)}
      </div>
      <fieldset
        class=${this.hasPencil ? 'pencil' : ''}
        aria-label=${text('pad')}
        ?disabled=${!playable}
      >
        ${keys}
        <button class="word" @click=${() => this.enter(scene)}>${text('erase')}</button>
        <button class="word" aria-pressed=${this.hasPencil} @click=${togglePencil}>
          ${text('pencil')}
        </button>
      </fieldset>
    </div>`;
  }

  /** While the focus is in the grid, it goes with the selection. */
  drawn() {
    this.tools.find('[role=grid]:focus-within [tabindex="0"]')?.focus({ preventScroll: true });
  }
}
