import type { MinesMove } from './position.js';

export const ACTIONS = ['open', 'flag', 'mark', 'chord'] as const;

export function readMove(text: string): MinesMove | null {
  const [, word, row, column] = /^([a-z]+) ?(\d+)(?: ?, ?| )(\d+)$/.exec(text) ?? [];
  const action = ACTIONS.find((each) => each === word);
  return action ? { action, row: +row, column: +column } : null;
}

export const writeMove = ({ action, row, column }: MinesMove): string =>
  `${action} ${row},${column}`;
