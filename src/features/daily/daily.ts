import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { calendarIn } from '../../engine/day.js';
import type { GameTypes } from '../../engine/rules.js';
import {
  dateText,
  dayNumber,
  minutesToMidnight,
  readFirstDay,
  shortDate,
  turnOver,
} from './days.js';
import type { Text } from '../../locales/wording.js';
import { rearmost, type Notice } from '../../session/phase.js';
import { textButton } from '../../views/buttons.js';
import type { Context, Feature } from '../../elements/shared/context.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import { gameName } from '../../elements/shared/outcome.js';
import { givenText } from '../../engine/text.js';
import { STANDING, type Standing } from './standing.js';
import { dailyMessages } from './messages.js';
import { dailyStyles } from './styles.js';

const MINUTE_MS = 60_000;

/** What a daily game adds to the frame: its date and number, the wait for the next, and the streak. */
export class Daily<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  /** How today's own game stood when it was last in hand. */
  #today?: Pick<Standing, 'day' | 'status' | 'win'>;
  /** When the player last did anything. */
  #activeAt = Date.now();

  constructor(context: Context<T>) {
    this.#context = context;
    adoptStyles(context.host, dailyStyles);
    Object.assign(context.host, { [STANDING]: () => this.#standing() });
  }

  /** The author's texts are for today's game, and for yesterday's if the player was still at it. */
  get withholdsText(): boolean {
    const { series, session, saves } = this.#context;
    const day = series.seedDate;
    // The attributes may be between two games, and hold a zone that does not exist.
    if (!day || session.phase.name === 'waiting') return false;
    if (this.#isExtra) return true;
    return day !== series.today && (series.isSeedPicked || saves?.isOnTime === false);
  }

  get edition(): { name: string; streak: string } | undefined {
    const day = this.#context.series.seedDate;
    if (!day) return undefined;
    return { name: this.#numberOf(day) || day, streak: this.#isDaysOwn ? this.#streak : '' };
  }

  /** After the day's win, the banner offers no further round. New still deals one. */
  banner(): { figure: string; isLast: true } | undefined {
    return this.#isDaysOwn ? { figure: this.#streak, isLast: true } : undefined;
  }

  hear({ type }: Notice<T>): void {
    const { session, series } = this.#context;
    if (type !== 'tick' && type !== 'adjusted') this.#activeAt = Date.now();
    const { name, game } = rearmost(session.phase);
    if (name === 'waiting' || !this.#isDaysOwn || series.seedDate !== series.today) return;
    const { status, seconds, assisted } = game!.result;
    const earlier = this.#today?.day === series.today ? this.#today.win : undefined;
    const first = this.#context.saves?.entry.win ?? earlier;
    this.#today = {
      day: series.today,
      status,
      win: first ?? (status === 'won' ? { seconds, assisted } : undefined),
    };
  }

  /** Says the date of a game that the player has asked for, and the streak that a win has made. */
  accompany(notice: Notice<T>): void {
    const { narrator, series, language } = this.#context;
    const day = series.seedDate;
    if (!day) return;
    const isWin = notice.type === 'changed' && notice.game.outcome === 'won';
    if (!isWin && !(notice.type === 'arrived' && notice.isAsked)) return;
    const facts = [
      dateText(day, language.speech.tag, { dateStyle: 'full' }),
      this.#numberOf(day),
      isWin && this.edition!.streak,
    ];
    narrator.say(`${facts.filter(Boolean).join(', ')}.`);
  }

  /** Looks at the date each minute, and whenever the reader comes back, until the signal aborts. */
  connect(signal: AbortSignal): void {
    const { host } = this.#context;
    let timer: number;
    const look = (): void => {
      clearTimeout(timer);
      timer = setTimeout(look, MINUTE_MS - (Date.now() % MINUTE_MS));
      turnOver(this.#context, Date.now() - this.#activeAt);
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
      <b .textContent=${this.#isExtra ? '' : this.#numberOf(day)}></b> ${this.#renderNext(day)}`;
  }

  get #isExtra(): boolean {
    return (this.#context.session.phase.game?.origin.round ?? 1) > 1;
  }

  /** Brings today's own game, unless that is in hand. */
  async #showToday(): Promise<void> {
    const { series, previous } = this.#context;
    const { today } = series;
    if (series.seedDate !== today || this.#isExtra)
      await previous.leave(() => series.goToSeed(today));
  }

  get #isDaysOwn(): boolean {
    const { series, session } = this.#context;
    return Boolean(series.seedDate) && session.phase.game!.origin.round === 1;
  }

  #numberOf(day: string): string {
    const number = dayNumber(this.#context.setup.cosmetic('first-day', readFirstDay), day);
    return number > 0 ? this.#text('daily.number', { number }) : '';
  }

  /** For `<pastimes-today>`. A win stands, whatever the player has done since. */
  #standing(): Standing | undefined {
    const context = this.#context;
    const { session, series, setup, saves } = context;
    const { phase } = session;
    if (!setup.isDaily || phase.name === 'waiting') return undefined;
    // A game that could not be fetched is still one of the day's. One with a faulty setting is no game.
    if (phase.name === 'failed' && phase.error.code === 'setting') return undefined;
    const day = series.today;
    const known = this.#today?.day === day ? this.#today : saves?.memory.standingOn(day);
    return {
      name: givenText(setup.authored.heading) ?? gameName(context),
      edition: this.#numberOf(day),
      day,
      status: known?.win ? 'won' : (known?.status ?? 'ready'),
      win: known?.win,
      wonDays: saves?.wonDays ?? {},
      open: async () => {
        if (phase.name === 'failed') series.retry();
        else await this.#showToday();
        await context.host.updateComplete;
        context.focus();
      },
    };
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
    const { series, session, setup, saves } = this.#context;
    if (session.phase.name === 'waiting') return nothing;
    const { today } = series;
    if (day !== today || !this.#isDaysOwn) {
      return textButton(this.#text('daily.today'), () => this.#showToday());
    }
    const { progress, origin } = session.phase.game!;
    const isWon = (progress.hasWon && origin.round === 1) || saves?.wonDays[day];
    if (!isWon) return nothing;
    const left = minutesToMidnight(calendarIn(setup.authored.timezone), Date.now());
    const wait = { hours: Math.floor(left / 60), minutes: left % 60 };
    return html`<span .textContent=${this.#text('daily.next', wait)}></span>`;
  }
}
