import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { givenText } from '../../engine/text.js';
import { dayStreak, shortDate } from '../../features/daily/days.js';
import { dailyMessages } from '../../features/daily/messages.js';
import { dailyGamesAround, type Standing } from '../../features/daily/standing.js';
import type { Messages } from '../../locales/wording.js';
import { icon } from '../../views/icons.js';
import { followDailyGames } from '../list/daily-games.js';
import { ListElement } from '../list/list-element.js';
import { frameMessages } from '../shared/messages.js';
import { shareMessages } from '../shared/share-messages.js';
import { postAddress, Sharing, TICK } from '../shared/share.js';
import { todayMessages } from './messages.js';

const SIGNS = { ready: '⬜', playing: '⏳', won: '✅', lost: '❌' };
const ENGLISH = { ...frameMessages, ...shareMessages, ...dailyMessages, ...todayMessages };

/** The days in a row on which every game was won on time. */
function streakOf(rows: readonly Standing[]): number {
  const [{ wonDays, day: today }] = rows;
  const days = Object.keys(wonDays).map((day) => [
    day,
    rows.every((row) => row.isStored && row.wonDays[day]),
  ]);
  return dayStreak(Object.fromEntries(days), today);
}

/**
 * The page's daily games as a list, with one result to share.
 *
 * @tagname pastimes-today
 *
 * @attr {string} lang - The language, inherited from the page.
 *
 * @fires {CustomEvent<GameErrorDetail>} game-error - An attribute cannot be read.
 *
 * @slot fallback - For readers without the script; hidden once it has loaded.
 *
 * @csspart frame - The box around the list.
 * @csspart heading - Its title.
 * @csspart game - A game's row, which leads to that game. It also carries `ready`, `playing`, `won` or `lost`.
 * @csspart result - The line with the count of wins and the streak.
 * @csspart button - Share.
 */
export class PastimesToday extends ListElement {
  /** Plain text for the title, which also leads what a reader shares. By default, “Today’s games”. */
  @property() heading: string | null = null;
  /** The address that Share links to. By default it is the page's canonical address. */
  @property({ attribute: 'share-url' }) shareUrl: string | null = null;
  /** One CSS colour, as on a game. */
  @property() brand: string | null = null;
  /** `auto` (default: the page's `color-scheme`), `light`, `dark` or `classic`. */
  @property() theme: string | null = null;
  /** Strings that replace the built-in ones, by key. */
  @property({ attribute: false }) messages: Messages | null = null;

  readonly #share = new Sharing(
    this,
    () => this.language.wording,
    () => ({ text: this.#shared(), url: postAddress(this.shareUrl) }),
    () => this.requestUpdate(),
  );

  /** @internal */
  protected override watch(signal: AbortSignal): void {
    followDailyGames(this, signal, () => {
      this.#share.reset();
      this.requestUpdate();
    });
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { tag, wording } = this.language.speech;
    const text = wording(ENGLISH);
    const games = dailyGamesAround(this);
    const rows = games.flatMap(({ standing }) => standing ?? []);
    const coming = games.filter(({ standing }) => !standing);
    // A count that leaves out a game would be wrong.
    const [first] = coming.length ? [] : rows;
    const won = rows.filter(({ win }) => win).length;
    const result = first
      ? [text('today.count', { won, games: rows.length }), this.#streak(rows)]
      : [];
    const list = html`<ul>
        ${rows.map(
          (row) =>
            html`<li>
              <button class=${row.status} part="game ${row.status}" @click=${() => row.open()}>
                ${icon(TICK)}
                <span class="name" .textContent=${row.name}></span>
                <span
                  class="state"
                  .textContent=${[text(`today.${row.status}`), ...this.#figures(row)].join(text('separator'))}
                ></span>
              </button>
            </li>`,
        )}
        ${coming.map(() => html`<li class="coming" aria-hidden="true"></li>`)}
      </ul>
      <div class="foot">
        <b
          part="result"
          role="status"
          .textContent=${result.filter(Boolean).join(text('separator'))}
        ></b>
        ${won && first ? this.#share.renderButton() : nothing}
      </div>
      ${this.#share.renderUncopied()}`;
    return this.renderFrame(this.#title, first ? shortDate(first.day, tag) : '', list);
  }

  get #title(): string {
    return givenText(this.heading) ?? this.language.wording(ENGLISH)('today.title');
  }

  #figures({ win, measure }: Standing): string[] {
    return win
      ? [measure, ...(win.assisted ? [this.language.wording(ENGLISH)('assisted')] : [])]
      : [];
  }

  #streak(rows: readonly Standing[]): string {
    const count = streakOf(rows);
    return count ? this.language.wording(ENGLISH)('daily.streak', { count }) : '';
  }

  #shared(): string {
    const rows = dailyGamesAround(this).flatMap(({ standing }) => standing ?? []);
    const separator = this.language.wording(ENGLISH)('separator');
    const streak = this.#streak(rows);
    return [
      [this.#title, rows[0].edition || rows[0].day].join(separator),
      ...rows.map((row) =>
        [`${SIGNS[row.status]} ${row.name}`, ...this.#figures(row)].join(separator),
      ),
      ...(streak ? [`🔥 ${streak}`] : []),
    ].join('\n');
  }
}
