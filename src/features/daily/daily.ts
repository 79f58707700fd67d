import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { calendarIn } from '../../engine/day.js';
import type { GameTypes } from '../../engine/rules.js';
import { minutesToMidnight, shortDate, turnOver } from './days.js';
import type { Text } from '../../locales/wording.js';
import { leavesPosition, type Notice } from '../../session/phase.js';
import { textButton } from '../../views/buttons.js';
import type { Context, Feature } from '../../elements/shared/context.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import { shareMessages } from '../../elements/shared/share-messages.js';
import { copy, resultText } from '../../elements/shared/share.js';
import { dailyMessages } from './messages.js';
import { dailyStyles } from './styles.js';

const MINUTE_MS = 60_000;

/** The post's own address where it gives one, since a reader may have come by a tracking link. */
const postAddress = (): string =>
  document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href ?? location.href;

/** What a daily game adds to the frame: its date, the wait for the next, the streak, and Share. */
export class Daily<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  /** What came of Share: nothing to tell, that it was copied, or text to copy by hand. */
  #shared: { uncopied?: string } | null = null;

  constructor(context: Context<T>) {
    this.#context = context;
    adoptStyles(context.host, dailyStyles);
  }

  /** The author's texts are for today's game, and for yesterday's if the player was still at it. */
  get withholdsText(): boolean {
    const { series, session, saves } = this.#context;
    const day = series.seedDate;
    // The attributes may be between two games, and hold a zone that does not exist.
    if (!day || session.phase.name === 'waiting' || day === series.today) return false;
    return series.isSeedPicked || saves?.isOnTime === false;
  }

  /** After the day's win, Share stands in place of another round, which New still deals. */
  banner(): { button: unknown; figure: string } | undefined {
    const { series, session } = this.#context;
    if (!series.seedDate || session.phase.game!.origin.round !== 1) return undefined;
    return { button: this.#renderShare(), figure: this.#streak };
  }

  hear(notice: Notice<T>): void {
    if (leavesPosition(notice)) this.#shared = null;
  }

  /** Looks at the date each minute, and whenever the reader comes back, until the signal aborts. */
  connect(signal: AbortSignal): void {
    const { host } = this.#context;
    let timer: number;
    const look = (): void => {
      clearTimeout(timer);
      timer = setTimeout(look, MINUTE_MS - (Date.now() % MINUTE_MS));
      turnOver(this.#context);
      host.requestUpdate();
    };
    host.ownerDocument.addEventListener('visibilitychange', look, { signal });
    signal.addEventListener('abort', () => clearTimeout(timer));
    look();
  }

  /** The line above the toolbar. */
  renderDateline(): unknown {
    const { series, language } = this.#context;
    const day = series.seedDate;
    if (!day) return nothing;
    const { tag } = language.speech;
    return html`<time
        datetime=${day}
        .textContent=${guard([day, tag], () => shortDate(day, tag))}
      ></time>
      ${this.#renderNext(day)}`;
  }

  #renderShare(): TemplateResult {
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

  /** The streak in words, where there is one to tell. */
  get #streak(): string {
    const count = this.#context.saves?.statistics?.dayStreak;
    return count ? this.#text('daily.streak', { count }) : '';
  }

  get #text(): Text<typeof dailyMessages> {
    return this.#context.language.wording(dailyMessages);
  }

  #renderNext(day: string): unknown {
    const { series, session, previous, setup, saves } = this.#context;
    if (session.phase.name === 'waiting') return nothing;
    const { today } = series;
    if (day !== today) {
      return textButton(this.#text('daily.today'), () =>
        previous.leave(() => series.goToSeed(today)),
      );
    }
    const { progress, origin } = session.phase.game!;
    const isWon = (progress.hasWon && origin.round === 1) || saves?.wonDays[day];
    if (!isWon) return nothing;
    const left = minutesToMidnight(calendarIn(setup.authored.timezone), Date.now());
    const wait = { hours: Math.floor(left / 60), minutes: left % 60 };
    return html`<span .textContent=${this.#text('daily.next', wait)}></span>`;
  }

  async #share(): Promise<void> {
    const context = this.#context;
    const text = [resultText(context), this.#streak && `🔥 ${this.#streak}`]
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
