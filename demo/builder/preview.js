import { html, LitElement } from 'lit';
import { judge } from './solvable.js';

const LOGGED_EVENTS = 30;
/** Long enough for a half-typed value not to be dealt, or fetched. */
const TYPING_MS = 250;

/** The live game, whether it can be won, and the events that it fires. */
class GamePreview extends LitElement {
  static properties = {
    game: { attribute: false },
    settings: { attribute: false },
    verdict: { state: true },
    log: { state: true },
  };

  #element;
  #timer;
  #judging;

  createRenderRoot() {
    return this;
  }

  willUpdate(changed) {
    if (changed.has('game')) {
      this.#create();
      this.#apply();
    } else if (changed.has('settings')) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#apply(), TYPING_MS);
    }
  }

  #create() {
    this.#element = document.createElement(this.game.tag);
    this.#judge({});
    this.log = [];
    for (const type of this.game.events) {
      this.#element.addEventListener(type, ({ detail }) => {
        this.log = [{ type, detail }, ...this.log].slice(0, LOGGED_EVENTS);
        if (type === 'game-ready' || type === 'game-error') this.#judge(detail);
      });
    }
  }

  /** A preview stores nothing, so it leaves `persist` out. */
  #apply() {
    const element = this.#element;
    const wanted = new Map(this.settings.filter(([name]) => name !== 'persist'));
    for (const name of element.getAttributeNames()) {
      if (!wanted.has(name)) element.removeAttribute(name);
    }
    for (const [name, value] of wanted) element.setAttribute(name, value);
  }

  async #judge({ authored, level, levels }) {
    this.#judging?.abort();
    const { signal } = (this.#judging = new AbortController());
    this.verdict = authored ? 'Checking whether it can be solved…' : '';
    if (!authored) return;
    const verdict = await this.#element
      .save()
      .then((record) => judge(record, signal))
      .catch((error) => error.message);
    if (!signal.aborted)
      this.verdict = levels ? `Level ${level} of ${levels}. ${verdict}` : verdict;
  }

  render() {
    return html`${this.#element}
      <p class="verdict" role="status">${this.verdict}</p>
      <small>The game's own menu is for readers: what you pick there is not in the snippet.</small>
      <h2>Events</h2>
      <ol class="log" tabindex="0" aria-label="Events, newest first">
        ${this.log.map(
          ({ type, detail }) =>
            html`<li><b>${type}</b> <code>${JSON.stringify(detail)}</code></li>`,
        )}
      </ol>`;
  }
}

customElements.define('game-preview', GamePreview);
