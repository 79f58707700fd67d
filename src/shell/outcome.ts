// How a game stands, in words: for the banner, for a screen reader and for sharing.

import type { GameTypes } from '../engine/rules.js';
import { clockText } from './clock.js';
import type { Table } from './table.js';

export function outcomeTitle<T extends GameTypes>(table: Table<T>): string {
  const { outcome } = table.game!;
  return table.text(outcome === 'won' ? 'won' : `lost.${outcome}`);
}

export function levelText<T extends GameTypes>(table: Table<T>): string {
  const { level, levels } = table.game!.origin;
  return level ? table.text(levels ? 'levelOf' : 'level', { level, levels: levels ?? '' }) : '';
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
  const { status, seed, round, score, hints, undos } = table.game!.result;
  const series = round! > 1 ? `${seed} #${round}` : seed;
  const mark = status === 'won' ? '🏆' : status === 'lost' ? '❌' : '⏳';
  const lines = [
    [table.text(`${table.kind.prefix}.name`), series, levelText(table)],
    [`${mark} ${outcomeFigures(table).join(' · ')}`],
    [
      score !== null && `${table.text('score')} ${score}`,
      table.text('hints', { count: hints }),
      table.text('undos', { count: undos }),
    ],
  ];
  return lines.map((line) => line.filter(Boolean).join(' · ')).join('\n');
}
