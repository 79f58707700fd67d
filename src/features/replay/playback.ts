import type { GameTypes } from '../../engine/rules.js';
import { leavesPosition, type Notice } from '../../session/phase.js';
import type { Session } from '../../session/session.js';
import type { Time } from '../../session/clock.js';

/** A number is a multiple of the ordinary pace. `real` keeps the recorded times. */
export const SPEEDS = [0.5, 1, 2, 4, 'real'] as const;
export type Speed = (typeof SPEEDS)[number];

/** At the ordinary pace, moves follow the player's own, within bounds that keep them watchable. */
const SHORTEST_GAP_MS = 450;
const LONGEST_GAP_MS = 1500;
/** A slow reader's time for a note: a look at the board, and about 180 words a minute. */
const LOOK_MS = 1200;
const LETTER_MS = 60;
/** A Chinese or Japanese sign stands for about this many letters. */
const SIGN_LETTERS = 3;

export function readingTime(note: string): number {
  const signs = note.match(/[\u3040-\u9fff]/g)?.length ?? 0;
  return LOOK_MS + (note.length + signs * (SIGN_LETTERS - 1)) * LETTER_MS;
}

/** Steps through a replay by itself. Any step that is not its own stops it. */
export class Playback<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #time: Time;
  readonly #noteAt: (move: number) => string | undefined;
  #speed: Speed = 1;
  #stopTimer: (() => void) | null = null;
  /** The move that it has asked the session for. */
  #awaited: number | null = null;

  constructor(session: Session<T>, time: Time, noteAt: (move: number) => string | undefined) {
    this.#session = session;
    this.#time = time;
    this.#noteAt = noteAt;
  }

  get isRunning(): boolean {
    return this.#stopTimer !== null;
  }

  get speed(): Speed {
    return this.#speed;
  }

  setSpeed(speed: Speed): void {
    this.#speed = speed;
    if (this.isRunning) this.#schedule();
  }

  /** At the end, it starts again from the start. A note that is showing has been read already. */
  run(): void {
    const { phase } = this.#session;
    if (phase.name !== 'replay' || !phase.length) return;
    if (phase.game.cursor === phase.length) this.#go(0);
    else this.#schedule(SHORTEST_GAP_MS);
  }

  stop(): void {
    this.#stopTimer?.();
    this.#stopTimer = this.#awaited = null;
  }

  onNotice(notice: Notice<T>): void {
    if (notice.type === 'sought' && notice.game.cursor === this.#awaited) this.#schedule();
    else if (leavesPosition(notice) || notice.type === 'waiting') this.stop();
  }

  #go(move: number): void {
    this.#awaited = move;
    void this.#session.seek(move);
  }

  #schedule(delay?: number): void {
    this.stop();
    const { phase } = this.#session;
    if (phase.name !== 'replay' || phase.game.cursor === phase.length) return;
    const { cursor, moves } = phase.game;
    const gap = moves[cursor].at - (moves[cursor - 1]?.at ?? 0);
    const speed = this.#speed;
    const paced =
      speed === 'real' ? gap : Math.min(Math.max(gap, SHORTEST_GAP_MS), LONGEST_GAP_MS) / speed;
    const note = this.#noteAt(cursor);
    const wait = delay ?? Math.max(paced, note ? readingTime(note) : 0);
    this.#stopTimer = this.#time.after(wait, () => this.#go(cursor + 1));
  }
}
