import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Context, Feature } from '../../elements/shared/context.js';
import { gameName } from '../../elements/shared/outcome.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import type { Notice } from '../../session/phase.js';
import { textButton } from '../../views/buttons.js';
import { measureText } from '../results/measure.js';
import { dateText, shortDate } from './days.js';
import { editionOf, nextGameText } from './edition.js';
import { dailyMessages } from './messages.js';
import { resultOn, sharesHeading, STANDING, wonDays, type Standing } from './standing.js';
import { dailyStyles } from './styles.js';
import { turnOver } from './turn-over.js';

const MINUTE_MS = 60_000;

/** The daily games that are on the page. */
const connected = new Set<
  Pick<Context<GameTypes>, 'host'> & { results: { series: string }; setup: { isDaily: boolean } }
>();

/** What a daily game adds to the frame: its date and number, and the wait for the next. It also turns over at midnight. */
export class Daily<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  /** When the player last did anything. */
  #activeAt = Date.now();

  constructor(context: Context<T>) {
    this.#context = context;
    const { host, results } = context;
    adoptStyles(host, dailyStyles);
    Object.assign(host, { [STANDING]: () => this.#standing() });
    results.otherSeries = () =>
      [...connected].flatMap((each) =>
        each.host.localName === host.localName && each.setup.isDaily ? each.results.series : [],
      );
  }

  beforeShow({ type }: Notice<T>): void {
    if (type !== 'tick' && type !== 'adjusted') this.#activeAt = Date.now();
  }

  /** Says the date of a game that the player has asked for. */
  afterShow(notice: Notice<T>): void {
    const { narrator, series, language } = this.#context;
    const day = series.seedDate;
    if (!day || notice.type !== 'arrived' || !notice.isAsked) return;
    const facts = [
      dateText(day, language.speech.tag, { dateStyle: 'full' }),
      editionOf(this.#context),
      series.title,
    ];
    narrator.say(`${facts.filter(Boolean).join(', ')}.`);
  }

  /** Looks at the date each minute, and whenever the reader comes back, until the signal aborts. */
  connect(signal: AbortSignal): void {
    const context = this.#context;
    let timer: number;
    const look = (): void => {
      clearTimeout(timer);
      timer = setTimeout(look, MINUTE_MS - (Date.now() % MINUTE_MS));
      turnOver(context, Date.now() - this.#activeAt);
      context.host.requestUpdate();
    };
    context.host.ownerDocument.addEventListener('visibilitychange', look, { signal });
    connected.add(context);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      connected.delete(context);
    });
    look();
  }

  renderDateline(): unknown {
    const { series, language, results } = this.#context;
    const day = series.seedDate;
    if (!day) return nothing;
    const { tag } = language.speech;
    const names = results.current?.day ? [editionOf(this.#context), series.title] : [];
    return html`<time
        datetime=${day}
        .textContent=${guard([day, tag], () => shortDate(day, tag))}
      ></time>
      <b
        class=${series.title ? 'titled' : ''}
        dir="auto"
        .textContent=${names.filter(Boolean).join(' · ')}
      ></b>
      ${this.#renderNext(day)}`;
  }

  /** Stands in place of the board until the first day. */
  renderFirstDay(day: string): unknown {
    const { wording, tag } = this.#context.language.speech;
    return html`<div class="panel" part="message closed">
      <p .textContent=${wording(dailyMessages)('daily.starts')}></p>
      <b><time datetime=${day} .textContent=${dateText(day, tag, { dateStyle: 'full' })}></time></b>
    </div>`;
  }

  /** Brings a day's own game, unless that is in hand. */
  async #show(day: string): Promise<void> {
    const { series, previous, results } = this.#context;
    if (results.current?.day !== day) await previous.leave(() => series.goToSeed(day));
  }

  #standing(): Standing | undefined {
    const context = this.#context;
    const { session, series, setup, results, saves, snapshot } = context;
    const { phase } = session;
    if (!setup.isDaily || phase.name === 'waiting') return undefined;
    // A game that could not be fetched is still one of the day's. One with a faulty setting is no game.
    if (phase.name === 'failed' && snapshot.status === 'error' && phase.error.code === 'setting')
      return undefined;
    const day = series.latestDay;
    const result = resultOn(results, day);
    return {
      ...result,
      name:
        (!sharesHeading(context.host) && givenText(setup.authored.heading)) || gameName(context),
      edition: editionOf(context, day),
      measure: result.win ? measureText(context, result.win) : '',
      day,
      shownDay: results.current?.day,
      season: setup.season,
      wonDays: wonDays(results, saves?.data.totals.values()),
      isStored: saves?.data.store.isBehind === false,
      open: async (wanted = day) => {
        if (phase.name === 'failed') series.retry();
        else await this.#show(wanted);
        await context.host.updateComplete;
        context.host.scrollIntoView({ block: 'center' });
        context.focus();
      },
    };
  }

  #renderNext(day: string): unknown {
    const { series, session, results, language } = this.#context;
    if (session.phase.name === 'waiting') return nothing;
    const { today, latestDay } = series;
    if (today === latestDay && results.current?.day !== today) {
      return textButton(language.wording(dailyMessages)('daily.today'), () => this.#show(today));
    }
    const isDone = day === latestDay && (today !== latestDay || resultOn(results, day).win);
    return isDone ? html`<span .textContent=${nextGameText(this.#context)}></span>` : nothing;
  }
}
