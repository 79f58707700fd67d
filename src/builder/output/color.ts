// Colours, as the browser reads them.

/** These forms cannot end a rule or a style element, and do not depend on the author's page. */
const SAFE =
  /^(#[\da-f]+|(?!currentcolor)[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w\s.,/%-]+\))$/i;

/** A mix is computed in the space that it names, whichever the colour was written in. */
const inSrgb = (color: string): string => `color-mix(in srgb, ${color}, ${color})`;

/** A colour as CSS, from `Dark Blue`, `ff6600`, `255, 102, 0` or CSS itself. `null` for other text. */
export function readColor(text: string): string | null {
  const color = text
    .replace(/^[\da-f]{6}$/i, '#$&')
    .replace(/^[a-z -]+$/i, (name) => name.replace(/[ -]/g, '').toLowerCase())
    .replace(/^(?:rgb)? *\(?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3})\)?$/i, 'rgb($1, $2, $3)');
  return SAFE.test(color) && CSS.supports('color', inSrgb(color)) ? color : null;
}

/** Red, green and blue, and the opacity, each from 0 to 1. */
function measure(color: string): { channels: number[]; opacity: number } {
  const probe = document.head.appendChild(document.createElement('meta'));
  probe.style.color = inSrgb(color);
  const numbers = getComputedStyle(probe).color.match(/-?\d[\d.e-]*/g) ?? [];
  probe.remove();
  const [red = 0, green = 0, blue = 0, opacity = 1] = numbers.map((each) =>
    Math.min(1, Math.max(0, +each)),
  );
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
