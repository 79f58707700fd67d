// The game in words, for a screen reader and for hints.

import {
  colorAt,
  EMPTY,
  groupAt,
  isShort,
  neighbors,
  rowColors,
  type Cell,
} from '../../engine/bubbles/board.js';
import { bubbleAt, type Bubble } from '../../engine/bubbles/geometry.js';
import { missesLeft, type BubbleEffect, type BubbleTypes } from '../../engine/bubbles/state.js';
import type { Advice } from '../../engine/rules.js';
import type { Values } from '../../shell/language.js';
import type { Aim, BubbleStage } from './aim.js';

const together = (...sentences: string[]): string => sentences.filter(Boolean).join(' ');

export class Speech {
  readonly #stage: BubbleStage;

  constructor(stage: BubbleStage) {
    this.#stage = stage;
  }

  /** The cell that is aimed at, and the groups that it touches. */
  aim({ cell, places }: Aim): string {
    const bubble = bubbleAt(this.#stage.state.board, cell);
    const groups = bubble.color === EMPTY ? this.#groupsBeside(cell) : '';
    return together(
      this.#about(places ? 'cell' : 'aim', bubble),
      groups && this.#text('touches', { groups }),
    );
  }

  /** A row from left to right, with like neighbours counted together. */
  row(row: number): string {
    const { board } = this.#stage.state;
    const runs: [color: number, count: number][] = [];
    for (const color of rowColors(board, row)) {
      const last = runs.at(-1);
      if (last?.[0] === color) last[1]++;
      else runs.push([color, 1]);
    }
    return this.#text(isShort(board, row) ? 'shortRow' : 'row', {
      row: row + 1,
      cells: this.#list(runs),
    });
  }

  loaded(): string {
    const { current, next } = this.#stage.state;
    return this.#text('loaded', { current: this.#color(current), next: this.#color(next) });
  }

  /** All that a sighted player takes from the launcher, the dial and the danger line. */
  situation(): string {
    const { state, settings } = this.#stage;
    const { height, ceiling, rows } = state.board;
    return together(
      this.loaded(),
      settings.mode === 'place'
        ? ''
        : this.#text('room', { count: height - ceiling - rows.length }),
      this.#counted('misses', missesLeft(state)),
    );
  }

  /** Empty unless the next miss brings the bubbles down. */
  warning(): string {
    const { state } = this.#stage;
    return !state.outcome && missesLeft(state) === 1 ? this.#counted('misses', 1) : '';
  }

  move(effects: readonly BubbleEffect[]): string {
    return together(
      ...effects.map((effect) => this.#effect(effect)),
      this.warning(),
      this.#stage.state.outcome ? '' : this.loaded(),
    );
  }

  hint({ move, certainty, reason }: Advice<BubbleTypes>): string {
    if (!reason) return this.#text('hint.hopeless');
    return together(
      move?.kind === 'swap' ? this.#text('hint.swap') : '',
      this.#about(`hint.${certainty}`, bubbleAt(this.#stage.state.board, reason.cell)),
      this.#clearing(reason.popped, reason.dropped),
    );
  }

  #effect(effect: BubbleEffect): string {
    switch (effect.kind) {
      case 'place':
        return this.#about('cell', effect.bubble);
      case 'pop':
        return together(
          this.#clearing(effect.popped.length, effect.dropped.length),
          this.#text('score', { score: this.#stage.state.score }),
        );
      case 'ceiling':
        return this.#text('ceiling');
      case 'row':
        return this.#text('newRow');
      default:
        return '';
    }
  }

  #groupsBeside(cell: Cell): string {
    const { board } = this.#stage.state;
    const groups: Cell[][] = [];
    for (const other of neighbors(board, cell)) {
      const isNew = !groups.some((group) => group.includes(other));
      if (isNew && colorAt(board, other) !== EMPTY) groups.push(groupAt(board, other));
    }
    return this.#list(groups.map((group) => [colorAt(board, group[0]), group.length]));
  }

  #clearing(popped: number, dropped: number): string {
    return together(this.#counted('popped', popped), this.#counted('dropped', dropped));
  }

  #list(counts: [color: number, count: number][]): string {
    return counts
      .map(([color, count]) => this.#text('several', { count, color: this.#color(color) }))
      .join(', ');
  }

  #about(key: string, bubble: Bubble): string {
    return this.#text(key, { ...bubble, color: this.#color(bubble.color) });
  }

  #color(color: number): string {
    return this.#text(color === EMPTY ? 'free' : `color${color}`);
  }

  #counted(key: string, count: number | null): string {
    return count ? this.#text(key, { count }) : '';
  }

  #text(key: string, values?: Values): string {
    return this.#stage.text(`bubbles.${key}`, values);
  }
}
