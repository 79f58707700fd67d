import { html, nothing } from 'lit';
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
import { scoresMessages } from './messages.js';
import { MAX_NAME, readAddress, sendEntry } from './protocol.js';
import { SCORES_NEWS, SCORES_SOURCE, type Source } from './source.js';
import { scoresStyles } from './styles.js';
import { Wins, type Win } from './wins.js';

/** Keeps the first win of a deal, and offers to send it. Nothing is sent until the reader presses the button. */
export class Scores<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #wins = new Wins(() => this.#context.saves?.data.scores);
  /** What came of the last try at sending, and for which deal. */
  #answer?: { deal: string; text: string };
  #isSending = false;
  #hasEmail = false;
  /** What the boards were last told of. */
  #told?: string;

  constructor(context: Context<T>) {
    this.#context = context;
    adoptStyles(context.host, scoresStyles);
    Object.assign(context.host, { [SCORES_SOURCE]: () => this.#source });
  }

  /** The record is taken at once, since a review would add a hint to it. */
  beforeShow(): void {
    const { session, setup } = this.#context;
    const { name, game } = session.phase;
    const source = name !== 'replay' && game?.outcome === 'won' && this.#source;
    if (!source || this.#wins.find(source.address, source.deal)) return;
    const { seconds, assisted } = game!.result;
    if (seconds * 1000 > (source.timeLimit || Infinity)) return;
    this.#wins.keep({
      address: source.address,
      game: setup.rules.name,
      deal: source.deal,
      name: this.#wins.all.findLast((win) => win.name)?.name ?? '',
      seconds,
      assisted,
      record: game!.save(),
      state: 'new',
      isForContest: this.#endsContestGame,
    });
  }

  afterShow(notice: Notice<T>): void {
    const source = notice.type === 'changed' && notice.game.outcome === 'won' && this.#source;
    const win = source && this.#wins.find(source.address, source.deal);
    if (win && win.state !== 'sent') this.#context.narrator.say(this.#invitation(win));
  }

  update(): void {
    this.beforeShow();
    // Reading it now tells the author of a slip before anyone has won.
    void this.#consent;
    const source = this.#source;
    const news = JSON.stringify(source && [source.address, source.deal, source.own?.record]);
    if (news === this.#told) return;
    this.#told = news;
    this.#context.host.dispatchEvent(new Event(SCORES_NEWS, { bubbles: true, composed: true }));
  }

  /** A win that could not be sent, or that could enter a contest, stays on offer, whatever game is in hand. */
  renderBelow(): unknown {
    const { snapshot, language } = this.#context;
    const text = language.wording(scoresMessages);
    const source = snapshot.status === 'won' && this.#source;
    const inHand = source ? this.#wins.find(source.address, source.deal) : undefined;
    const own = this.#wins.all.filter(({ address }) => address === this.#address);
    const isDue = ({ state, isForContest }: Win): unknown =>
      state === 'failed' || (state === 'new' && isForContest && this.#consent);
    const win = inHand && inHand.state !== 'sent' ? inHand : (own.findLast(isDue) ?? inHand);
    if (!win) return own.some(({ isForContest }) => isForContest) ? nothing : this.#renderWayBack();
    const answer = this.#answer?.deal === win.deal ? this.#answer.text : undefined;
    if (win.state === 'sent')
      return html`<div class="submission" part="entry">
        <p .textContent=${answer ?? text('scores.sent')}></p>
      </div>`;

    const failure = answer ?? (win.state === 'failed' && text('scores.unsent'));
    const consent = win.isForContest && this.#consent;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      if (!this.#isSending) void this.#send(win, new FormData(event.target as HTMLFormElement));
    };
    return html`<form
      class="submission"
      part="entry"
      aria-busy=${this.#isSending}
      @submit=${submit}
    >
      <p .textContent=${this.#invitation(win)}></p>
      <label>
        <span .textContent=${text('scores.name')}></span>
        <input
          name="name"
          required
          pattern=".*\\S.*"
          maxlength=${MAX_NAME}
          autocomplete="nickname"
          dir="auto"
          value=${win.name}
        />
      </label>
      ${consent ? this.#renderContest(consent) : nothing}
      <button class="action" part="button send" .textContent=${text('scores.send')}></button>
      ${failure ? html`<p class="refused" .textContent=${failure}></p>` : nothing}
    </form>`;
  }

  get #address(): string | null {
    return this.#context.setup.cosmetic('scores', readAddress);
  }

  /** The author's text, while there is a contest to enter. */
  get #consent(): string | null {
    const { setup, time } = this.#context;
    const closes = setup.cosmetic('contest-closes', (given) => readDay('contest-closes', given));
    const isClosed = closes && setup.cosmetic('timezone', calendarIn)(time.date()) > closes;
    return isClosed ? null : givenText(setup.authored.contest);
  }

  /** A contest is for the game that the author set: its first round, and its last level. */
  get #endsContestGame(): boolean {
    const { session, setup } = this.#context;
    const { round, level, levels } = session.phase.game!.origin;
    const last = levels ?? Number(givenText(setup.authored.level) ?? 1);
    return (round ?? 1) === 1 && (level ?? last) === last && isAuthorsGame(this.#context);
  }

  get #source(): Source | null {
    const { session, setup } = this.#context;
    const { name, game } = rearmost(session.phase);
    const address = this.#address;
    if (!address || !game || name === 'replay' || !isFixed(setup.rules, game.origin)) return null;
    const deal = keyOf(game.origin);
    const win = this.#wins.find(address, deal);
    const own = win?.state === 'sent' ? win : undefined;
    return {
      address,
      deal,
      rules: setup.rules,
      origin: game.origin,
      timeLimit: session.timeLimit,
      own,
    };
  }

  /** New deals a further round, which is no part of a contest. */
  #renderWayBack(): unknown {
    const { session, series, previous, language } = this.#context;
    if (!this.#consent || (session.phase.game?.origin.round ?? 1) === 1) return nothing;
    const label = language.wording(scoresMessages)('scores.firstRound');
    return html`<div class="submission">
      ${textButton(label, () => previous.leave(() => series.goTo({ round: 1 })))}
    </div>`;
  }

  #invitation({ seconds }: Win): string {
    const { language, descriptor } = this.#context;
    const time = language.speech.figure(timeText(seconds, descriptor));
    return language.wording(scoresMessages)('scores.invite', { time });
  }

  #renderContest(consent: string): unknown {
    const { language, host } = this.#context;
    const typed = ({ target }: Event): void => {
      this.#hasEmail = Boolean((target as HTMLInputElement).value);
      host.requestUpdate();
    };
    // Consent without an address would enter no draw.
    const ticked = ({ target }: Event): void => {
      const { form, checked } = target as HTMLInputElement;
      form!.email.required = checked;
    };
    return html`<label>
        <span .textContent=${language.wording(scoresMessages)('scores.email')}></span>
        <input name="email" type="email" autocomplete="email" dir="ltr" @input=${typed} />
      </label>
      <label class="consent">
        <input type="checkbox" ?required=${this.#hasEmail} @change=${ticked} />
        <span dir="auto" .textContent=${consent}></span>
      </label>`;
  }

  async #send(win: Win, form: FormData): Promise<void> {
    const { language, narrator, host } = this.#context;
    const text = language.wording(scoresMessages);
    const { address, game, deal, seconds, assisted, record } = win;
    const name = String(form.get('name')).trim();
    const email = String(form.get('email') ?? '') || undefined;
    let [state, answer]: [Win['state'], string] = ['failed', text('scores.unsent')];
    this.#isSending = true;
    host.requestUpdate();
    try {
      const refusal = await sendEntry(address, {
        game,
        deal,
        name,
        seconds,
        assisted,
        record,
        email,
      });
      [state, answer] =
        refusal === null
          ? ['sent', text(email ? 'scores.entered' : 'scores.sent')]
          : [win.state, refusal];
    } catch {
      // The win is kept as one that has failed, and stays on offer.
    }
    this.#isSending = false;
    this.#hasEmail &&= state !== 'sent';
    this.#answer = { deal, text: answer };
    this.#wins.keep({ ...win, name, state });
    narrator.say(answer);
    host.requestUpdate();
  }
}
