// From one colour to a whole palette. Shades are picked in OKLCH, where one lightness looks alike in
// every hue, and so the contrast that each pair has here holds for any brand.

import { settingError } from '../../engine/settings.js';
import { givenText } from '../../engine/text.js';

/** Lightness from 0 to 1, chroma, and hue in degrees. */
export type Color = readonly [lightness: number, chroma: number, hue: number];

/** Takes `ff6600`, `Dark Blue` and `255, 102, 0`, and leaves CSS as it is. */
export const asCssColor = (text: string): string =>
  text
    .replace(/^[\da-f]{6}$/i, '#$&')
    .replace(/^[a-z -]+$/i, (name) => name.replace(/[ -]/g, '').toLowerCase())
    .replace(/^(?:rgb)? *\(?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3})\)?$/i, 'rgb($1, $2, $3)');

/** A colour's numbers in one space, and none for what is no colour. The browser computes a mix in the space that it names. */
export function measureColor(color: string, space: 'oklab' | 'srgb'): number[] {
  const probe = document.documentElement.appendChild(document.createElement('meta'));
  probe.style.color = `color-mix(in ${space}, ${color}, ${color})`;
  const numbers = probe.style.color && getComputedStyle(probe).color.match(/-?\d[\d.e-]*/g);
  probe.remove();
  return (numbers || []).map(Number);
}

export function readBrand(given: unknown): Color | null {
  const text = givenText(given)?.replace(/;$/, '');
  if (!text) return null;
  const [lightness, a, b] = measureColor(asCssColor(text), 'oklab');
  if (b === undefined) throw settingError('brand', given, 'a colour, such as navy or #c2362f');
  return [lightness, Math.hypot(a, b), (Math.atan2(b, a) * 180) / Math.PI];
}

/** Whether a screen in sRGB can show a colour. A browser would clip one that it cannot, and so change its lightness. */
function isShowable([lightness, chroma, hue]: Color): boolean {
  const [a, b] = [Math.cos, Math.sin].map((part) => chroma * part((hue * Math.PI) / 180));
  const l = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const m = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const s = (lightness - 0.0894841775 * a - 1.291485548 * b) ** 3;
  return [
    4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
    -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
    -0.0041960863 * l - 0.7034186147 * m + 1.707614701 * s,
  ].every((channel) => channel > -0.002 && channel < 1.002);
}

/** Each private colour of the frame and the games, in the light theme and in the dark. */
export function paletteOf([own, chroma, hue]: Color): Record<
  string,
  readonly [light: string, dark: string]
> {
  const tone = (lightness: number, most = 1): string => {
    let shown = Math.min(chroma, most);
    while (shown > 0 && !isShowable([lightness, shown, hue])) shown -= 0.002;
    return `oklch(${lightness.toFixed(3)} ${Math.max(0, shown).toFixed(3)} ${hue.toFixed(1)})`;
  };
  /** The brand itself, as far as a range of lightness allows. */
  const within = (least: number, greatest: number): string =>
    tone(Math.min(Math.max(own, least), greatest));
  // Darkened, a pale colour such as yellow turns to mud. It keeps its own lightness, and takes dark ink.
  const isPale = own > 0.68;
  const isReddish = chroma > 0.04 && hue > -25 && hue < 65;
  const ink = tone(0.22, 0.03);
  return {
    brand: [tone(own), within(0.5, 1)],
    surface: [tone(0.988, 0.006), tone(0.235, 0.02)],
    raised: [tone(0.95, 0.018), tone(0.305, 0.028)],
    line: [tone(0.87, 0.03), tone(0.39, 0.035)],
    text: [tone(0.26, 0.025), tone(0.96, 0.008)],
    muted: [tone(0.47, 0.025), tone(0.78, 0.025)],
    accent: [isPale ? tone(0.33, 0.04) : within(0.25, 0.5), within(0.76, 0.92)],
    // Beside a reddish brand, a loss is slate grey, so that it does not look like a win.
    ...(isReddish && { danger: ['#3f4654', '#c3c9d6'] as const }),
    'on-accent': ['#fff', tone(0.2, 0.02)],
    tile: isPale
      ? [within(0.72, 0.9), within(0.72, 0.9)]
      : [within(0.38, 0.52), within(0.48, 0.52)],
    'flagged-tile': isPale ? [tone(0.66), tone(0.66)] : [tone(0.28, 0.08), tone(0.37, 0.08)],
    'on-tile': isPale ? [ink, ink] : ['#fff', '#fff'],
    flag: isPale ? ['#a31515', '#a31515'] : ['#ffc94d', '#ffc94d'],
    ground: [tone(0.95, 0.012), tone(0.285, 0.018)],
    felt: isPale ? [tone(0.38, 0.025), tone(0.29, 0.02)] : [tone(0.4, 0.085), tone(0.29, 0.05)],
    'card-back': isPale
      ? [within(0.7, 0.88), within(0.7, 0.88)]
      : [within(0.52, 0.6), within(0.5, 0.58)],
    sky: [tone(0.89, 0.06), tone(0.17, 0.04)],
    horizon: [tone(0.97, 0.02), tone(0.36, 0.07)],
    glow: ['#fffc', tone(0.45, 0.09)],
    hills: [tone(0.62, 0.12), tone(0.13, 0.03)],
    machine: [tone(0.38, isPale ? 0.025 : 0.11), tone(0.33, 0.04)],
    trim: [within(0.82, 0.92), within(0.78, 0.9)],
  };
}
