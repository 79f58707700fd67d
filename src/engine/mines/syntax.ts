import type { RowSyntax } from '../rules.js';

/**
 * A row has at most one letter that is no cell. So that words after it do not hide it, three cells
 * at the start give it away too, as do two dots or slashes, or one in a line without spaces.
 */
export const SYNTAX: RowSyntax = {
  rowSign: /^[\P{L}xoft]*(\p{L}[\P{L}xoft]*)?$|^([\dxo.][\s/]?){3}|[./]{2}|^\S*[./]\S*$/iu,
  grid: { blanks: '.', stagger: 0 },
};
