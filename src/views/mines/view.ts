import { html, nothing, type TemplateResult } from 'lit';
import type { Result } from '../../engine/result.js';
import type { MinesEffect, MinesState, MinesTypes } from '../../engine/mines/state.js';
import type { Advice } from '../../engine/rules.js';
import type { Board, BoardEvent, Counter, Shown, Stage } from '../../shell/board.js';
import { toolButton } from '../../shell/views/buttons.js';
import { FACES, FLAG_ICON } from './art.js';
import { Backlog } from './backlog.js';
import { Cursor } from './cursor.js';
import { Hand } from './hand.js';
import { handleKey } from './keyboard.js';
import { Motion } from './motion.js';
import { OddsView } from './odds.js';
import { Pointer } from './pointer.js';
import { effectTones, openingTones } from './sounds.js';
import { Tiles, type Tile } from './tiles.js';
import { explainHint, tellSurroundings, winFigures } from './words.js';

/** A change of more cells than this takes the browser over a frame to style. */
const VAST = 1000;

/** Puts the minefield's view together, and passes each change of position on to its parts. */
export class MinesBoard implements Board<MinesTypes> {
  readonly #stage: Stage<MinesTypes>;
  readonly #tiles: Tiles;
  readonly #cursor: Cursor;
  readonly #hand: Hand;
  readonly #motion = new Motion();
  readonly #pointer: Pointer;
  readonly #odds: OddsView;
  readonly #backlog: Backlog;
  #advice: Advice<MinesTypes> | null = null;
  #highlighted: Tile[] = [];
  #needsRevealing = false;

