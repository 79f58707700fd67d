import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { givenText } from '../../engine/text.js';
import { dayStreak, shortDate } from '../../features/daily/days.js';
import { dailyMessages } from '../../features/daily/messages.js';
import { STANDING, type Standing } from '../../features/daily/standing.js';
import type { Messages } from '../../locales/wording.js';
import { icon } from '../../views/icons.js';
import { ListElement } from '../list/list-element.js';
import { GAMES } from '../shared/guest-element.js';
import { frameMessages } from '../shared/messages.js';
import { clockText } from '../shared/outcome.js';
import { shareMessages } from '../shared/share-messages.js';
import { postAddress, ShareButton, TICK } from '../shared/share.js';
import { todayMessages } from './messages.js';

const SIGNS = { ready: '⬜', playing: '⏳', won: '✅', lost: '❌' };
const MINUTE_MS = 60_000;
const ENGLISH = { ...frameMessages, ...shareMessages, ...dailyMessages, ...todayMessages };

type DailyGame = HTMLElement & { readonly status?: string; [STANDING]?(): Standing | undefined };
type Row = Standing & { readonly game: HTMLElement };

/** The days in a row on which every game was won on time. */
function streakOf(rows: readonly Row[]): number {
  const [{ wonDays, day: today }] = rows;
  const days = Object.keys(wonDays).map((day) => [day, rows.every((row) => row.wonDays[day])]);
  return dayStreak(Object.fromEntries(days), today);
}

function goTo({ game, open }: Row): void {
  game.scrollIntoView({ block: 'center' });
  void open();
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
  /** One CSS colour, as on a game. */
  @property() brand: string | null = null;
  /** `auto` (default: the page's `color-scheme`), `light`, `dark` or `classic`. */
  @property() theme: string | null = null;
  /** Strings that replace the built-in ones, by key. */
  @property({ attribute: false }) messages: Messages | null = null;

  readonly #share = new ShareButton();

  /** @internal */
  protected override watch(signal: AbortSignal): void {
    const follow = (): void => {
      this.#share.reset();
      this.requestUpdate();
    };
    for (const type of ['game-ready', 'game-change', 'DOMContentLoaded', 'visibilitychange']) {
      this.ownerDocument.addEventListener(type, follow, { signal, capture: true });
    }
    // A game that is over says nothing at midnight.
    const timer = setInterval(() => this.requestUpdate(), MINUTE_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    follow();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { tag, wording } = this.language.speech;
    const text = wording(ENGLISH);
    const games = this.#games();
    const rows = games.flatMap(({ standing, game }) => (standing ? { ...standing, game } : []));
    const coming = games.filter(({ standing }) => !standing);
    // A count that leaves out a game would be wrong.
    const [first] = coming.length ? [] : rows;
    const won = rows.filter(({ win }) => win).length;
    const result = first
      ? [text('today.count', { won, games: rows.length }), this.#streak(rows)]
      : [];
    const shared = (): { text: string; url: string } => ({
      text: this.#shared(rows),
      url: postAddress(),
    });
    const list = html`<ul>
        ${rows.map(
          (row) =>
            html`<li>
              <button class=${row.status} part="game ${row.status}" @click=${() => goTo(row)}>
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
        ${won && first ? this.#share.render(wording, shared, () => this.requestUpdate()) : nothing}
      </div>`;
    return this.renderFrame(this.#title, first ? shortDate(first.day, tag) : '', list);
  }

  get #title(): string {
    return givenText(this.heading) ?? this.language.wording(ENGLISH)('today.title');
  }

  /** The page's daily games. One that is still on its way has no standing yet. */
  #games(): { game: HTMLElement; standing?: Standing }[] {
    const games = (this.getRootNode() as ParentNode).querySelectorAll<DailyGame>(GAMES);
    return [...games].flatMap((game) => {
      const standing = game[STANDING]?.();
      const isComing =
        (game.status ?? 'loading') === 'loading' && game.matches('[seed=daily i]:not([replay])');
      return standing || isComing ? { game, standing } : [];
    });
  }

  #figures({ win }: Row): string[] {
    const { figure, wording } = this.language.speech;
    return win
      ? [figure(clockText(win.seconds)), ...(win.assisted ? [wording(ENGLISH)('assisted')] : [])]
      : [];
  }

  #streak(rows: readonly Row[]): string {
    const count = streakOf(rows);
    return count ? this.language.wording(ENGLISH)('daily.streak', { count }) : '';
  }

  #shared(rows: readonly Row[]): string {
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
