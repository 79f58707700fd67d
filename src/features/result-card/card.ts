import { html, nothing, type TemplateResult } from 'lit';
import type { Context, Feature } from '../../elements/shared/context.js';
import { frameMessages } from '../../elements/shared/messages.js';
import { movesMade, outcomeFigures, outcomeTitle } from '../../elements/shared/outcome.js';
import { shareMessages } from '../../elements/shared/share-messages.js';
import { Sharing, TICK, wholeText } from '../../elements/shared/share.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Text } from '../../locales/wording.js';
import { leavesPosition, type Notice } from '../../session/phase.js';
import { iconButton, textButton, toolButton } from '../../views/buttons.js';
import { icon, ICONS } from '../../views/icons.js';
import { addDays, dateText } from '../daily/days.js';
import { nextGameText, streakText } from '../daily/edition.js';
import { streakDays } from '../daily/standing.js';
import type { Win } from '../results/entry.js';
import { measureText } from '../results/measure.js';
import { sharedResult } from '../share/result-text.js';
import { compareWin } from './comparison.js';
import { cardMessages } from './messages.js';
import { cardStyles } from './styles.js';
import { mainAction, nextDailyGame } from './ways-on.js';

const ENGLISH = { ...frameMessages, ...shareMessages, ...cardMessages };
const CUP = 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5m8-5h4c0 3-1 5-4 5m-4 3v5m-4 1h8';
/** How long the last move has to play out before the card comes, unless the game says otherwise. */
const USUAL_CELEBRATION_MS = 900;
/** A board lower than this, in CSS pixels, has no room for the whole card. */
const LEAST_HEIGHT = 270;

/**
 * The result of a finished game, with the ways on. A win's card lies over the board. A brief one, for
 * a loss, between levels and on a small puzzle, rises from the bottom of the frame. Neither moves the page.
 */
