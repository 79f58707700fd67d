import type { RowSyntax } from '../rules.js';

/**
 * A row has at most one letter, not counting the x and o that people draw bubbles with. Three cells
 * at the start give it away too, as do two dots or slashes, or one in a line without spaces.
 */
export const SYNTAX: RowSyntax = {
  rowSign: /^[\P{L}xo]*(\p{L}[\P{L}xo]*)?$|^([\d.][\s/]?){3}|[./]{2}|^\S*[./]\S*$/iu,
  grid: { blanks: '.-', stagger: 1 },
};
