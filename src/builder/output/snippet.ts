// The line to paste, in each host's own syntax.

import type { Values } from '../games.js';

/** In pixels. Without a width, the frame fills its column. */
export interface FrameSize {
  readonly width?: number;
  readonly height: number;
}

/** One element, and what a host may need to place it. */
export interface Embed {
  readonly tag: string;
  readonly attributes: Values;
  readonly css: string;
  /** Where the script or the iframe's page is. */
  readonly address: string;
  /** Where the language's own script is, if it has one. */
  readonly languageAddress: string | null;
  readonly title: string;
  readonly frame: FrameSize;
}

const reference = (sign: string): string => `&#${sign.codePointAt(0)};`;

/** Whatever HTML, Markdown or a template could take for markup becomes a character reference. */
const quoted = (text: string): string => `"${text.replace(/[^\w ,;.#/|:=?!%()-]/gu, reference)}"`;

/** WordPress's visual editor would keep a reference as typed, so there are as few as can be. */
function quotedForWordPress(text: string): string {
  const plain = text.replace(/&(?=#?\w+;)/g, '&amp;');
  return /^[^']*"[^']*$/.test(plain) ? `'${plain}'` : `"${plain.replaceAll('"', '&quot;')}"`;
}

const written = (attributes: Values, quote = quoted): string =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}=${quote(value)}`)
    .join('');

/** The attributes of the leaderboard that stands below a game with `scores`. */
const looksOf = (attributes: Values): Values =>
  Object.fromEntries(
    Object.entries(attributes).filter(([name]) => ['brand', 'theme', 'lang'].includes(name)),
  );

export function scriptSnippet({ tag, attributes, css, address, languageAddress }: Embed): string {
  const scripts = [address, languageAddress].map(
    (src) => src && `<script src=${quoted(src)} defer></script>`,
  );
  const style = css && `<style>${css}</style>`;
  const board = attributes.scores
    ? `<pastimes-scores${written(looksOf(attributes))}></pastimes-scores>`
    : '';
  return `${scripts.join('')}${style}<${tag}${written(attributes)}></${tag}>${board}`;
}

export const wordPressSnippet = ({ tag, attributes }: Embed): string =>
  `[pastimes game="${tag}"${written(attributes, quotedForWordPress)}]`;

export const hugoSnippet = ({ tag, attributes }: Embed): string =>
  `{{< pastimes game="${tag}"${written(attributes)} >}}` +
  (attributes.scores
    ? `{{< pastimes game="pastimes-scores"${written(looksOf(attributes))} >}}`
    : '');

export function frameSnippet({ tag, attributes, address, title, frame }: Embed): string {
  const width = frame.width ? `width="${frame.width}" style="max-width:100%"` : 'width="100%"';
  const query = String(new URLSearchParams({ game: tag, ...attributes }));
  const start = `${quoted(address).slice(0, -1)}${address.includes('?') ? '&amp;' : '?'}`;
  return `<iframe src=${start}${query.replaceAll('&', '&amp;')}" title="${title}" ${width} height="${frame.height}" frameborder="0" allow="fullscreen; clipboard-write; web-share" referrerpolicy="no-referrer-when-downgrade"></iframe>`;
}
