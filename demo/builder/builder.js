import { html, LitElement, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { renderControls, renderFields } from './fields.js';
import { GAMES } from './games.js';
import { addressOf, HOSTS } from './hosts.js';
import { isPaintable } from './painter.js';
import './preview.js';
import { attributesOf } from './snippet.js';

/** A form for one embed. What was typed for each game is kept while another is tried. */
class EmbedBuilder extends LitElement {
  static properties = {
    game: { state: true },
    drafts: { state: true },
    host: { state: true },
    addresses: { state: true },
    painted: { state: true },
    reply: { state: true },
  };

  constructor() {
    super();
    this.game = GAMES[0];
    this.drafts = {};
    this.host = HOSTS[0];
    this.addresses = {};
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

  async #copy() {
    const code = this.querySelector('#snippet');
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
      group('Your words', fields(game.words)),
      group('Controls', renderControls(values, this.#set)),
      group('Saving and replays', fields(game.more)),
    ];
  }

  #renderResult(attributes) {
    const { game, host, addresses } = this;
    const [file] = host.files;
    const pick = (each) => Object.assign(this, { host: each, reply: '' });
    const place = ({ target }) => (this.addresses = { ...addresses, [file]: target.value });
    const address = html`<p class="address">
      <label for="address">Where will ${file} be?</label>
      <input
        id="address"
        placeholder=${host.address}
        .value=${live(addresses[file] ?? '')}
        @input=${place}
      />
    </p>`;
    return html`<h2 id="hosts">Where do you publish?</h2>
      <div class="checks" role="group" aria-labelledby="hosts">
        ${HOSTS.map(
          (each) =>
            html`<button aria-pressed=${each === host} @click=${() => pick(each)}>
              ${each.title}
            </button>`,
        )}
      </div>
      <p>${host.steps}</p>
      ${host.address ? address : nothing}
      <pre><code id="snippet">${host.snippet(game, attributes, addressOf(host, addresses[file]))}</code></pre>
      <p class="checks">
        <button class="main" @click=${() => this.#copy()}>Copy the snippet</button>
        ${host.files.map((path) => html`<a href="../dist/${path}" download>Download ${path.split('/').at(-1)}</a>`)}
      </p>
      <p role="status">${this.reply || nothing}</p>`;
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
      <section class="result">${this.#renderResult(attributes)}</section>
      <div class="form">${keyed(game, this.#renderForm(values))}</div>`;
  }
}

customElements.define('embed-builder', EmbedBuilder);
