import type { Control } from '../session/cosmetics.js';

export const SHORTCUTS = [
  ['Ctrl+Z', 'undo'],
  ['Ctrl+Y', 'redo'],
  ['H', 'hint'],
  ['P', 'pause'],
  ['N', 'new'],
  ['F2', 'new'],
] as const satisfies readonly (readonly [keys: string, control: Control])[];
