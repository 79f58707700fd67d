// From the author's brand to CSS. A value that is not of its kind is left out, so no text that was
// typed or shared can end the rule or the style element.

import { TAGS, type CustomProperty } from '../catalogue.js';
import { tagOf, type Draft } from '../draft/draft.js';
import type { Values } from '../games.js';

export type StyleKind = 'color' | 'length' | 'font' | 'picture';

const COLOR = /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|(rgb|hsl|oklch)a?\([\d\s.,/%]+\))$/i;
const LENGTH = /^(none|\d+(\.\d+)?(px|r?em|%|[sd]?v[wh])?)$/i;
const FONT = /^[\p{L}\d ,'"-]+$/u;
/** An address has a slash or a dot, which no colour has outside its brackets. */
const ADDRESS = /^(data:image\/|https?:\/\/|[^:(]*[./][^:]*$)/i;

/** What a property takes, going by its name and its description. */
export function kindsOf({ name, description }: CustomProperty): StyleKind[] {
  if (/-(width|height|radius|min-cell)$/.test(name)) return ['length'];
  if (name.endsWith('-font')) return ['font'];
  if (!/url\(|^A picture\b/.test(description)) return ['color'];
  return /\bcolou?r\b/i.test(description) ? ['color', 'picture'] : ['picture'];
}

const WRITERS: Readonly<Record<StyleKind, (text: string) => string | null>> = {
  color(text) {
    if (/^[\da-f]{6}$/i.test(text)) return `#${text}`;
    return COLOR.test(text) ? text : null;
  },
  length(text) {
    const packed = text.replaceAll(' ', '');
    return LENGTH.test(packed) ? packed.replace(/\d$/, '$&px') : null;
  },
  font(text) {
    const names = text.split(',').map((name) => name.replace(/['"]/g, '').trim());
    const written = names
      .filter(Boolean)
      .map((name) => (/^[a-z-]+$/.test(name) ? name : `"${name}"`));
    return FONT.test(text) && written.length ? written.join(', ') : null;
  },
  picture(text) {
    const escape = (sign: string): string =>
      [...new TextEncoder().encode(sign)]
        .map((byte) => `%${byte.toString(16).padStart(2, '0')}`)
        .join('');
    return ADDRESS.test(text) ? `url("${text.replace(/[^\w:/?#@!$&+,;=.~%-]/gu, escape)}")` : null;
  },
};

/** `null` for text that the property cannot take. */
export function writeStyle(property: CustomProperty, typed: string): string | null {
  const written = kindsOf(property).map((kind) => WRITERS[kind](typed.trim()));
  return written.find(Boolean) ?? null;
}

/** Black or white, whichever reads better on a colour such as `#0a6d66`. */
function inkOn(color: string): string {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000000' : '#ffffff';
}

/** The custom properties that apply to the draft's element. */
export function stylesOf(draft: Draft): Values {
  const entries = TAGS[tagOf(draft)].properties
    .map((property) => [property.name, writeStyle(property, draft.styles[property.name] ?? '')])
    .filter(([, value]) => value);
  const styles: Record<string, string> = Object.fromEntries(entries);
  const accent = styles['--pastimes-accent'];
  if (/^#.{6}$/.test(accent)) styles['--pastimes-on-accent'] ??= inkOn(accent);
  return styles;
}

/** One rule on one line, or `''`. */
export function cssOf(draft: Draft): string {
  const lines = Object.entries(stylesOf(draft)).map(([name, value]) => `${name}: ${value};`);
  return lines.length ? `${tagOf(draft)} { ${lines.join(' ')} }` : '';
}

/** Whether any element would fetch a picture for these styles. */
export const fetchesPictures = (styles: Values): boolean =>
  Object.values(TAGS)
    .flatMap(({ properties }) => properties)
    .some((property) =>
      /^url\("(?!data:)/.test(writeStyle(property, styles[property.name] ?? '') ?? ''),
    );
