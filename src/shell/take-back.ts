import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Choices } from './setup.js';
import type { Table } from './table.js';

/** Keeps a game in progress that the player has put away, until they move in its successor. */
export class TakeBack<T extends GameTypes> {
  readonly #table: Table<T>;
  #kept: { record: string; choices: Choices } | null = null;
  /** The game that took its place; `null` while that is on its way. */
  #successor: Game<T> | null = null;

  constructor(table: Table<T>) {
    this.#table = table;
  }

  get offered(): boolean {
    const { game, status } = this.#table;
    return this.#kept !== null && this.#successor === game && status === 'ready';
  }

  /** Runs `start`. Starting anew several times over still leads back to the game that was played. */
  async startAnew(
    start: () => Promise<unknown>,
    choices = this.#table.setup.choices,
  ): Promise<void> {
    const table = this.#table;
    const { game } = table;
    table.clock.sync();
    const isCarriedOver = this.offered || (this.#kept && !this.#successor);
    if (!isCarriedOver) {
      this.#kept = game?.status === 'playing' ? { record: game.save(), choices } : null;
    }
    this.#successor = null;
    // A deal that fails shows its own error.
    await start().catch(() => {});
    this.#successor = table.game;
    if (table.status === 'ready' && table.game !== game) table.say(table.text('started'));
    table.host.requestUpdate();
  }

  /** A double click can land on the button before it has gone. */
  accept(): void {
    if (!this.offered) return;
    const { setup, saves, commands } = this.#table;
    const { record, choices } = this.#kept!;
    this.#kept = null;
    setup.restoreRules(choices);
    saves.writeChoices();
    void commands.load(record);
  }
}
