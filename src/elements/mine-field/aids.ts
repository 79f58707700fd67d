import { aidStyles } from '../../views/mines/aid-styles.js';
import { Aids } from '../../views/mines/aids.js';
import type { Tiles } from '../../views/mines/tiles.js';
import { adoptStyles } from '../shared/styles.js';

/** Makes the aids for a small screen, and gives the element their styles. The board must be drawn. */
export function createAids(tiles: Tiles, sky: HTMLElement): Aids {
  adoptStyles((sky.getRootNode() as ShadowRoot).host, aidStyles);
  return new Aids(tiles, sky);
}
