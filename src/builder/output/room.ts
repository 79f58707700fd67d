// Without the loader, the snippet itself must keep the game's room until the script has come.

import { dayShapes, roomStyles } from '../../hosts/loader/room.js';
import type { Values } from '../games.js';

/** Markup that goes before the tag. Where a schedule changes the board's size, a line of script picks the day's. */
export function roomMarkup(tag: string, attributes: Values): string {
  const attribute = (name: string): string | null => attributes[name] ?? null;
  const style = `<style>${roomStyles(tag, attribute)}</style>`;
  const shapes = dayShapes(tag, attribute);
  if (new Set(shapes).size < 2) return style;
  const { timezone = 'UTC' } = attributes;
  const zone =
    /^[a-z_/]+$/i.test(timezone) && timezone !== 'local' ? `{timeZone:'${timezone}'}` : '{}';
  const weekday = `new Date(new Date().toLocaleDateString('sv',${zone})).getUTCDay()`;
  return `${style}<script>document.currentScript.previousElementSibling.append('${tag}{'+${JSON.stringify(shapes)}[${weekday}]+'}')</script>`;
}
