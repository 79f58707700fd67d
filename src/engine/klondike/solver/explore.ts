import { Random } from '../../random.js';
import type { Table } from '../table.js';
import { Choices } from './choices.js';
import { Explorer } from './explorer.js';
import { Sketch } from './sketch.js';

/** The search of the real game. The dealer relies on its taking the same course every time. */
export function explore(table: Table): Explorer {
  return new Explorer(new Choices(new Sketch(table), new Random(0)));
}