export class ResultCard<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #sharing: Sharing;
  #state: 'celebrating' | 'open' | 'aside' = 'open';
  #isSmall?: boolean;
  #cancelCelebration?: () => void;

  constructor(context: Context<T>) {
    this.#context = context;
    const { host, language, narrator } = context;
    this.#sharing = new Sharing(
      host,
      () => language.wording,
      () => sharedResult(context),
      (sentence) => narrator.say(sentence),
    );
    adoptStyles(host, cardStyles);
  }

  shareText(): string {
    return wholeText(sharedResult(this.#context));
  }

  /** The card opens, as it may have to show the text to copy. */
  share(): Promise<void> {
    this.#setState('open');
    return this.#sharing.share();
  }

  /** Gives whether there was a card to put aside. */
  putAside(): boolean {
    const isShown = this.#isOver && this.#state === 'open';
    if (isShown) this.#setState('aside');
    return isShown;
  }

  connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#state === 'celebrating' && this.#setState('open'));
  }

  afterShow(notice: Notice<T>): void {
    if (!leavesPosition(notice)) return;
    const { snapshot, descriptor, series, time, narrator } = this.#context;
    this.#sharing.reset();
    this.#isSmall = undefined;
    const isEnd = notice.type === 'changed' && this.#isOver;
    const isCelebrated = isEnd && notice.change.kind !== 'end' && snapshot.scene!.animated;
    this.#setState(isCelebrated ? 'celebrating' : 'open');
    const isWin = snapshot.status === 'won';
    const wait =
      (isWin && !series.hasNextLevel && descriptor.celebrationMs) || USUAL_CELEBRATION_MS;
    if (isCelebrated) this.#cancelCelebration = time.after(wait, () => this.#setState('open'));
    if (isEnd && isWin)
      for (const fact of this.#facts()) narrator.say(`${fact}.`.replace('!.', '!'));
  }

  /** The frame calls this for both of the places where a card can stand. */
  render(place: 'stage' | 'footer'): unknown {
    if (!this.#isOver) return nothing;
    const isOnStage = this.#state === 'open' && !this.#isBrief;
    if (place === 'stage')
      return isOnStage ? html`<div class="card-layer">${this.#renderCard('whole')}</div>` : nothing;
    const isShown = this.#state !== 'celebrating' && !isOnStage;
    return html`<div class="card-base">
      ${isShown ? this.#renderCard(this.#state === 'aside' ? 'aside' : 'brief') : nothing}
    </div>`;
  }

  get #text(): Text<typeof ENGLISH> {
    return this.#context.language.wording(ENGLISH);
  }

  get #isOver(): boolean {
    const { name, game } = this.#context.session.phase;
    return name === 'live' && game.outcome !== null;
  }

  get #isBrief(): boolean {
    const { snapshot, series, host } = this.#context;
    if (snapshot.status === 'lost' || series.hasNextLevel) return true;
    // An element that has not been laid out yet has no height to go by.
    const height =
      this.#isSmall === undefined &&
      host.renderRoot.querySelector<HTMLElement>('.stage')?.offsetHeight;
    if (height) this.#isSmall = height < LEAST_HEIGHT;
    return this.#isSmall ?? false;
  }

  get #win(): Win {
    const { seconds, assisted } = this.#context.results.result;
    return { seconds, assisted, moves: movesMade(this.#context) };
  }

  #setState(state: 'celebrating' | 'open' | 'aside'): void {
    this.#cancelCelebration?.();
    this.#state = state;
    this.#context.host.requestUpdate();
  }

  /** The comparison, and for a daily game the streak and the wait. */
  #facts(): string[] {
    const context = this.#context;
    return [...compareWin(context, this.#win), ...this.#dailyFacts()];
  }

  #dailyFacts(): string[] {
    const context = this.#context;
    const { setup, results, series } = context;
    const day = setup.isDaily && results.current?.day;
    if (!day) return [];
    return [
      results.isOnTime ? streakText(context) : '',
      day === series.latestDay ? nextGameText(context) : '',
    ].filter(Boolean);
  }

  #renderCard(size: 'whole' | 'brief' | 'aside'): TemplateResult {
    const context = this.#context;
    const text = this.#text;
    const { status } = context.snapshot;
    const isWin = status === 'won';
    const title = outcomeTitle(context);
    const measure = size === 'whole' ? measureText(context, this.#win, true) : '';
    const { stars, assisted } = context.results.result;
    const par = isWin && context.descriptor.rules.par?.(context.session.phase.game!.origin);
    const figures = [
      ...outcomeFigures(context).filter((figure) => figure !== measure),
      ...(par ? [text('card.par', { par })] : []),
      ...(isWin && assisted ? [text('assisted')] : []),
      ...(isWin && size === 'brief' && context.results.isOnTime
        ? [streakText(context)].filter(Boolean)
        : []),
    ];
    const toggle =
      size === 'aside'
        ? textButton(text('card.result'), () => this.#setState('open'))
        : toolButton({
            name: 'aside',
            label: text('card.aside'),
            path: ICONS.close,
            press: () => this.putAside(),
          });
    return html`<div
      class="result is-${size} ${status}"
      part="message ${status}"
      role="group"
      aria-label=${title}
    >
      <div class="verdict">
        ${icon(isWin ? CUP : ICONS.end)}
        <b .textContent=${title}></b>
        ${measure ? html`<strong .textContent=${measure}></strong>` : nothing}
        ${measure && stars ? html`<span class="earned" aria-hidden="true" .textContent=${'★'.repeat(stars) + '☆'.repeat(3 - stars)}></span>` : nothing}
        ${this.#renderLine(figures)}
      </div>
      ${size === 'whole' ? [this.#renderLine(compareWin(context, this.#win), 'compared'), this.#renderWeek()] : nothing}
      ${size === 'aside' ? nothing : [this.#sharing.renderUncopied(), this.#renderWaysOn(isWin)]}
      ${toggle}
    </div>`;
  }

  /** A line may break between its facts, and not inside one. */
  #renderLine(facts: readonly string[], looks = ''): unknown {
    const separator = this.#text('separator').replace(/^ /, '\u00a0');
    const line = facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join(separator);
    return line ? html`<p class=${looks} .textContent=${line}></p>` : nothing;
  }

  /** The last seven days as ticks. Where nothing is stored there is no earlier day to show. */
  #renderWeek(): unknown {
    const { setup, results, series, saves, language } = this.#context;
    if (!setup.isDaily || !results.current?.day) return nothing;
    const facts = html`<p class="streak">
      ${this.#dailyFacts().map((fact) => html`<span .textContent=${fact}></span>`)}
    </p>`;
    if (!saves) return facts;
    const won = streakDays(results, saves.data.totals.values());
    const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => addDays(series.latestDay, -ago));
    const label = this.#text('card.week', { count: days.filter((day) => day in won).length });
    return html`<div class="week" role="img" aria-label=${label}>
        ${days.map(
          (day) =>
            html`<span class=${day in won ? (won[day] ? 'ticked' : 'late') : ''}>
              ${icon(TICK)}<small
                .textContent=${dateText(day, language.speech.tag, { weekday: 'narrow' })}
              ></small>
            </span>`,
        )}
      </div>
      ${facts}`;
  }

  #renderWaysOn(isWin: boolean): unknown {
    const context = this.#context;
    const { setup, session, snapshot, descriptor } = context;
    const text = this.#text;
    const { controls } = setup;
    // A game can be reviewed where there are hints, and otherwise watched where there is a menu.
    const isJudged = controls.has('hint') && !descriptor.lacksReview;
    const name = isJudged ? 'review' : 'watch';
    const canLookBack = (isJudged || controls.has('menu')) && session.phase.game!.result.moves > 0;
    const lookBack = (): void => context.attempt(() => context.review(isJudged));
    const canUndo = !isWin && controls.has('undo') && snapshot.can.undo;
    const main = mainAction(context);
    const actions = [main, isWin || !main ? nextDailyGame(context) : undefined];
    return html`<div class="ways-on">
      ${isWin && controls.has('share') ? this.#sharing.renderButton() : nothing}
      ${canUndo ? iconButton({ name: 'take-back', label: text('undo'), path: ICONS.undo, press: () => context.press('undo') }) : nothing}
      ${canLookBack ? iconButton({ name, label: text(name), path: isJudged ? ICONS.review : ICONS.play, press: lookBack }) : nothing}
      ${actions.map((action) => (action ? textButton(action.label, action.run) : nothing))}
    </div>`;
  }
}
