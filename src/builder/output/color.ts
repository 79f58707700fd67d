// Colours, as the browser reads them.

import { asCssColor, measureColor } from '../../features/brand/colors.js';

/** These forms cannot end a rule or a style element, and do not depend on the author's page. */
const SAFE =
  /^(#[\da-f]+|(?!currentcolor)[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w\s.,/%-]+\))$/i;

/** A colour as CSS, read as `brand` is. `null` for other text. */
export function readColor(text: string): string | null {
  const color = asCssColor(text);
  return SAFE.test(color) && measureColor(color, 'srgb').length ? color : null;
}

/** Red, green and blue, and the opacity, each from 0 to 1. */
function measure(color: string): { channels: number[]; opacity: number } {
  const numbers = measureColor(color, 'srgb').map((each) => Math.min(1, Math.max(0, each)));
  const [red = 0, green = 0, blue = 0, opacity = 1] = numbers;
  return { channels: [red, green, blue], opacity };
}

/** The form that a colour picker takes. */
export function hexOf(color: string): string {
  const bytes = measure(color).channels.map((channel) => Math.round(channel * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Black or white, whichever reads better on a colour. If the theme shows through, each has its own. */
export function inkOn(color: string): string {
  const { channels, opacity } = measure(color);
  const [onLight, onDark] = [1, 0].map((behind) => {
    const [red, green, blue] = channels.map(
      (each) => (each * opacity + behind * (1 - opacity)) ** 2.2,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000000' : '#ffffff';
  });
  return onLight === onDark ? onLight : `light-dark(${onLight}, ${onDark})`;
}
