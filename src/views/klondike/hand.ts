import type { Transfer } from '../../engine/klondike/moves.js';
import { isFoundation, type Table } from '../../engine/klondike/table.js';
import { klondikeMessages } from './messages.js';
import { runAt, type Context, type Run } from './scene.js';
import { describeHeld, describePile } from './speech.js';
import type { Spot } from './spots.js';

/** For this long after a tap has played a card, another tap on it changes that move. */
const RETAP_MS = 4000;

/** The move that a tap made, with what it takes to replace it. */
interface Tapped {
  /** The table that it was made on. */
  readonly before: Table;
  /** The moves that the cards had there, starting with the one that was made. */
  readonly moves: readonly Transfer[];
  readonly time: number;
}

/** The cards that the player has picked up, and what a tap or Enter does with them. */
export class Hand {
  held: Spot | null = null;

  readonly #context: Context;
  #tapped?: Tapped;
  /** Set while a tap's move is being played. */
  #playing?: Tapped;
  #hasToldOfRetap = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Every legal move of the held cards. */
  get transfers(): readonly Transfer[] {
    return (this.held && runAt(this.#context.scene, this.held)?.transfers) ?? [];
  }

  hold(spot: Spot | null): void {
    if (spot === this.held) return;
    this.held = spot;
    this.#context.surface.redraw();
  }

  /** Takes note of a new position. Only the player's latest move can be replaced. */
  follow(isAutomatic?: boolean): void {
    this.hold(null);
    if (!isAutomatic) {
      this.#tapped = this.#playing;
      this.#playing = undefined;
    } else if (this.#tapped && isFoundation(this.#tapped.moves[0].to)) {
      // Cards that followed it up may have uncovered others. Covering those again takes an undo.
      this.#tapped = undefined;
    }
  }

  putBack(): void {
    const { scene, surface } = this.#context;
    this.hold(null);
    surface.say(scene.wording(klondikeMessages)('klondike.released'));
  }

  /** A finger or a mouse plays a card to its best place, and with another tap to its next. */
  tap(spot: Spot, time: number): void {
    const { scene, surface } = this.#context;
    const { position } = scene;
    const run = runAt(scene, spot);
    const last = this.#tapped;
    if (last && !this.held && time - last.time < RETAP_MS && this.#isCardOf(last, spot)) {
      const moves = [...last.moves.slice(1), last.moves[0]];
      this.#playing = { ...last, moves, time };
      void surface.playInstead(moves[0], position.moves - last.before.moves);
    } else if (run && !this.held && !run.isCostly && run.destinations.length > 1) {
      this.#playing = { before: position, moves: run.destinations, time };
      void surface.play(run.destinations[0]);
      if (this.#tapped && !this.#hasToldOfRetap) {
        this.#hasToldOfRetap = true;
        surface.tell(scene.wording(klondikeMessages)('klondike.again'));
      }
    } else this.choose(spot);
    this.#playing = undefined;
  }

  /** Keys and screen readers pick up a card that fits several places, and then choose one. */
  choose(spot: Spot): void {
    const { scene, surface } = this.#context;
    const { held } = this;
    const { pile, count } = spot;
    const run = runAt(scene, spot);
    const isAgain = held?.pile === pile && held.count === count;
    const turn = count ? scene.turns[pile] : undefined;
    const move = isAgain
      ? run?.destinations[0]
      : (this.transfers.find(({ to }) => to === pile) ?? turn);
    if (move) void surface.play(move);
    else if (run && !isAgain) this.#pickUp(run);
    else if (held) this.putBack();
    else if (count === 1) this.#refuse(spot);
  }

  /** Whether a spot holds the card that a tap moved. */
  #isCardOf({ before, moves: [move] }: Tapped, { pile, count }: Spot): boolean {
    const card = before.piles[move.from].up.at(-move.count);
    return count === move.count && this.#context.scene.position.piles[pile].up.at(-count) === card;
  }

  #pickUp(run: Run): void {
    const { scene, surface } = this.#context;
    // A tap that was perhaps meant as a target picks the card up, but never sends it anywhere.
    const maySend = !this.held && !run.isCostly;
    if (maySend && run.destinations.length === 1) return void surface.play(run.destinations[0]);
    if (!run.transfers.length) return this.#refuse(run);
    this.hold(run);
    surface.say(describeHeld(scene, run));
  }

  #refuse(spot: Spot): void {
    const { scene, surface } = this.#context;
    this.hold(null);
    surface.say(scene.wording(klondikeMessages)('klondike.refused'));
    // D draws from anywhere, so the cursor may not be there to tell that the stock is spent.
    if (spot.pile === 'stock') surface.say(describePile(scene, 'stock'));
    surface.refuse();
    this.#context.flights?.shake(spot);
  }
}
