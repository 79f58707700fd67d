import { dealOrigin } from '../engine/deal.js';
import { GameError, quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import { readLevels } from '../engine/layout-text.js';
import { restoreGame } from '../engine/restore.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import { runSliced } from '../engine/search.js';
import type { Attributes } from '../engine/settings.js';
import { checkUncut, givenText } from '../engine/text.js';
import { fetchLevelFile } from './level-file.js';

/** Where in a series of games to deal. What is left out is as the attributes say. */
export interface Place {
  readonly round?: number;
  readonly level?: number | null;
}

/** Puts the attribute and its value before the message of an error in what it holds or points to. */
async function blaming<Found>(name: string, value: string, work: Promise<Found>): Promise<Found> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof GameError) || error.code === 'setting') throw error;
    if (error.attribute && error.attribute !== 'layout') throw error;
    throw new GameError(error.code, `${name}=${quote(value)}: ${error.message}`, name);
  }
}

/** Makes games from records and from attributes. */
export class GameSource<T extends GameTypes> {
  readonly #rules: Rules<T>;
  /** The last level file that gave a game. A bad one is fetched afresh on a retry. */
  #file?: { address: string; text: string };

  constructor(rules: Rules<T>) {
    this.#rules = rules;
  }

  restore(record: string, signal: AbortSignal): Promise<Game<T>> {
    return runSliced(restoreGame([this.#rules], record), signal);
  }

  /** The game of the first of `replay`, `layout`, `src` and `seed`. */
  open(attributes: Attributes, place: Place, signal: AbortSignal): Promise<Game<T>> {
    for (const [name, value] of Object.entries(attributes)) checkUncut(name, value);
    const [replay, layout, src] = ['replay', 'layout', 'src'].map((name) =>
      givenText(attributes[name]),
    );
    if (replay) return blaming('replay', replay, this.restore(replay, signal));
    if (layout) return blaming('layout', layout, this.#deal(attributes, place, signal));
    if (src) return blaming('src', src, this.#dealFromFile(src, attributes, place, signal));
    return this.#deal(attributes, place, signal);
  }

  async #deal(attributes: Attributes, place: Place, signal: AbortSignal): Promise<Game<T>> {
    const { layout } = attributes;
    // The place may come from a stored or loaded game that had more levels than there are here.
    const last = givenText(layout) ? readLevels(String(layout)).length : Infinity;
    const level = place.level ? Math.min(place.level, last) : attributes.level;
    const asked = { ...attributes, round: place.round, level };
    return new Game(this.#rules, await runSliced(dealOrigin(this.#rules, asked), signal));
  }

  async #dealFromFile(
    address: string,
    attributes: Attributes,
    place: Place,
    signal: AbortSignal,
  ): Promise<Game<T>> {
    const text =
      this.#file?.address === address ? this.#file.text : await fetchLevelFile(address, signal);
    // An empty file is no layout, and must not pass for the lack of one.
    readLevels(text);
    const game = await this.#deal({ ...attributes, layout: text }, place, signal);
    this.#file = { address, text };
    return game;
  }
}
