import { html } from 'lit';
import type { Commentary, Context, Feature, Remark } from '../../elements/shared/context.js';
import type { HintPage, ReviewModule, Situation } from '../../elements/shared/descriptor.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import type { Game } from '../../engine/game.js';
import { playedIn, reviewOf, type Review } from '../../engine/review.js';
import type { Findings, GameTypes, Played } from '../../engine/rules.js';
import { runSliced } from '../../engine/search.js';
import type { Wording } from '../../locales/wording.js';
import { Job } from '../../session/job.js';
import { OnDemand } from '../../session/on-demand.js';
import { leavesPosition, rearmost, type Notice } from '../../session/phase.js';
import { textButton } from '../../views/buttons.js';
import { reviewMessages } from './messages.js';

interface Shown<T extends GameTypes> {
  /** The replay's own copy of the game. */
  readonly game: Game<T>;
  readonly played: Played<T>;
  /** A replay that is only watched has none. */
  readonly findings?: Findings<T>;
}

/** Shows the game in hand as a replay, and opens it on the move that decided it. A verdict stands before its move. */
export class Reviewing<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #own: OnDemand<ReviewModule<T>>;
  readonly #job: Job;
  #progress = 0;
  #shown?: Shown<T>;
  /** The verdicts in words, by the number of moves made, and the language and the board's side that they are for. */
  #worded?: { wording: Wording; isTurned?: boolean; pages: Map<number, HintPage> };
  /** The page of a proof that the reader has turned to. */
  #page?: HintPage;

  constructor(context: Context<T>) {
    this.#context = context;
    this.#own = new OnDemand(() => context.descriptor.load.review());
    this.#job = new Job(context.time, () => context.host.requestUpdate());
  }

  get commentary(): Commentary | undefined {
    const shown = this.#inSight;
    if (!shown) return undefined;
    const { findings, game } = shown;
    const remarks = new Map<number, Remark>();
    for (const [move, first] of this.#pages) {
      const { text, next } = (move === game.cursor && this.#page) || first;
      const action = next && { label: next.label, run: () => this.#turnTo(next.page()) };
      const { verdict = 'note' } = findings!.judgements[move] ?? {};
      remarks.set(move, { text, action, mark: verdict === 'good' ? 'note' : verdict });
    }
    return { remarks, hasJumps: Boolean(findings), isFinal: !this.#mayPlayOn };
  }

  /** A proof is left out, as it points at marks that only a review draws. */
  get reviewNotes(): string | undefined {
    const notes = [...this.#pages].map(([move, { text }]) => `${move}: ${text.split('\n')[0]}`);
    return notes.join(' | ') || undefined;
  }

  get marks(): object | undefined {
    return (this.#page ?? this.#pages.get(this.#inSight?.game.cursor ?? -1))?.scene;
  }

  situation(): Partial<Situation<T, unknown>> {
    const shown = this.#inSight;
    const advice = shown?.findings?.judgements[shown.game.cursor]?.better;
    return advice ? { advice } : {};
  }

  connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#job.cancel());
  }

  beforeShow(notice: Notice<T>): void {
    if (leavesPosition(notice)) this.#page = undefined;
    if (leavesPosition(notice) || notice.type === 'waiting') this.#job.cancel();
  }

  async review(isJudged: boolean): Promise<Review | null> {
    const { session, descriptor, host, narrator } = this.#context;
    await session.leaveLine();
    const game = await session.consult(({ cursor }) => {
      const { phase } = session;
      return phase.game!.copy(phase.name === 'replay' ? phase.length : cursor);
    });
    const played = playedIn(descriptor.rules, game, (progress) => {
      this.#progress = progress;
      host.requestUpdate();
    });
    const findings = isJudged ? await this.#judge(played) : undefined;
    if (isJudged && !findings) return null;

    if (findings) void session.countHint();
    [this.#shown, this.#worded] = [{ game, played, findings }, undefined];
    await session.showLine(() => game, findings ? this.#openingMove(played, findings) : 0);
    narrator.sayInstead(this.#pages.get(game.cursor)?.text ?? '');
    narrator.say(this.#pages.get(game.cursor)?.spoken ?? '');
    return findings ? reviewOf(descriptor.rules, played, findings) : null;
  }

  renderProgress(isCovered: boolean): unknown {
    if (!this.#job.isSlow) return undefined;
    const text = this.#context.language.wording(reviewMessages);
    return html`<div class="footer" ?inert=${isCovered}>
      <div class="line" part="note">
        <p .textContent=${text('review.working')}></p>
        <progress aria-label=${text('review.working')} .value=${this.#progress}></progress>
        ${textButton(text('review.cancel'), () => this.#job.cancel())}
      </div>
    </div>`;
  }

  get #inSight(): Shown<T> | undefined {
    return this.#context.session.phase.game === this.#shown?.game ? this.#shown : undefined;
  }

  /** Playing on takes moves back, so it is not for a page that gives the player one try. */
  get #mayPlayOn(): boolean {
    const { session, setup } = this.#context;
    const { name, game } = rearmost(session.phase);
    const mayGoBack = setup.controls.has('undo') || setup.controls.has('restart');
    return name === 'replay' || (mayGoBack && game!.outcome !== 'time');
  }

  get #pages(): ReadonlyMap<number, HintPage> {
    const { played, findings } = this.#inSight ?? {};
    if (!played || !findings) return new Map();
    const [{ wording }, { isTurned }] = [this.#context.language, this.#context.view];
    if (this.#worded?.wording !== wording || this.#worded.isTurned !== isTurned)
      this.#worded = { wording, isTurned, pages: this.#word(played, findings, wording) };
    return this.#worded.pages;
  }

  #judge(played: Played<T>): Promise<Findings<T> | undefined> {
    const { host } = this.#context;
    this.#progress = 0;
    const work = async (signal: AbortSignal): Promise<Findings<T>> => {
      const { review, hintStyles } = await this.#own.get();
      if (hintStyles) adoptStyles(host, hintStyles);
      return runSliced(review(played), signal);
    };
    return this.#job.start(work, (findings) => findings);
  }

  /** Before the turning point, or the last chance that is known. Failing those, at the summary. */
  #openingMove({ moves }: Played<T>, { turningPoint, judgements }: Findings<T>): number {
    const lastChance = judgements.findIndex(
      ({ verdict, better }) => verdict === 'unknown' && better,
    );
    return turningPoint ? turningPoint - 1 : lastChance < 0 ? moves.length : lastChance;
  }

  #word(
    { positions, moves }: Played<T>,
    findings: Findings<T>,
    wording: Wording,
  ): Map<number, HintPage> {
    const own = this.#own.value!;
    const { descriptor, view } = this.#context;
    const pages = new Map<number, HintPage>();
    for (const [index, judgement] of findings.judgements.entries()) {
      const isTurningPoint = index + 1 === findings.turningPoint;
      if (!isTurningPoint && !judgement.better && judgement.chance === undefined) continue;
      const judged = { ...judgement, move: moves[index], number: index + 1, isTurningPoint };
      pages.set(
        index,
        own.wordVerdict(judged, { position: positions[index], wording, isTurned: view.isTurned }),
      );
    }
    const isWon = descriptor.rules.outcome(positions.at(-1)) === 'won';
    const text = own.wordSummary(findings, isWon, wording);
    return pages.set(moves.length, { text, spoken: '', scene: {} });
  }

  #turnTo(page: HintPage): void {
    const { narrator } = this.#context;
    this.#page = page;
    narrator.say(`${page.text} ${page.spoken}`);
    this.#context.refresh();
  }
}
