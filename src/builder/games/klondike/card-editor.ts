import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { setValue } from '../../draft/draft.js';
import { changeLevel } from '../../draft/levels.js';
import { button, choice, type Option } from '../../views/pieces.js';
import { BoardEditor, stepByArrows, tool } from '../../boards/board-editor.js';
import { cardFace, cardLook, cardName, pileName } from './card-faces.js';
import {
  cardsLeft,
  putOn,
  putUnnamed,
  randomDeal,
  restToFoundations,
  restToStock,
  shownCards,
  takeOff,
  tidy,
  turnOver,
  whyNotTurn,
  hasPilesOf,
} from './card-moves.js';
import {
  columnNames,
  decksFor,
  GAP,
  isColumn,
  NO_CARDS,
  RANKS,
  readTable,
  SUITS,
  writeTable,
  type Table,
} from './cards.js';
import { keepMarks, ringsIn, setRing, toggleLabel } from '../../boards/marks.js';
import { SIGNS } from '../../boards/signs.js';

const HELP: Readonly<Record<string, string | undefined>> = {
  off: 'Press a card on the table to take it off.',
  turn: 'Press a card in a column to turn it down with those under it, or up with those on it.',
  ring: 'Press a face-up card to ring it, and again to take the ring off.',
  move: 'Press a card that moves, then the name of the pile that it goes to.',
};

/** Lays out a Klondike position: the author chooses a pile, and presses the cards that go on it. */
class CardEditor extends BoardEditor {
  @state() private pile = 't1';
  /** The pile that an arrow is being drawn from. */
  @state() private from: string | null = null;

