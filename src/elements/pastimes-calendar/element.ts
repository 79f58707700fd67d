import { css, html, nothing, unsafeCSS, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { dateInUtc } from '../../engine/day.js';
import { GameError, quote } from '../../engine/errors.js';
import { givenText } from '../../engine/text.js';
import { addDays, dateText } from '../../features/daily/days.js';
import { dailyMessages } from '../../features/daily/messages.js';
import { dailyGamesAround, type Standing } from '../../features/daily/standing.js';
import type { Messages } from '../../locales/wording.js';
import { icon } from '../../views/icons.js';
import { followDailyGames } from '../list/daily-games.js';
import { ListElement } from '../list/list-element.js';
import { TICK } from '../shared/share.js';
import { DOORS, doorsOf } from './doors.js';
import { doorMessages } from './messages.js';

const LOCK = 'M7 11h10v8H7zm2 0V8a3 3 0 0 1 6 0v3';

const doorStyles = [
  unsafeCSS(
    `.doors{display:grid;grid-template-columns:repeat(${DOORS.columns},1fr);grid-auto-rows:${DOORS.height}px;gap:${DOORS.gap}px;padding:0 ${DOORS.padding}px ${DOORS.padding}px}`,
  ),
  css`
    .doors button {
      position: relative;
      min-width: 0;
      padding: 0;
      border: 2px solid var(--_accent);
      border-radius: 18px 18px 6px 6px;
      color: var(--_accent);
      font-size: 20px;
      font-weight: 700;
      text-align: center;
      touch-action: manipulation;
    }
    .doors small {
      display: block;
      font-size: 10px;
      line-height: 1;
    }
    .doors .locked {
      border-color: transparent;
      background: var(--_raised);
      color: var(--_muted);
      cursor: default;
    }
    .doors .won {
      background: var(--_accent);
      color: var(--_on-accent);
    }
    .doors .late {
      border-style: dashed;
      background: var(--_raised);
    }
    .doors [aria-current] {
      box-shadow:
        0 0 0 2px var(--_surface),
        0 0 0 4px var(--_text);
    }
    .doors button .icon {
      position: absolute;
      inset: auto 1px 1px auto;
      width: 14px;
      height: 14px;
      border: 0;
      background: none;
      stroke: currentColor;
    }
  `,
];

/**
 * The days of a daily game as doors, as in an advent calendar. A door opens its day's game.
 *
 * @tagname pastimes-calendar
 *
 * @attr {string} lang - The language, inherited from the page.
 *
 * @fires {CustomEvent<GameErrorDetail>} game-error - An attribute cannot be read, or there is no daily game to follow.
 *
 * @slot fallback - For readers without the script; hidden once it has loaded.
 *
 * @csspart frame - The box around the doors.
 * @csspart heading - Its title.
 * @csspart door - A day. It also carries `locked`, `open`, `won`, or `late` if it was won after its day.
 */
export class PastimesCalendar extends ListElement {
  /** @internal */
  static override styles: CSSResultGroup = [ListElement.styles, doorStyles];

  /** The `id` of the daily game. By default, the first one after this tag. */
  @property() for: string | null = null;
  /** Plain text for the title. By default, the game's heading or its name. */
  @property() heading: string | null = null;
  /** One CSS colour, as on a game. */
  @property() brand: string | null = null;
  /** `auto` (default: the page's `color-scheme`), `light`, `dark` or `classic`. */
  @property() theme: string | null = null;
  /** Strings that replace the built-in ones, by key. */
  @property({ attribute: false }) messages: Messages | null = null;

  /** It is kept while the game deals another day, so that the doors stay in place. */
  #standing?: Standing;
  #hasWarned = false;

  /** @internal */
  protected override watch(signal: AbortSignal): void {
    followDailyGames(this, signal, () => this.requestUpdate());
  }

  /** @internal */
  protected override render(): TemplateResult {
    const found = this.#findGame();
    const standing = (this.#standing = found && (found.standing ?? this.#standing));
    const attribute = (name: string): string | null => found?.game.getAttribute(name) ?? null;
    const season = standing?.season ?? {
      first: attribute('first-day'),
      last: attribute('last-day'),
    };
    const [start, count] = doorsOf(season, standing?.day ?? dateInUtc(Date.now()));
    const days = Array.from({ length: found ? count : 0 }, (_, index) =>
      addDays(dateInUtc(start), index),
    );
    const title = givenText(this.heading) ?? standing?.name ?? '';
    const { tag } = this.language.speech;
    const hasOneMonth = days[0]?.slice(0, 7) === days.at(-1)?.slice(0, 7);
    const month =
      days.length && hasOneMonth ? dateText(days[0], tag, { month: 'long', year: 'numeric' }) : '';
    const doors = days.map((day) =>
      standing ? this.#renderDoor(standing, day, hasOneMonth) : html`<span></span>`,
    );
    return this.renderFrame(
      title,
      month,
      html`<div class="doors" role="group" aria-label=${title}>${doors}</div>`,
    );
  }

  #findGame(): ReturnType<typeof dailyGamesAround>[number] | undefined {
    const games = dailyGamesAround(this);
    const id = givenText(this.for)?.replace(/^#/, '');
    const isAfter = (game: Element): number =>
      this.compareDocumentPosition(game) & Node.DOCUMENT_POSITION_FOLLOWING;
    const found = id
      ? games.find(({ game }) => game.id === id)
      : (games.find(({ game }) => isAfter(game)) ?? games.at(-1));
    if (!found && !this.#hasWarned && this.ownerDocument.readyState !== 'loading') {
      this.#hasWarned = true;
      const error = new GameError(
        'setting',
        `There is no game with seed="daily"${id ? ` and the id ${quote(id)}` : ''}.`,
        'for',
      );
      queueMicrotask(() => this.warn(error));
    }
    return found;
  }

  #renderDoor(standing: Standing, day: string, hasOneMonth: boolean): TemplateResult {
    const { tag, wording, figure } = this.language.speech;
    const text = wording({ ...dailyMessages, ...doorMessages });
    const { wonDays, shownDay } = standing;
    const state =
      day > standing.day ? 'locked' : day in wonDays ? (wonDays[day] ? 'won' : 'late') : 'open';
    const date = dateText(day, tag, { dateStyle: 'full' });
    const label =
      state === 'open'
        ? date
        : text(state === 'locked' ? 'calendar.locked' : `daily.${state}`, { date });
    return html`<button
      class=${state}
      part="door ${state}"
      data-day=${day}
      aria-label=${label}
      aria-current=${day === shownDay ? 'date' : nothing}
      ?disabled=${state === 'locked'}
      @click=${() => standing.open(day)}
    >
      ${hasOneMonth ? nothing : html`<small .textContent=${dateText(day, tag, { month: 'short' })}></small>`}
      <span .textContent=${figure(+day.slice(8))}></span>
      ${state === 'open' ? nothing : icon(state === 'locked' ? LOCK : TICK)}
    </button>`;
  }
}
