export { targetsOf } from '../../engine/klondike/targets.js';
export { markStyles } from '../../views/klondike/mark-styles.js';
