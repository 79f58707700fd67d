import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { addDays, dateText } from './days.js';
import { toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import { claim, plainKey } from '../../views/keys.js';
import type { Context, Feature } from '../../elements/shared/context.js';
import { dailyMessages } from './messages.js';
import { wonDays } from './standing.js';

const STEPS: Record<string, number | undefined> = {
  arrowleft: -1,
  arrowright: 1,
  arrowup: -7,
  arrowdown: 7,
};
const A_SUNDAY = '2024-01-07';

/** Browsers give this by a method, by a property, or not at all. */
interface LocaleWithWeek extends Intl.Locale {
  getWeekInfo?(): { firstDay: number };
  readonly weekInfo?: { firstDay: number };
}

/** The day on which a language's week begins, from 1 for Monday to 7 for Sunday. */
function firstWeekday(language: string): number {
  const locale: LocaleWithWeek = new Intl.Locale(language);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

/** A month of daily games, with those that are won marked. It is one tab stop, and arrows move in it. */
export class Calendar<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  /** The day that has the tab stop, and whose month shows. By default, the game's. */
  #cursor?: string;

  constructor(context: Context<T>) {
    this.#context = context;
  }

  /** Each opening of the menu starts at the game's own day. */
  update(): void {
    if (!this.#context.host.renderRoot.querySelector('.calendar')) this.#cursor = undefined;
  }

  renderMenu(close: () => void): unknown {
    const { series, previous, language, saves, results } = this.#context;
    const { seedDate: shown } = series;
    if (!shown) return nothing;
    const won = wonDays(results, saves?.data.totals.values());
    const pick = (day: string): void => {
      if (day !== results.current?.day) void previous.leave(() => series.goToSeed(day));
      close();
    };
    const text = language.wording(dailyMessages);
    const cursor = this.#cursor ?? shown;
    const first = firstOfMonth(cursor);
    const next = firstOfMonth(addDays(first, 31));
    const weekStart = firstWeekday(language.speech.tag);
    const blanks = (new Date(first).getUTCDay() + 7 - weekStart) % 7;
    const days = Array.from({ length: 31 }, (_, i) => addDays(first, i)).filter(
      (day) => day < next,
    );
    const named = (day: string, options: Intl.DateTimeFormatOptions): string =>
      dateText(day, language.speech.tag, options);
    const turn = (name: 'earlier' | 'later', to: string): TemplateResult =>
      toolButton({
        name,
        label: text(`daily.${name}`),
        path: name === 'earlier' ? ICONS.back : ICONS.forward,
        disabled: !this.#isOffered(to),
        press: () => this.#moveTo(to),
      });
    const renderDay = (day: string): TemplateResult => {
      const standing = day in won ? (won[day] ? 'won' : 'late') : '';
      const date = named(day, { dateStyle: 'full' });
      return html`<button
        class=${standing}
        part="day ${standing}"
        data-day=${day}
        tabindex=${day === cursor ? 0 : -1}
        aria-label=${standing ? text(`daily.${standing}`, { date }) : date}
        aria-current=${day === shown ? 'date' : nothing}
        ?disabled=${!this.#isOffered(day)}
        .textContent=${language.speech.figure(+day.slice(8))}
        @click=${() => pick(day)}
      ></button>`;
    };
    return html`<h3>${text('daily.calendar')}</h3>
      <div class="calendar">
        <div class="month">
          ${turn('earlier', addDays(first, -1))}
          <b
            aria-live="polite"
            .textContent=${named(first, { month: 'long', year: 'numeric' })}
          ></b>
          ${turn('later', next)}
        </div>
        <div class="days" @keydown=${(event: KeyboardEvent) => this.#keyDown(event)}>
          ${Array.from({ length: 7 }, (_, i) => html`<small aria-hidden="true">${named(addDays(A_SUNDAY, weekStart + i), { weekday: 'narrow' })}</small>`)}
          ${Array.from({ length: blanks }, () => html`<span></span>`)} ${days.map(renderDay)}
        </div>
      </div>`;
  }

  /** From the first day until today, or until the last. */
  #isOffered(day: string): boolean {
    const { series, setup } = this.#context;
    return day <= series.latestDay && day >= (setup.season.first ?? '');
  }

  #moveTo(day: string): void {
    this.#cursor = day;
    this.#context.host.requestUpdate();
  }

  async #keyDown(event: KeyboardEvent): Promise<void> {
    const step = STEPS[plainKey(event) ?? ''];
    if (!step) return;
    claim(event);
    const { host, language } = this.#context;
    const isMirrored = language.speech.direction === 'rtl' && Math.abs(step) === 1;
    const day = addDays((event.target as HTMLElement).dataset.day!, isMirrored ? -step : step);
    if (!this.#isOffered(day)) return;
    this.#moveTo(day);
    await host.updateComplete;
    host.renderRoot.querySelector<HTMLElement>(`[data-day="${day}"]`)?.focus();
  }
}
