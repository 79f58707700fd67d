// Without the loader, the snippet itself must keep the game's room until the script has come.

import type { GetAttribute } from '../../hosts/loader/attributes.js';
import { dayShapes, roomStyles } from '../../hosts/loader/room.js';
import type { Values } from '../games.js';

/** Markup that goes before the tag. Where a schedule changes the board's size, a line of script picks the day's. A daily solution `follows` its game. */
export function roomMarkup(tag: string, attributes: Values, follows: Values = {}): string {
  const getter =
    (values: Values): GetAttribute =>
    (name) =>
      values[name] ?? null;
  const style = `<style>${roomStyles(tag, getter(attributes), getter(follows))}</style>`;
  const shapes = dayShapes(tag, getter({ ...follows, ...attributes }));
  if (new Set(shapes).size < 2) return style;
  const { timezone = 'UTC' } = attributes;
  const zone =
    /^[a-z_/]+$/i.test(timezone) && timezone !== 'local' ? `{timeZone:'${timezone}'}` : '{}';
  const weekday = `new Date(new Date().toLocaleDateString('sv',${zone})).getUTCDay()`;
  // A solution shows the board of the day before.
  const [selector, byWeekday] = attributes.replay
    ? [`${tag}[replay]`, [shapes[6], ...shapes.slice(0, 6)]]
    : [tag, shapes];
  return `${style}<script>document.currentScript.previousElementSibling.append('${selector}{'+${JSON.stringify(byWeekday)}[${weekday}]+'}')</script>`;
}
