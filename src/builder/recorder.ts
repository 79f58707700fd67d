import type { GameMoveDetail } from 'pastimes';
import { loadGame } from 'pastimes/engine';
import type { GameElement } from './boards/position.js';
import type { Editor } from './editor.js';
import { annotatedMoves, withoutMoves } from './draft/annotations.js';
import { changeSheet, moveName, setNote, without } from './draft/draft.js';
import { isRecording } from './output/previewing.js';

function droppedMessage(moves: readonly number[]): string {
  const [notes, are, them] =
    moves.length > 1
      ? [`${moves.length} notes`, 'are', 'them']
      : [`note on ${moveName(moves[0])}`, 'is', 'it'];
  return `The game has changed, so your ${notes} ${are} taken off. Undo or “Earlier drafts” brings ${them} back.`;
}

/** Writes the game in the preview into the draft as a replay, and keeps each note on its own move. */
export class Recorder {
  readonly #game: GameElement;
  readonly #editor: () => Editor;
  readonly #onRecord: (moves: number) => void;
  /** The draft's record when the game last agreed with it. */
  #record?: string;
  /** Whether the draft's record is of the deal in hand. */
  #isInDraft = false;
  /** Stands for a run of moves, which are one step to undo. */
  #run = {};
  /** How many of the game's last moves are not in the draft. No older note can be about them. */
  #newMoves = 0;
  #loads = 0;
  #isStopped = false;
  /** Moves can come faster than they are written down. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(game: GameElement, editor: () => Editor, onRecord: (moves: number) => void) {
    this.#game = game;
    this.#editor = editor;
    this.#onRecord = onRecord;
  }

  /** For when the preview shows another element. */
  stop(): void {
    this.#isStopped = true;
  }

  /** After a reload or an undo, the game being played goes back to the draft's. */
  async catchUp(): Promise<void> {
    const { draft, sheet } = this.#editor();
    const { replay } = sheet.values;
    if (!isRecording(draft) || replay === this.#record) return;
    this.#record = replay;
    this.#loads++;
    // A rule that was undone with the record deals a game, which must not come after the record's.
    await this.#game.updateComplete;
    // A record that cannot be opened is among the snippet's problems already.
    const opening = replay ? this.#game.load(replay) : this.#game.newGame();
    const isOpen = await opening.then(
      () => true,
      () => false,
    );
    this.#loads--;
    [this.#isInDraft, this.#run] = [isOpen && Boolean(replay), {}];
  }

  /** The replay of the last deal stays in the draft until a move is made. */
  hearDeal(): void {
    this.#newMoves = 0;
    if (this.#loads) return;
    [this.#isInDraft, this.#run] = [false, {}];
  }

  /** Whether the draft's notes are about the game in the preview. */
  get showsDraft(): boolean {
    const { draft, sheet } = this.#editor();
    return this.#isInDraft || !isRecording(draft) || !sheet.values.replay;
  }

  hearMove({ kind }: GameMoveDetail): void {
    this.#newMoves = Math.max(0, this.#newMoves + (kind === 'undo' ? -1 : 1));
    if (isRecording(this.#editor().draft)) this.takeDown();
  }

  /** A note on a deal that has no move yet puts that deal in the draft, so that they stay together. */
  note(move: number, text: string): void {
    const { draft, edit } = this.#editor();
    const gesture = `note ${draft.game} ${move}`;
    edit(setNote(move, text), gesture);
    if (isRecording(draft) && !this.#isInDraft) this.#enqueue(() => this.#write(gesture, move));
  }

  takeDown(): void {
    this.#enqueue(() => this.#write());
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).catch(reportError);
  }

  /** After "Play from here" the author may have gone on to a new game, which its start gives away. */
  async #isOfDraft(startLayout: string | null): Promise<boolean> {
    const { draft, sheet } = this.#editor();
    if (isRecording(draft)) return this.#isInDraft;
    return (await loadGame(sheet.values.replay)).startLayout === startLayout;
  }

  /** `justNoted` is a move whose note was written on the deal in hand. */
  async #write(gesture?: string, justNoted?: number): Promise<void> {
    const record = await this.#game.save();
    const newMoves = this.#newMoves;
    this.#newMoves = 0;
    const { result, startLayout } = await loadGame(record);
    const isSameDeal = await this.#isOfDraft(startLayout);
    const lastKept = isSameDeal ? Math.max(0, result.moves - newMoves) : -1;
    const noted = annotatedMoves(this.#editor().sheet);
    const dropped = noted.filter((move) => move > lastKept && move !== justNoted);
    if (this.#isStopped || this.#loads) return;
    [this.#record, this.#isInDraft] = [record, true];
    // Losing a note starts a step of its own, so that one undo brings it back.
    if (dropped.length) this.#run = {};
    const { edit, say } = this.#editor();
    const change = changeSheet((sheet) => {
      const { notes, values } = withoutMoves(sheet, dropped);
      const kept = isSameDeal ? values : without(values, 'replay-from');
      return { notes, values: { ...kept, replay: record }, isWatching: false };
    });
    edit(change, gesture ?? this.#run);
    if (dropped.length) say(droppedMessage(dropped), 'note');
    this.#onRecord(result.moves);
  }
}
