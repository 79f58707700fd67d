import { html, LitElement, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { renderControls, renderFields } from './fields.js';
import { GAMES } from './games.js';
import { isPaintable } from './painter.js';
import './preview.js';
import { attributesOf, frameSnippet, scriptSnippet } from './snippet.js';

/** A form for one embed. What was typed for each game is kept while another is tried. */
class EmbedBuilder extends LitElement {
  static properties = {
    game: { state: true },
    drafts: { state: true },
    painted: { state: true },
    reply: { state: true },
  };

  constructor() {
    super();
    this.game = GAMES[0];
    this.drafts = {};
  }

  createRenderRoot() {
    return this;
  }

  #set = (name, value) => {
    const { tag } = this.game;
    this.drafts = { ...this.drafts, [tag]: { ...this.drafts[tag], [name]: value } };
    this.reply = '';
    this.painted = null;
  };

  /** The preview shows the level being painted, whichever one the snippet starts on. */
  #paint = ({ detail }) => {
    this.#set('layout', detail.layout);
    this.painted = { game: this.game, level: detail.level };
  };

  get #level() {
    const { game, painted, drafts } = this;
    return painted?.game === game ? String(painted.level) : (drafts[game.tag]?.level ?? '');
  }

  async #copy(id) {
    const code = this.querySelector(`#${id}`);
    try {
      await navigator.clipboard.writeText(code.textContent);
      this.reply = 'Copied.';
    } catch {
      getSelection().selectAllChildren(code);
      this.reply = 'The snippet is selected: copy it by hand.';
    }
  }

  #renderForm(values) {
    const { game } = this;
    const group = (legend, content) =>
      html`<fieldset>
        <legend>${legend}</legend>
        ${content}
      </fieldset>`;
    const fields = (list) => renderFields(list, values, this.#set);
    const painter = isPaintable(game.tag)
      ? html`<layout-painter
          tag=${game.tag}
          .layout=${values.layout ?? ''}
          .level=${Number(this.#level)}
          @paint=${this.#paint}
        ></layout-painter>`
      : html`<p>
          Paste a deal as cards, column by column and then the stock: <code>7C QC TH</code>…
        </p>`;
    const clear = html`<button ?disabled=${!values.layout} @click=${() => this.#set('layout', '')}>
      Remove the layout
    </button>`;
    return [
      group('Rules', fields(game.rules)),
      group('Your own puzzle', [painter, fields(game.puzzle), clear]),
      group('Look and language', fields(game.look)),
      group('Controls', renderControls(values, this.#set)),
      group('Saving and replays', fields(game.more)),
    ];
  }

  #renderSnippet(id, snippet, file) {
    return html`<pre><code id=${id}>${snippet}</code></pre>
      <p class="checks">
        <button class="main" @click=${() => this.#copy(id)}>Copy the ${id}</button>
        <a href="../dist/${file}" download>Download ${file}</a>
      </p>`;
  }

  render() {
    const { game } = this;
    const values = this.drafts[game.tag] ?? {};
    const attributes = attributesOf(game.tag, values);
    return html`<div class="checks games" role="group" aria-label="Game">
        ${GAMES.map(
          (each) =>
            html`<button aria-pressed=${each === game} @click=${() => (this.game = each)}>
              ${each.title}
            </button>`,
        )}
      </div>
      <game-preview
        .game=${game}
        .settings=${attributesOf(game.tag, { ...values, level: this.#level })}
      ></game-preview>
      <section class="result">
        <h2>Your snippet</h2>
        <p>Put the script in the same folder as your page, and paste this line into the page.</p>
        ${this.#renderSnippet('snippet', scriptSnippet(game.tag, attributes), 'pastimes.js')}
        <details>
          <summary>If your platform strips scripts</summary>
          <p>Put <code>embed.html</code> on any site, and its address in this line.</p>
          ${this.#renderSnippet('iframe', frameSnippet(game, attributes), 'embed.html')}
        </details>
        <p role="status">${this.reply || nothing}</p>
      </section>
      <div class="form">${keyed(game, this.#renderForm(values))}</div>`;
  }
}

customElements.define('embed-builder', EmbedBuilder);
