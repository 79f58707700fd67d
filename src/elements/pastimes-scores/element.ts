import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { isDate } from '../../engine/day.js';
import { GameError, quote } from '../../engine/errors.js';
import { givenText } from '../../engine/text.js';
import { shortDate } from '../../features/daily/days.js';
import { scoresMessages } from '../../features/scores/messages.js';
import { fetchPage, type Page, type Row } from '../../features/scores/protocol.js';
import { SCORES_NEWS, SCORES_SOURCE, type Source } from '../../features/scores/source.js';
import type { Messages } from '../../locales/wording.js';
import { ListElement } from '../list/list-element.js';
import { gamesIn } from '../shared/registry.js';
import { frameMessages } from '../shared/messages.js';
import { timeText } from '../shared/outcome.js';
import { shareMessages } from '../shared/share-messages.js';
import { boardStyles } from './styles.js';

const ENGLISH = { ...frameMessages, ...shareMessages, ...scoresMessages };

const TOP = 10;

type ShownRow = Row & { readonly isOwn?: boolean };

/** The server names no reader, so the reader's row is the one with their time, and best their name too. */
function rowsOf({ entries, place }: Page, own: Source['own']): ShownRow[] {
  const top = entries.slice(0, TOP);
  if (!own) return top;
  const equal = top.filter((row) => row.seconds === own.seconds && row.assisted === own.assisted);
  const isListed = top.length === entries.length || equal.at(-1) !== top.at(-1);
  const ownRow = equal.findLast(({ name }) => name === own.name) ?? (isListed && equal.at(-1));
  if (ownRow) return top.map((row) => ({ ...row, isOwn: row === ownRow }));
  return top.length === TOP && place! >= top.at(-1)!.place
    ? [...top, { ...own, place: place!, isOwn: true }]
    : top;
}

type Game = Element & { scores?: string | null; [SCORES_SOURCE]?(): Source | null };

/**
 * The top ten of a game's deal in hand, and the reader's own place. The server ranks them.
 *
 * @tagname pastimes-scores
 *
 * @attr {string} lang - The language, inherited from the page.
 *
 * @fires {CustomEvent<GameErrorDetail>} game-error - An attribute cannot be read, or there is no game with `scores` to follow.
 *
 * @slot fallback - For readers without the script; hidden once it has loaded.
 *
 * @csspart frame - The box around the board.
 * @csspart heading - Its title.
 * @csspart row - An entry. The reader's is `row own`.
 * @csspart note - The line that says why there are no entries.
 * @csspart button - The button that tries again.
 */
export class PastimesScores extends ListElement {
  /** @internal */
  static override styles: CSSResultGroup = [ListElement.styles, boardStyles];

  /** The `id` of the game. By default, the last game before this tag. */
  @property() for: string | null = null;
  /** Plain text for the title. By default, “Leaderboard”. */
  @property() heading: string | null = null;
  /** One CSS colour, as on a game. */
  @property() brand: string | null = null;
  /** `auto` (default: the page's `color-scheme`), `light`, `dark` or `classic`. */
  @property() theme: string | null = null;
  /** Strings that replace the built-in ones, by key. */
  @property({ attribute: false }) messages: Messages | null = null;

  /** `undefined` until the game has come, and `null` if it has no board. */
  #source?: Source | null;
  #rows?: ShownRow[] | 'unloaded';
  #reading?: AbortController;

  /** @internal */
  protected override watch(signal: AbortSignal): void {
    const follow = (event: Event): void => {
      if (event.composedPath()[0] === this.#game) void this.#read();
    };
    this.ownerDocument.addEventListener(SCORES_NEWS, follow, { signal, capture: true });
    // The game may stand further down a page that is still being read.
    this.ownerDocument.addEventListener('DOMContentLoaded', () => this.#source || this.#read(), {
      signal,
    });
    signal.addEventListener('abort', () => this.#reading?.abort());
    if (this.hasUpdated) void this.#read();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('for') || !this.hasUpdated) void this.#read();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { tag, wording } = this.language.speech;
    const title = givenText(this.heading) ?? wording(ENGLISH)('scores.title');
    const seed = this.#source?.seed ?? '';
    const rows = this.#rows;
    const content =
      Array.isArray(rows) && rows.length
        ? html`<table aria-label=${title}>
            ${rows.map((row) => this.#renderRow(row))}
          </table>`
        : this.#renderNote(title);
    return this.renderFrame(title, isDate(seed) ? shortDate(seed, tag) : '', content);
  }

  get #game(): Game | undefined {
    const games = gamesIn(this.getRootNode());
    const id = givenText(this.for)?.replace(/^#/, '');
    if (id) return games.find((game) => game.id === id);
    const isBefore = (game: Element): number =>
      this.compareDocumentPosition(game) & Node.DOCUMENT_POSITION_PRECEDING;
    return games.findLast(isBefore) ?? games[0];
  }

  async #read(): Promise<void> {
    this.#reading?.abort();
    const { signal } = (this.#reading = new AbortController());
    const game = this.#game;
    const isAmiss =
      !(game?.scores ?? game?.getAttribute('scores')) &&
      this.ownerDocument.readyState !== 'loading';
    const source = isAmiss ? null : game?.[SCORES_SOURCE]?.();
    if (isAmiss && this.#source !== null) {
      const named = givenText(this.for) ? ` and the id ${quote(this.for)}` : '';
      this.warn(new GameError('setting', `There is no game with scores${named}.`, 'for'));
    }
    const show = (rows?: ShownRow[] | 'unloaded'): void => {
      if (signal.aborted) return;
      this.#rows = rows;
      this.requestUpdate();
    };
    const isSameBoard = source?.deal === this.#source?.deal && Array.isArray(this.#rows);
    this.#source = source;
    show(isSameBoard ? this.#rows : undefined);
    if (!source) return;

    const { address, deal, own } = source;
    const time = own && { seconds: own.seconds, assisted: own.assisted };
    await fetchPage(address, { game: source.game, deal, offset: 0, ...time }).then(
      (page) => show(rowsOf(page, own)),
      () => show('unloaded'),
    );
  }

  #renderRow({ place, name, seconds, assisted, isOwn }: ShownRow): TemplateResult {
    const { figure, wording } = this.language.speech;
    const text = wording(ENGLISH);
    const remarks = [isOwn && text('scores.you'), assisted && text('assisted')].filter(Boolean);
    return html`<tr class=${isOwn ? 'own' : ''} part="row ${isOwn ? 'own' : ''}">
      <td class="place" .textContent=${figure(place)}></td>
      <th scope="row">
        <bdi translate="no" .textContent=${name}></bdi>
        <small .textContent=${remarks.join(text('separator'))}></small>
      </th>
      <td .textContent=${figure(timeText(seconds, { hasHundredths: true }))}></td>
    </tr>`;
  }

  #renderNote(title: string): TemplateResult {
    const text = this.language.wording(ENGLISH);
    const hasFailed = this.#rows === 'unloaded';
    const state = this.#source === null ? 'none' : hasFailed ? 'unloaded' : this.#rows && 'empty';
    const retry = html`<button
      class="action"
      part="button"
      @click=${() => this.#read()}
      .textContent=${text('retry')}
    ></button>`;
    return html`<div class="foot" part="note" role="status">
      ${state ? html`<p .textContent=${text(`scores.${state}`)}></p>` : html`<progress aria-label=${title}></progress>`}
      ${hasFailed ? retry : nothing}
    </div>`;
  }
}
