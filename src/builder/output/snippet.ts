// The line to paste, in each host's own syntax.

import { GAMES, type Values } from '../games.js';
import { looksOf, type Placed } from './page.js';
import { roomMarkup } from './room.js';

/** In pixels. Without a width, the frame fills its column. */
export interface FrameSize {
  readonly width?: number;
  readonly height: number;
}

/** The elements of a page, and what a host may need to place them. */
export interface Embed {
  readonly elements: readonly Placed[];
  /** Where the folder, the script or the iframe's page is. */
  readonly address: string;
  /** Where the language's own script is, if it has one. */
  readonly languageAddress?: string;
  frameOf(element: Placed): FrameSize & { readonly title: string };
}

const reference = (sign: string): string => `&#${sign.codePointAt(0)};`;

/** Whatever HTML, Markdown or a template could take for markup becomes a character reference. */
const quoted = (text: string): string => `"${text.replace(/[^\w ,;.#/|:=?!%()+-]/gu, reference)}"`;

/** WordPress's visual editor would keep a reference as typed, so there are as few as can be. */
function quotedForWordPress(text: string): string {
  const plain = text.replace(/&(?=#?\w+;)/g, '&amp;');
  return /^[^']*"[^']*$/.test(plain) ? `'${plain}'` : `"${plain.replaceAll('"', '&quot;')}"`;
}

const written = (attributes: Values, quote = quoted): string =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}=${quote(value)}`)
    .join('');

const script = (src: string, timing = ''): string =>
  `<script src=${quoted(src)}${timing}></script>`;

/** A leaderboard stands below each game that has `scores`. */
const withBoard = (element: Placed): Placed[] =>
  element.attributes.scores
    ? [element, { tag: 'pastimes-scores', attributes: looksOf(element.attributes), css: '' }]
    : [element];

const elementMarkup = (element: Placed): string =>
  withBoard(element)
    .map(({ tag, attributes }) => `<${tag}${written(attributes)}></${tag}>`)
    .join('');

export const cssOfPage = (elements: readonly Placed[]): string =>
  [...new Set(elements.map(({ css }) => css))].filter(Boolean).join(' ');

const styleMarkup = ({ elements }: Embed): string =>
  cssOfPage(elements) && `<style>${cssOfPage(elements)}</style>`;

/** The lines of the usual snippet: the loader, which keeps the room, then the first game's own file, and the tags. */
export function folderSnippet(embed: Embed): string[] {
  const { address, elements } = embed;
  const game = elements.find(({ tag }) => tag in GAMES);
  return [
    script(`${address}pastimes.js`),
    ...(game ? [script(`${address}${game.tag}.js`, ' async')] : []),
    ...elements.map((element, place) => (place ? '' : styleMarkup(embed)) + elementMarkup(element)),
  ];
}

export function singleFileSnippet(embed: Embed): string {
  const { address, languageAddress, elements } = embed;
  const scripts = [address, languageAddress].map((src) => src && script(src, ' defer'));
  // A page's first element of each tag is the game, and any other is its solution.
  const rooms = elements.map(({ tag, attributes }) =>
    roomMarkup(tag, attributes, elements.find((each) => each.tag === tag)!.attributes),
  );
  return [...scripts, styleMarkup(embed), ...rooms, ...elements.map(elementMarkup)].join('');
}

/** The plugin adds the leaderboard by itself. */
export const wordPressSnippet = ({ elements }: Embed): string =>
  elements
    .map(
      ({ tag, attributes }) => `[pastimes game="${tag}"${written(attributes, quotedForWordPress)}]`,
    )
    .join('\n\n');

export const hugoSnippet = ({ elements }: Embed): string =>
  elements
    .flatMap(withBoard)
    .map(({ tag, attributes }) => `{{< pastimes game="${tag}"${written(attributes)} >}}`)
    .join('\n');

export function frameSnippet({ elements, address, frameOf }: Embed): string {
  const start = `${quoted(address).slice(0, -1)}${address.includes('?') ? '&amp;' : '?'}`;
  const frames = elements.map((element) => {
    const { title, width, height } = frameOf(element);
    const size = width ? `width="${width}" style="max-width:100%"` : 'width="100%"';
    const query = String(new URLSearchParams({ game: element.tag, ...element.attributes }));
    return `<iframe src=${start}${query.replaceAll('&', '&amp;')}" title=${quoted(title)} ${size} height="${height}" frameborder="0" allow="fullscreen; clipboard-write; web-share" referrerpolicy="no-referrer-when-downgrade"></iframe>`;
  });
  return frames.join('\n');
}
