import { css, html } from 'lit';
import type { Context, Feature } from '../../elements/shared/context.js';
import { clockText } from '../../elements/shared/outcome.js';
import { shareMessages } from '../../elements/shared/share-messages.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import { runSliced } from '../../engine/search.js';
import type { Dealer } from '../../session/dealer.js';
import type { Notice } from '../../session/phase.js';
import { sift } from '../../session/setup.js';
import { digestOf, isDealOpen, readChallenge, type Invitation } from './link.js';
import { challengeMessages } from './messages.js';

const styles = css`
  .challenge {
    min-height: 44px;
    border-bottom: 1px solid var(--_line);
    background: var(--_raised);
    color: var(--_text);
    font-weight: 600;
  }
`;

/** Deals the game that a friend's link names, beside the player's own, and compares the two results. */
export class Challenge<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  /** The fragment that has been answered. */
  #fragment?: string;
  #invitation: Invitation | 'broken' | null = null;
  #isInHand = false;

  constructor(context: Context<T>) {
    this.#context = context;
    adoptStyles(context.host, styles);
  }

  update(): void {
    const context = this.#context;
    const { session, series, previous } = context;
    if (location.hash === this.#fragment || !session.phase.game || session.phase.name === 'waiting')
      return;
    this.#fragment = location.hash;
    const read = readChallenge(context, location.hash);
    if (!read) return;
    [this.#invitation, this.#isInHand] = [isDealOpen(context) ? read : 'broken', false];
    const invitation = this.#invitation;
    context.host.scrollIntoView({ block: 'center' });
    if (invitation === 'broken') return context.narrator.say(this.#sentence());
    const visit = (): Promise<void> =>
      series.visit((dealer, signal) => this.#deal(invitation, dealer, signal));
    void previous.leave(visit).then((fault) => {
      if (fault) this.#invitation = 'broken';
      context.narrator.say(this.#sentence());
    });
  }

  beforeShow(notice: Notice<T>): void {
    if (notice.type === 'changed' && this.#invitation === 'broken') this.#invitation = null;
    if (notice.type !== 'arrived' || this.#fragment === undefined) return;
    const isLeft = this.#isInHand && !notice.isVisit;
    this.#isInHand = Boolean(notice.isVisit);
    if (!isLeft) return;
    // Otherwise a reload would bring the challenge back.
    this.#invitation = null;
    history.replaceState(history.state, '', location.pathname + location.search);
  }

  afterShow(notice: Notice<T>): void {
    const isWin = notice.type === 'changed' && notice.game.status === 'won';
    if (isWin && this.#isInHand) this.#context.narrator.say(this.#sentence());
  }

  render(): unknown {
    if (!this.#isInHand && this.#invitation !== 'broken') return undefined;
    return html`<div class="line challenge" part="challenge">
      <p .textContent=${this.#sentence()}></p>
    </div>`;
  }

  #isSame(game: Game<T>): boolean {
    return this.#invitation !== 'broken' && this.#invitation?.digest === digestOf(game);
  }

  /** A link may choose only what the menu could. Whatever else goes wrong, it is the link's fault and not the page's. */
  async #deal(
    { state, move, level, choices }: Invitation,
    dealer: Dealer<T>,
    signal: AbortSignal,
  ): Promise<Game<T>> {
    const { setup } = this.#context;
    const open = setup.open.map(([name]) => name);
    const attributes = {
      ...setup.authored,
      ...sift(choices, (name) => open.includes(name)),
      level,
    };
    try {
      const game = await dealer.dealFrom(attributes, state, signal);
      const search = move && game.lateDeal(game.readMove(move));
      if (search) game.layOut(await runSliced(search, signal), game.readMove(move));
      if (this.#isSame(game)) return game;
    } catch (cause) {
      throw new Error('The link deals no game.', { cause });
    }
    throw new Error('The link deals another game.');
  }

  #sentence(): string {
    const { language } = this.#context;
    const text = language.wording({ ...challengeMessages, ...shareMessages });
    const invitation = this.#invitation;
    if (!invitation) return '';
    if (invitation === 'broken') return text('challenge.broken');
    const time = (seconds: number, isAssisted = false): string =>
      language.speech.figure(clockText(seconds)) + (isAssisted ? ` (${text('assisted')})` : '');
    const { status, seconds, assisted } = this.#context.results.result;
    if (status !== 'won')
      return text('challenge.beat', { time: time(invitation.seconds, invitation.assisted) });
    const lead = Math.floor(invitation.seconds) - Math.floor(seconds);
    if (!lead) return text('challenge.level');
    return lead > 0
      ? text('challenge.faster', { time: time(lead, assisted) })
      : text('challenge.slower', { time: time(-lead, invitation.assisted) });
  }
}
