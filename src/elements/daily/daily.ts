import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { calendarIn } from '../../engine/day.js';
import type { GameTypes } from '../../engine/rules.js';
import { minutesToMidnight } from '../../features/days.js';
import type { Saves } from '../../features/saves/saves.js';
import type { Text } from '../../locales/wording.js';
import { leavesPosition, type Notice, type Subscriber } from '../../session/phase.js';
import { textButton } from '../../views/buttons.js';
import type { Context } from '../context.js';
import { adoptStyles } from '../styles.js';
import { shareMessages } from '../share-messages.js';
import { copy, resultText } from '../share.js';
import { dateText } from './dates.js';
import { dailyMessages } from './messages.js';
import { dailyStyles } from './styles.js';

const MINUTE_MS = 60_000;

/** The post's own address where it gives one, since a reader may have come by a tracking link. */
const postAddress = (): string =>
  document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href ?? location.href;

/** What a daily game adds to the frame: its date, the wait for the next, the streak, and Share. */
export class Daily<T extends GameTypes> implements Subscriber<T> {
  readonly #context: Context<T>;
  readonly #saves: () => Saves<T> | undefined;
  #watched?: AbortSignal;
  /** What came of Share: nothing to tell, that it was copied, or text to copy by hand. */
  #shared: { uncopied?: string } | null = null;

  constructor(context: Context<T>, saves: () => Saves<T> | undefined) {
    this.#context = context;
    this.#saves = saves;
  }

  /** The streak in words, where there is one to tell. */
  get streak(): string {
    const count = this.#saves()?.statistics?.dayStreak;
    return count ? this.#text('daily.streak', { count }) : '';
  }

  hear(notice: Notice<T>): void {
    if (leavesPosition(notice)) this.#shared = null;
  }

  /** Looks at the date each minute, and whenever the reader comes back, until the signal aborts. */
  watch(signal: AbortSignal): void {
    if (signal === this.#watched) return;
    this.#watched = signal;
    const { host, series } = this.#context;
    adoptStyles(host, dailyStyles);
    let timer: number;
    const look = (): void => {
      clearTimeout(timer);
      timer = setTimeout(look, MINUTE_MS - (Date.now() % MINUTE_MS));
      series.turnOver();
      host.requestUpdate();
    };
    host.ownerDocument.addEventListener('visibilitychange', look, { signal });
    signal.addEventListener('abort', () => clearTimeout(timer));
    look();
  }

  /** The line above the toolbar. */
  renderDateline(): unknown {
    const { series, language } = this.#context;
    const { day } = series;
    if (!day) return nothing;
    const { tag } = language.speech;
    const format = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;
    return html`<time
        datetime=${day}
        .textContent=${guard([day, tag], () => dateText(day, tag, format))}
      ></time>
      ${this.#renderNext(day)}`;
  }

  renderShare(): TemplateResult {
    const text = this.#context.language.wording(shareMessages);
    const uncopied = this.#shared?.uncopied;
    if (uncopied) {
      return html`<textarea
        readonly
        aria-label=${text('menu.copyThis')}
        .value=${uncopied}
      ></textarea>`;
    }
    return textButton(this.#shared ? text('menu.copied') : this.#text('daily.share'), () =>
      this.#share(),
    );
  }

  get #text(): Text<typeof dailyMessages> {
    return this.#context.language.wording(dailyMessages);
  }

  #renderNext(day: string): unknown {
    const { series, session, takeBack, authored } = this.#context;
    // The attributes may be between two games, and hold a zone that does not exist.
    if (session.phase.name === 'waiting') return nothing;
    const { today } = series;
    if (day !== today) {
      return textButton(this.#text('daily.today'), () =>
        takeBack.startAnew(() => series.goToDay(today)),
      );
    }
    const { progress, origin } = session.phase.game!;
    const isWon = (progress.hasWon && origin.round === 1) || this.#saves()?.wonDays[day];
    if (!isWon) return nothing;
    const left = minutesToMidnight(calendarIn(authored('timezone')), Date.now());
    const wait = { hours: Math.floor(left / 60), minutes: left % 60 };
    return html`<span .textContent=${this.#text('daily.next', wait)}></span>`;
  }

  async #share(): Promise<void> {
    const context = this.#context;
    const text = [resultText(context), this.streak && `🔥 ${this.streak}`]
      .filter(Boolean)
      .join('\n');
    const url = postAddress();
    try {
      return await navigator.share({ text, url });
    } catch (error) {
      // The reader closed the sheet. Any other failure means that there is none to be had here.
      if ((error as Error).name === 'AbortError') return;
    }
    const whole = `${text}\n${url}`;
    const isCopied = await copy(whole);
    this.#shared = isCopied ? {} : { uncopied: whole };
    context.narrator.say(
      context.language.wording(shareMessages)(isCopied ? 'menu.copied' : 'menu.copyThis'),
    );
  }
}
