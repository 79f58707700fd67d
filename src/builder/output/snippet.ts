// The line to paste, in each host's own syntax.

import { GAME_TAGS, type Values } from '../games.js';
import { roomMarkup } from './room.js';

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
  /** Where the folder, the script or the iframe's page is. */
  readonly address: string;
  /** Where the language's own script is, if it has one. */
  readonly languageAddress?: string;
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

const script = (src: string, timing = ''): string =>
  `<script src=${quoted(src)}${timing}></script>`;

function elementMarkup({ tag, attributes }: Embed): string {
  const board = attributes.scores
    ? `<pastimes-scores${written(looksOf(attributes))}></pastimes-scores>`
    : '';
  return `<${tag}${written(attributes)}></${tag}>${board}`;
}

const styleMarkup = ({ css }: Embed): string => css && `<style>${css}</style>`;

/** The lines of the usual snippet: the loader, which keeps the room, then the game's own file, and the tag. */
export const folderSnippet = (embed: Embed): string[] => [
  script(`${embed.address}pastimes.js`),
  ...GAME_TAGS.filter((tag) => tag === embed.tag).map((tag) =>
    script(`${embed.address}${tag}.js`, ' async'),
  ),
  styleMarkup(embed) + elementMarkup(embed),
];

export function singleFileSnippet(embed: Embed): string {
  const { address, languageAddress, tag, attributes } = embed;
  const scripts = [address, languageAddress].map((src) => src && script(src, ' defer'));
  return scripts.join('') + styleMarkup(embed) + roomMarkup(tag, attributes) + elementMarkup(embed);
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