  constructor(stage: Stage<MinesTypes>) {
    const tiles = (this.#tiles = new Tiles(stage));
    this.#stage = stage;
    this.#cursor = new Cursor(stage.host, tiles);
    this.#hand = new Hand(stage, tiles);
    this.#pointer = new Pointer(stage, tiles, this.#cursor, this.#hand, this.#motion);
    this.#odds = new OddsView(stage, tiles);
    this.#backlog = new Backlog(stage.host);
    stage.host.addController({
      hostUpdated: () => {
        if (this.#needsRevealing) this.#cursor.reveal();
        this.#needsRevealing = false;
      },
    });
  }

  render(): TemplateResult {
    const stage = this.#stage;
    const tiles = this.#tiles;
    tiles.reword();
    this.#odds.update();
    this.#showAdvice();
    if (!stage.animated) this.#motion.stop();
    if (!stage.playable) this.#pointer.cancel();
    return html`<div
      class="plot ${stage.state.outcome === 'mine' ? 'blown' : ''}"
      part="board"
      @keydown=${(event: KeyboardEvent) => this.#handleKey(event)}
      @animationend=${(event: Event) => this.#motion.end(event.target as Element)}
    >
      <div class="scroller" @scroll=${() => this.#backlog.release()}>${tiles.element}</div>
      ${this.#motion.sky}
    </div>`;
  }

  renderTools(): unknown {
    const stage = this.#stage;
    const hand = this.#hand;
    const { status } = stage;
    const isOver = status === 'won' || status === 'lost';
    return [
      stage.theme === 'classic' && stage.offers('new')
        ? toolButton({
            name: 'face',
            label: stage.text('new'),
            path: FACES[isOver ? status : hand.pressed.length ? 'tense' : 'calm'],
            press: () => stage.press('new'),
          })
        : nothing,
      toolButton({
        name: 'flag-mode',
        label: stage.text('mines.flagMode'),
        path: FLAG_ICON,
        pressed: hand.flagMode,
        press: () => {
          hand.flagMode = !hand.flagMode;
          stage.host.requestUpdate();
        },
      }),
    ];
  }

  show({ kind, effects, before }: Shown<MinesTypes>): void {
    if (!before) return this.#begin();
    const { state, animated } = this.#stage;
    const tiles = this.#tiles;
    const motion = this.#motion;
    const mayChange =
      state.outcome === before.outcome
        ? Math.abs(state.opened - before.opened)
        : state.board.grid.cells.length;
    if (mayChange > VAST) this.#backlog.postpone(tiles.element);
    if (kind === 'undo' || kind === 'restart' || kind === 'seek') {
      motion.stop();
      tiles.update();
      return;
    }

    // The click that lays the mines has no effects, being part of the start position.
    const [effect] = effects;
    const from = effect
      ? tiles.at(effect.type === 'open' ? effect.from : effect.cell)!
      : this.#cursor.tile;
    if (animated) motion.sendWave(from, state, before);
    const changed = tiles.update();
    if (animated) motion.play(changed, from, state);
    this.#announce(effects, before);
    // Follow a replay, which has no hand on the board to do the scrolling.
    if (kind === 'redo') this.#pointAt(from);
  }

  focus(): void {
    this.#cursor.focus();
  }

  counters(): Counter[] {
    const { minesLeft, targetsLeft } = this.#stage.state;
    const mines = { label: 'mines.minesLeft', value: minesLeft };
    return targetsLeft === null
      ? [mines]
      : [mines, { label: 'mines.targetsLeft', value: targetsLeft }];
  }

  explain({ reason }: Advice<MinesTypes>): string {
    return explainHint(this.#stage, reason);
  }

  caption(): string {
    const stage = this.#stage;
    const count = stage.state.board.targets.size;
    const goal = count ? 'mines.goal' : `mines.guarantee.${stage.settings.guarantee}`;
    return [goal, this.#odds.caption]
      .flatMap((key) => (key ? stage.text(key, { count }) : []))
      .join(' ');
  }

  summary(result: Result<MinesTypes['settings']>): string[] {
    return winFigures(this.#stage, result);
  }

  events(effects: readonly MinesEffect[]): BoardEvent[] {
    return effects.flatMap((effect) =>
      effect.type === 'explode' ? [['mine-explode', effect.cell] as const] : [],
    );
  }

  /** A new game starts at what is open already, which on a large board may be far from the corner. */
  #begin(): void {
    const { hasFocus } = this.#cursor;
    this.#pointer.cancel();
    this.#motion.stop();
    this.#tiles.update();
    const all = this.#tiles.rows.flat();
    this.#pointAt(all.find(({ symbol }) => +symbol >= 0) ?? all[0], hasFocus);
  }

  #pointAt(tile: Tile, focus?: boolean): void {
    this.#backlog.release();
    this.#cursor.moveTo(tile, focus);
    this.#needsRevealing = true;
  }

  #handleKey(event: KeyboardEvent): void {
    const survey = (tile: Tile): void => tellSurroundings(this.#stage, this.#tiles, tile);
    this.#backlog.release();
    handleKey(event, this.#tiles, this.#cursor, this.#hand, survey);
  }

  #announce(effects: readonly MinesEffect[], before: MinesState): void {
    const stage = this.#stage;
    const tiles = this.#tiles;
    const { opened, minesLeft } = stage.state;
    const count = opened - before.opened;
    for (const effect of effects) {
      const cell = effect.type === 'open' ? effect.cells[0] : effect.cell;
      stage.say(tiles.describe(tiles.at(cell)!));
    }
    if (count > (effects.length ? 1 : 0)) stage.say(stage.text('mines.opened', { count }));
    if (!count && minesLeft !== before.minesLeft) {
      stage.say(stage.text('mines.left', { count: minesLeft }));
    }
    stage.sound([...openingTones(count), ...effects.flatMap(effectTones)]);
  }

  /** Highlights a hint, and puts the cursor on its cell so that one key acts on it. */
  #showAdvice(): void {
    const { advice } = this.#stage;
    const tiles = this.#tiles;
    if (advice === this.#advice) return;
    this.#advice = advice;
    const cast = (tile: Tile, role?: string): Tile => {
      tile.role = role;
      tiles.draw(tile);
      return tile;
    };
    for (const tile of this.#highlighted.splice(0)) cast(tile);
    if (!advice) return;
    const { cell, clues, mines } = advice.reason;
    for (const [role, cells] of Object.entries({ clue: clues, deduced: mines, hinted: [cell] })) {
      this.#highlighted.push(...cells.map((each) => cast(tiles.at(each)!, role)));
    }
    this.#pointAt(tiles.at(cell)!);
  }
}
