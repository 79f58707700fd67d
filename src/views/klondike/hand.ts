import type { Transfer } from '../../engine/klondike/moves.js';
import type { Flights } from './flights.js';
import { klondikeMessages } from './messages.js';
import { runAt, type Context, type Run } from './scene.js';
import { describeHeld, describePile } from './speech.js';
import type { Spot } from './spots.js';

/** The cards that the player has picked up, and what a tap or Enter does with them. */
export class Hand {
  held: Spot | null = null;

  readonly #context: Context;
  readonly #flights: Flights;

  constructor(context: Context, flights: Flights) {
    this.#context = context;
    this.#flights = flights;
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

  putBack(): void {
    const { scene, surface } = this.#context;
    this.hold(null);
    surface.say(scene.wording(klondikeMessages)('klondike.released'));
  }

  tap(spot: Spot): void {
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
    this.#flights.shake(spot);
  }
}