  get #tools(): Option<string>[] {
    if (this.marking === 'only') return this.markTools;
    const arrow = this.isDiagram ? [tool('move', 'Arrow', 'plain', '→')] : [];
    const own = [
      tool('off', 'Take off', 'plain', '×'),
      tool('turn', 'Turn over', 'plain', SIGNS.turn),
    ];
    return [...own, ...this.markTools, ...arrow];
  }

  #write(changed: Table): void {
    const table = this.isDiagram ? changed : tidy(changed);
    const shown = shownCards(table);
    const marks = keepMarks(this.level, (card) => shown.includes(card));
    this.changeBoard({ layout: writeTable(table), ...marks }, (move) => hasPilesOf(table, move));
  }

  #pressCard(table: Table, name: string, place: number): void {
    const { level, editor } = this;
    const card = table[name]!.cards[place];
    const chosen = this.toolAmong(this.#tools);
    if (chosen === 'off') {
      this.#write(takeOff(table, name, place));
      // The button that was pressed may be gone, and focus must not fall to the page.
      this.querySelector<HTMLElement>(`[data-pile=${name}] .name`)?.focus({ preventScroll: true });
    } else if (chosen === 'turn') this.#turn(table, name, place);
    else if (chosen === 'move') this.#aimFrom(name === 'foundations' ? `f${place + 1}` : name);
    else if (!shownCards(table).includes(card))
      editor.say('Only a card whose face shows can be marked.', 'fault');
    else if (chosen === 'label') editor.edit(changeLevel(toggleLabel(level, card, this.label)));
    else editor.edit(changeLevel(setRing(level, card, !ringsIn(level).includes(card))));
  }

  #turn(table: Table, name: string, place: number): void {
    const reason = whyNotTurn(table, name, place, this.isDiagram);
    if (reason) this.editor.say(reason, 'fault');
    else this.#write(turnOver(table, name, place));
  }

  #aimFrom(name: string): void {
    if (name === 'stock') this.editor.edit(setValue('move', 'draw'));
    else this.from = name;
  }

  #pressPile(table: Table, name: string): void {
    const { from } = this;
    this.from = null;
    if (!from) return void (this.pile = name);
    if (name === from || name === 'stock' || name === 'waste') {
      return this.editor.say('A card moves to another column, or to the foundations.', 'fault');
    }
    const move = `${from.replace('waste', 'w')}-${name.replace('foundations', 'f')}`;
    // An arrow needs its goal in the picture, even if that is empty.
    const layout = writeTable({ [name]: NO_CARDS, ...table });
    this.editor.edit((draft) => setValue('move', move)(changeLevel({ layout })(draft)));
  }

  #renderDeck(table: Table, decks: number): TemplateResult {
    const left = cardsLeft(table, decks);
    const renderCard = (card: string): TemplateResult => {
      const at = `${SUITS.indexOf(card[1]) + 1},${RANKS.indexOf(card[0]) + 1}`;
      const isLeft = left.includes(card);
      return html`<button
        class="${cardLook(card)} ${isLeft ? '' : 'placed'}"
        data-at=${at}
        tabindex=${at === this.cursor ? 0 : -1}
        aria-label="${cardName(card)}${isLeft ? '' : ', on the table'}"
        @focus=${() => (this.cursor = at)}
        @click=${() => this.#write(putOn(table, this.pile, card, decks))}
        data-face=${cardFace(card)}
      ></button>`;
    };
    const suits = SUITS.map(
      (suit) => html`<div>${RANKS.map((rank) => renderCard(rank + suit))}</div>`,
    );
    return html`<p class="tip">
        <span
          >Choose a pile by its name, then press cards here to put them on
          <b>${pileName(this.pile).toLowerCase()}</b>.</span
        >
      </p>
      <div class="deck" role="group" aria-label="The deck" @keydown=${stepByArrows}>${suits}</div>`;
  }

  #renderPile(table: Table, name: string): TemplateResult {
    const { cards, down } = table[name] ?? NO_CARDS;
    const marksOn = this.readMarks();
    const renderCard = (card: string, place: number): unknown => {
      if (card === GAP) return nothing;
      const isDown = place < down || name === 'stock';
      const { look, tag, spoken } = marksOn(card);
      return html`<button
        class="${cardLook(card)} ${isDown ? 'down' : ''} ${look}"
        aria-label="${cardName(card)}${isDown ? ', face down' : ''}${spoken}"
        @click=${() => this.#pressCard(table, name, place)}
        data-face=${cardFace(card)}
      >
        ${tag}
      </button>`;
    };
    return html`<div
      class="pile ${name === this.from ? 'from' : ''}"
      data-pile=${name}
      role="group"
      aria-label=${pileName(name)}
    >
      <button
        class="name"
        aria-label=${pileName(name)}
        aria-pressed=${name === this.pile}
        @click=${() => this.#pressPile(table, name)}
      >
        ${isColumn(name) ? name.slice(1) : pileName(name)}
      </button>
      ${cards.map(renderCard)}
      ${this.isDiagram && table[name] && !cards.length ? html`<span class="slot"></span>` : nothing}
    </div>`;
  }

  #renderActions(table: Table, decks: number): TemplateResult[] {
    const { pile, editor } = this;
    const act = (title: string, next: () => Table, isOff = false): TemplateResult =>
      button(title, () => this.#write(next()), { isOff });
    const whole = [
      act('Deal at random', () => randomDeal(decks)),
      act('Clear the table', () => ({})),
    ];
    if (!this.isDiagram) {
      const isOff = !cardsLeft(table, decks).length;
      return [
        act('Rest to foundations', () => restToFoundations(table, decks), isOff),
        act('Rest to stock', () => restToStock(table, decks), isOff),
        ...whole,
      ];
    }
    return [
      act(
        'Add a face-down card',
        () => putUnnamed(table, pile),
        !isColumn(pile) && pile !== 'stock',
      ),
      table[pile]
        ? act('Leave this pile out', () => ({ ...table, [pile]: undefined }))
        : act('Show this pile empty', () => ({ ...table, [pile]: NO_CARDS })),
      button('Take the arrow off', () => editor.edit(setValue('move', null)), {
        isOff: !editor.sheet.values.move,
      }),
      ...whole,
    ];
  }

  protected override render(): TemplateResult {
    const table = readTable(this.level.layout);
    if (!table) {
      return html`<p class="canvas">
        The editor needs plain text, such as <code>t1: (KS) QH; stock: 7C</code>. Edit this one as
        text.
      </p>`;
    }
    const decks = decksFor(table, this.editor.sheet.values.decks);
    const left = cardsLeft(table, decks).length;
    const tools = this.#tools;
    const chosen = this.toolAmong(tools);
    const piles = (names: string[]): unknown => names.map((name) => this.#renderPile(table, name));
    const pick = (value: string): void => void ([this.tool, this.from] = [value, null]);
    const felt = html`${choice('Tool', tools, chosen, pick, 'pills brushes')}
      <p class="tip">${chosen === 'label' ? this.renderLabelField() : HELP[chosen]}</p>
      <div class="felt">
        <div class="columns">${piles(columnNames(decks))}</div>
        ${piles(['foundations', 'waste', 'stock'])}
      </div>`;
    if (this.marking === 'only') return felt;
    return html`${this.#renderDeck(table, decks)} ${felt}
      <div class="row">${this.#renderActions(table, decks)}</div>
      ${left && !this.isDiagram ? html`<small>A game needs every card, and ${left === 1 ? 'one is' : `${left} are`} not on the table yet.</small>` : nothing}`;
  }
}

customElements.define('card-editor', CardEditor);
