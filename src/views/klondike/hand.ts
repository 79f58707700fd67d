import { DRAW, type LegalMove, type Transfer } from '../../engine/klondike/moves.js';
import { play, transfersFrom } from '../../engine/klondike/play.js';
import { destinations } from '../../engine/klondike/shortcuts.js';
import { isFoundation, type PileName, type Table } from '../../engine/klondike/table.js';
import { shake } from './flights.js';
import { REFUSAL } from './sounds.js';
import { reach, type KlondikeStage, type Spot } from './spots.js';
import type { Words } from './words.js';

/** The move that turns cards over on a pile, if that is what a tap on it would do. */
export function turningMove(table: Table, pile: PileName): LegalMove | null {
  const move: LegalMove = pile === 'stock' ? DRAW : { kind: 'flip', pile };
  return play(table, move) && move;
}

/** The cards that the player has picked up, and what a tap or Enter does with them. */
export class Hand {
  held: Spot | null = null;
  /** Every legal move of the held cards. */
  moves: Transfer[] = [];

  readonly #stage: KlondikeStage;
  readonly #words: Words;

  constructor(stage: KlondikeStage, words: Words) {
    this.#stage = stage;
    this.#words = words;
  }

  hold(spot: Spot | null): void {
    const { state, host } = this.#stage;
    this.held = spot;
    this.moves = spot
      ? transfersFrom(state, spot.pile).filter(({ count }) => count === spot.count)
      : [];
    host.requestUpdate();
  }

  putBack(): void {
    this.hold(null);
    this.#words.say('released');
  }

  tap(spot: Spot): void {
    const stage = this.#stage;
    const { held } = this;
    const { pile, count } = spot;
    const isAgain = held?.pile === pile && held.count === count;
    const move = isAgain
      ? this.#choices(spot)[0]
      : (this.moves.find(({ to }) => to === pile) ?? (count && turningMove(stage.state, pile)));
    if (move) return void stage.play(move);
    if (count && count <= reach(stage.state, pile) && !isAgain) return this.#pickUp(spot, !held);
    if (held) this.putBack();
    else if (count === 1) this.#refuse(spot);
  }

  /** A tap that was perhaps meant as a target picks the card up, but never sends it anywhere. */
  #pickUp(spot: Spot, maySend: boolean): void {
    const words = this.#words;
    const choices = this.#choices(spot);
    // Taking a card back from a foundation costs points, so it takes a second tap.
    if (maySend && choices.length === 1 && !isFoundation(spot.pile)) {
      return void this.#stage.play(choices[0]);
    }
    this.hold(spot);
    if (!this.moves.length) return this.#refuse(spot);
    const places = this.moves.map(({ to }) => words.pile(to)).join(', ');
    words.say('held', { card: words.cardAt(spot), places });
  }

  /** The places that differ in effect, best first. A hint for these cards decides which that is. */
  #choices({ pile, count }: Spot): Transfer[] {
    const { state, advice } = this.#stage;
    const choices = destinations(state, pile, count);
    const hinted = advice?.move as LegalMove | undefined;
    if (hinted?.kind === 'transfer' && hinted.from === pile && hinted.count === count) {
      return [hinted, ...choices.slice(1)];
    }
    return choices;
  }

  #refuse(spot: Spot): void {
    this.hold(null);
    this.#words.say('refused');
    this.#stage.sound(REFUSAL);
    shake(this.#stage, spot);
  }
}
