import { cellTargets, type Targets } from '../../engine/marks.js';
import type { MinesPosition } from '../../engine/mines/position.js';
import { shownAt } from '../../engine/mines/symbols.js';

export { markStyles } from '../../views/mines/mark-styles.js';

export const targetsOf = ({ view }: Pick<MinesPosition, 'view'>): Targets =>
  cellTargets((row, column) => !!shownAt(view, { row, column }));
