// How a game stands, in words: for the banner, for a screen reader and for sharing.

import type { GameTypes } from '../engine/rules.js';
import { clockText } from './clock.js';
import type { Table } from './table.js';

export function outcomeTitle<T extends GameTypes>(table: Table<T>): string {
  const { outcome } = table.game!;
  return table.text(outcome === 'won' ? 'won' : `lost.${outcome}`);
}

/** The level, and the round if it is past the first: that is no longer the day's own game. */
export function placeText<T extends GameTypes>(table: Table<T>): string {
  const { level, levels, round } = table.game!.origin;
  return [
    level && table.text(levels ? 'levelOf' : 'level', { level, levels: levels ?? '' }),
    round! > 1 && table.text('round', { round: round! }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The time, the moves, and after a win the game's own figures. */
export function outcomeFigures<T extends GameTypes>(table: Table<T>): string[] {
  const { result } = table.game!;
  return [
    ...(table.offers('timer') ? [clockText(result.seconds)] : []),
    table.text('moves', { count: result.moves }),
    ...((result.status === 'won' && table.board.summary?.(result)) || []),
  ];
}

/** A result to post. It tells nothing of the board. */
export function shareText<T extends GameTypes>(table: Table<T>): string {
  const { status, seed, score, hints, undos } = table.game!.result;
  const mark = status === 'won' ? '🏆' : status === 'lost' ? '❌' : '⏳';
  const lines = [
    [table.text(`${table.kind.prefix}.name`), seed, placeText(table)],
    [`${mark} ${outcomeFigures(table).join(' · ')}`],
    [
      score !== null && `${table.text('score')} ${score}`,
      table.text('hints', { count: hints }),
      table.text('undos', { count: undos }),
    ],
  ];
  return lines.map((line) => line.filter(Boolean).join(' · ')).join('\n');
}
