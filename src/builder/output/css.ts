// From the author's brand to CSS. A value that is not of its kind is left out, so no text that was
// typed or shared can end the rule or the style element.

import { hash } from '../../engine/random.js';
import { TAGS, type CustomProperty } from '../catalogue.js';
import { tagOf, type Draft } from '../draft/draft.js';
import type { Values } from '../games.js';
import { inkOn, readColor } from './color.js';
import { plainAddress, unquoted } from './typed.js';

export type StyleKind = 'color' | 'length' | 'font' | 'picture' | 'fit';

const LENGTH = /^(none|\d+(\.\d+)?(px|r?em|%|[sd]?v[wh])?)$/i;
const FONT = /^[\p{L}\d _-]+$/u;
/** An address ends as a file's name does, or has a slash before any bracket. No colour does either. */
const ADDRESS = /^(data:image\/|https?:\/\/|[^:]*\.[a-z]\w*([?#]|$)|[^:(]*\/[^:]*$)/i;

/** What a property takes, going by its name and its description. */
export function kindsOf({ name, description }: CustomProperty): StyleKind[] {
  if (/-(width|height|radius|min-cell)$/.test(name)) return ['length'];
  if (name.endsWith('-fit')) return ['fit'];
  if (name.endsWith('-font')) return ['font'];
  if (!/url\(|^A picture\b/.test(description)) return ['color'];
  return /\bcolou?r\b/i.test(description) ? ['color', 'picture'] : ['picture'];
}

const WRITERS: Readonly<Record<StyleKind, (text: string) => string | null>> = {
  color: readColor,
  fit: (text) => /^(cover|contain)$/.exec(text.toLowerCase())?.[0] ?? null,
  length(text) {
    const packed = text.replaceAll(' ', '');
    return LENGTH.test(packed) ? packed.replace(/\d$/, '$&px') : null;
  },
  font(text) {
    const names = text.split(',').map(unquoted).filter(Boolean);
    if (!names.length || !names.every((name) => FONT.test(name))) return null;
    return names.map((name) => (/^[a-z-]+$/.test(name) ? name : `"${name}"`)).join(', ');
  },
  picture(text) {
    const escape = (sign: string): string =>
      [...new TextEncoder().encode(sign)]
        .map((byte) => `%${byte.toString(16).padStart(2, '0')}`)
        .join('');
    const address = plainAddress(text.replace(/^url\((.*)\)$/i, '$1'));
    return ADDRESS.test(address)
      ? `url("${address.replace(/[^\w:/?#@!$&+,;=.~%-]/gu, escape)}")`
      : null;
  },
};

/** `null` for text that the property cannot take. */
export function writeStyle(property: CustomProperty, typed: string): string | null {
  const text = unquoted(typed.trim().replace(/;$/, ''));
  const written = kindsOf(property).map((kind) => WRITERS[kind](text));
  return written.find(Boolean) ?? null;
}

/** The custom properties that apply to the draft's element. */
export function stylesOf(draft: Draft): Values {
  const entries = TAGS[tagOf(draft)].properties
    .map((property) => [property.name, writeStyle(property, draft.styles[property.name] ?? '')])
    .filter(([, value]) => value);
  const styles: Record<string, string> = Object.fromEntries(entries);
  const accent = styles['--pastimes-accent'];
  if (accent) styles['--pastimes-on-accent'] ??= inkOn(accent);
  return styles;
}

const declarationsOf = (draft: Draft): string =>
  Object.entries(stylesOf(draft))
    .map(([name, value]) => `${name}: ${value};`)
    .join(' ');

export const OWN_CLASS = /\bpastimes-look-\w+/g;

/** The class by which the rule finds its own element, and no other game on the site. It is `''` without a rule. */
export const classOf = (draft: Draft): string =>
  declarationsOf(draft) && `pastimes-look-${hash(declarationsOf(draft)).toString(36)}`;

/** One rule on one line, or `''`. */
export const cssOf = (draft: Draft): string =>
  classOf(draft) && `.${classOf(draft)} { ${declarationsOf(draft)} }`;

/** Whether any element would fetch a picture for these styles. */
export const fetchesPictures = (styles: Values): boolean =>
  Object.values(TAGS)
    .flatMap(({ properties }) => properties)
    .some((property) =>
      /^url\("(?!data:)/.test(writeStyle(property, styles[property.name] ?? '') ?? ''),
    );
