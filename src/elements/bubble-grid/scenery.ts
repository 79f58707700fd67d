import { landArt } from '../../views/bubbles/land-art.js';
import { landStyles } from '../../views/bubbles/land-styles.js';
import type { BubbleSurface, Scenery } from '../../views/bubbles/scene.js';
import { adoptStyles } from '../shared/styles.js';

/** Gives the element the styles of the lands. It must have drawn its board. */
export function sceneryFor(surface: BubbleSurface): Scenery {
  adoptStyles((surface.find('.bubbles')!.getRootNode() as ShadowRoot).host, landStyles);
  return landArt;
}
