import { html, nothing, type TemplateResult } from 'lit';
import type { Context, Feature } from '../../elements/shared/context.js';
import { isAuthorsGame } from '../../elements/shared/ending.js';
import { timeText } from '../../elements/shared/outcome.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import { calendarIn, readDay } from '../../engine/day.js';
import { isFixed } from '../../engine/deal.js';
import { keyOf } from '../../engine/proof.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { rearmost, type Notice } from '../../session/phase.js';
import { textButton } from '../../views/buttons.js';
import { renderForm } from './form.js';
import { scoresMessages } from './messages.js';
import { readAddress, sendEntry, type Contest, type Receipt } from './protocol.js';
import { SCORES_NEWS, SCORES_SOURCE, type Source } from './source.js';
import { scoresStyles } from './styles.js';
import { isSent, Wins, type Win } from './wins.js';

const termsOf = ({ consent, closes }: Contest): string => `${closes} ${consent}`;

/** Keeps the first win of a deal, and offers to send it. Nothing is sent until the reader presses the button. */
export class Scores<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #wins = new Wins(() => this.#context.saves?.data.scores);
  /** What came of the last try at sending, and for which deal. */
  #answer?: { deal: string; text: string };
  /** The deal whose form the reader has opened again. */
  #reopened?: string;
  #isSending = false;
  /** What the boards were last told of. */
  #told?: string;

  constructor(context: Context<T>) {
    this.#context = context;
    adoptStyles(context.host, scoresStyles);
    Object.assign(context.host, { [SCORES_SOURCE]: () => this.#source });
  }

  beforeShow(): void {
    const source = this.#source;
    const win = source && (this.#wins.find(source) ?? this.#newWin(source));
    if (!win) return;
    // Many pages can share a server, so a win is for a contest only once it is seen to be of its game.
    const contest = this.#endsContestGame && this.#contest;
    const offered = contest ? termsOf(contest) : win.offered;
    if (offered !== win.offered || !this.#wins.find(win)) this.#wins.keep({ ...win, offered });
  }

  afterShow(notice: Notice<T>): void {
    const source = notice.type === 'changed' && notice.game.outcome === 'won' && this.#source;
    const win = source && this.#wins.find(source);
    if (win && win.state === 'new') this.#context.narrator.say(this.#invitation(win));
  }

  update(): void {
    this.beforeShow();
    // Reading it now tells the author of a slip before anyone has won.
    void this.#contest;
    const news = JSON.stringify(this.#source);
    if (news === this.#told) return;
    this.#told = news;
    this.#context.host.dispatchEvent(new Event(SCORES_NEWS, { bubbles: true, composed: true }));
  }

  /** A win that could not be sent, or that could enter a contest, stays on offer, whatever game is in hand. */
  renderBelow(): unknown {
    const address = this.#address;
    const own = address ? this.#wins.at(address) : [];
    const source = this.#context.snapshot.status === 'won' && this.#source;
    const inHand = own.find(({ deal }) => source && deal === source.deal);
    const isDue = (win: Win): boolean =>
      win.deal === this.#reopened ||
      win.state === 'failed' ||
      (win.state === 'new' && (win === inHand || Boolean(this.#contestFor(win))));
    const due = inHand && isDue(inHand) ? inHand : own.findLast(isDue);
    if (due) return this.#renderForm(due);
    const settled = inHand ?? own.find(({ deal }) => deal === this.#answer?.deal);
    if (settled) return this.#renderSettled(settled);
    return own.some((win) => this.#isForContest(win)) ? nothing : this.#renderWayBack();
  }

  readonly #text = (
    key: keyof typeof scoresMessages,
    values?: Record<string, string | number>,
  ): string => this.#context.language.wording(scoresMessages)(key, values);

  get #address(): string | null {
    return this.#context.setup.cosmetic('scores', readAddress);
  }

  /** While there is a contest to enter. */
  get #contest(): Contest | undefined {
    const { setup, time } = this.#context;
    const closes = setup.cosmetic('contest-closes', (given) => readDay('contest-closes', given));
    const isClosed = closes && setup.cosmetic('timezone', calendarIn)(time.date()) > closes;
    const consent = givenText(setup.authored.contest);
    return consent && !isClosed ? { consent, closes } : undefined;
  }

  /** The record is taken at once, since a review would add a hint to it. */
  #newWin({ address, game: tag, deal }: Source): Win | undefined {
    const { session } = this.#context;
    const { name, game } = session.phase;
    if (name === 'replay' || game?.outcome !== 'won') return undefined;
    const { seconds, assisted } = game.result;
    if (seconds * 1000 > (session.timeLimit || Infinity)) return undefined;
    return {
      address,
      game: tag,
      deal,
      name: this.#wins.all.findLast((win) => win.name)?.name ?? '',
      reader: this.#wins.reader,
      seconds,
      assisted,
      record: game.save(),
      state: 'new',
    };
  }

  #isForContest({ offered }: Win): boolean {
    const contest = this.#contest;
    return Boolean(contest && offered === termsOf(contest));
  }

  /** The contest that a win can still enter. */
  #contestFor(win: Win): Contest | undefined {
    return this.#isForContest(win) && win.entered !== win.offered ? this.#contest : undefined;
  }

  /** A contest is for the game that the author set: its first round, and its last level. */
  get #endsContestGame(): boolean {
    const { session, setup } = this.#context;
    const { name, game } = session.phase;
    if (name === 'waiting' || name === 'replay') return false;
    const { round, level, levels } = game!.origin;
    const last = levels ?? Number(givenText(setup.authored.level) ?? 1);
    return (round ?? 1) === 1 && (level ?? last) === last && isAuthorsGame(this.#context);
  }

  get #source(): Source | null {
    const { session, setup } = this.#context;
    const { name, game } = rearmost(session.phase);
    const address = this.#address;
    if (!address || !game || name === 'replay' || !isFixed(setup.rules, game.origin)) return null;
    const source = {
      address,
      game: setup.rules.name,
      deal: keyOf(game.origin),
      seed: game.origin.seed,
    };
    const win = this.#wins.find(source);
    if (win?.state !== 'sent') return source;
    return { ...source, own: { name: win.name, seconds: win.seconds, assisted: win.assisted } };
  }

  #answerFor({ deal }: Win): string | undefined {
    return this.#answer?.deal === deal ? this.#answer.text : undefined;
  }

  #invitation({ seconds }: Win): string {
    const { language, descriptor } = this.#context;
    return this.#text('scores.invite', {
      time: language.speech.figure(timeText(seconds, descriptor)),
    });
  }

  /** The focus moves to what takes the pressed button's place. */
  #show(reopened?: string, answer?: { deal: string; text: string }): void {
    const { host } = this.#context;
    const hadFocus = host.shadowRoot!.activeElement?.closest('.submission');
    [this.#reopened, this.#answer] = [reopened, answer];
    host.requestUpdate();
    void host.updateComplete.then(() => {
      const next = host.shadowRoot!.querySelector<HTMLElement>('.submission :is(input, button)');
      if (hadFocus && !hadFocus.isConnected) next?.focus({ preventScroll: true });
    });
  }

  #renderForm(win: Win): TemplateResult {
    const hasFailed = win.state === 'failed' && !this.#isSending;
    return renderForm({
      text: this.#text,
      invitation: this.#invitation(win),
      name: win.name,
      consent: this.#contestFor(win)?.consent,
      failure: this.#answerFor(win) ?? (hasFailed ? this.#text('scores.unsent') : ''),
      isSending: this.#isSending,
      send: (name, email) => void this.#send({ ...win, name }, email),
      dismiss: () => {
        if (!isSent(win)) this.#wins.keep({ ...win, state: 'declined' });
        this.#show();
      },
    });
  }

  #renderSettled(win: Win): TemplateResult {
    const said = this.#answerFor(win) ?? (isSent(win) && this.#sentText(win));
    const change = this.#contestFor(win) ? 'scores.enter' : 'scores.rename';
    return html`<div class="submission" part="entry">
      ${said ? html`<p .textContent=${said}></p>` : nothing}
      ${textButton(this.#text(isSent(win) ? change : 'scores.reopen'), () => this.#show(win.deal))}
    </div>`;
  }

  /** New deals a further round, which is no part of a contest. */
  #renderWayBack(): unknown {
    const { session, series, previous } = this.#context;
    if (!this.#contest || (session.phase.game?.origin.round ?? 1) === 1) return nothing;
    const goBack = (): unknown => previous.leave(() => series.goTo({ round: 1 }));
    return html`<div class="submission">
      ${textButton(this.#text('scores.firstRound'), goBack)}
    </div>`;
  }

  #sentText(win: Win): string {
    const isEntered = win.entered && !this.#contestFor(win);
    if (win.state === 'sent') return this.#text(isEntered ? 'scores.entered' : 'scores.sent');
    return `${this.#text('scores.waiting')} ${isEntered ? this.#text('scores.inDraw') : ''}`;
  }

  #placeText({ place, total, beaten }: Receipt): string {
    if (!place || !(total > 1)) return '';
    const fraction = Math.floor((100 * beaten) / (total - 1)) / 100;
    const share = fraction.toLocaleString(this.#context.language.speech.tag, { style: 'percent' });
    const standing = this.#text('scores.place', { place, total });
    return fraction > 0 ? `${standing} ${this.#text('scores.beaten', { share })}` : standing;
  }

  async #send(win: Win, email: string): Promise<void> {
    const { narrator, host } = this.#context;
    const { game, deal, name, seconds, assisted, record, reader = this.#wins.reader } = win;
    const contest = email ? this.#contestFor(win) : undefined;
    const entry = {
      game,
      deal,
      name,
      reader,
      seconds,
      assisted,
      record,
      formerName: win.formerName,
    };
    this.#isSending = true;
    host.requestUpdate();
    // If the page is left before the answer, the win is offered again, under the same key.
    if (!isSent(win)) this.#wins.keep({ ...win, reader, state: 'failed' });
    const answer = await sendEntry(this.#address!, {
      ...entry,
      ...(contest && { email, ...contest }),
    }).catch(() => ({ message: this.#text('scores.unsent'), canRetry: true }));
    this.#isSending = false;

    let text;
    if ('message' in answer) {
      text = answer.message;
      if (answer.canRetry === false && !isSent(win)) this.#wins.keep({ ...win, state: 'declined' });
    } else {
      const entered = contest && answer.inDraw ? termsOf(contest) : win.entered;
      const sent: Win = {
        ...win,
        reader,
        entered,
        state: answer.place === null ? 'waiting' : 'sent',
      };
      const missed = contest && !answer.inDraw && this.#text('scores.notInDraw');
      text = [this.#sentText(sent), missed, this.#placeText(answer)].filter(Boolean).join(' ');
      this.#wins.keep(sent);
    }
    narrator.say(text);
    this.#show('message' in answer && answer.canRetry !== false ? deal : undefined, { deal, text });
  }
}
