// Finds our elements in pasted text, in any host's syntax. Nothing in the text is run or fetched.

import { TAGS } from '../catalogue.js';
import type { Values } from '../games.js';
import type { HostName } from './draft.js';

export interface PastedSnippet {
  readonly host: HostName;
  readonly tag: string;
  readonly attributes: Values;
  /** By custom property. */
  readonly styles: Values;
  /** Where its folder, its script or its iframe's page is, if it says. */
  readonly address?: string;
  /** Whether there is more between its tags than the attributes now hold. */
  readonly hasContent: boolean;
}

/** The lists have no editor, but tell what kind of page a snippet is. */
const TAG_NAMES = [...Object.keys(TAGS), 'pastimes-today', 'pastimes-calendar'];
/** A level file may name a tag in a comment, so lines that start with `#` do not count. */
const SIGN = new RegExp(
  `^(?!#).*(<(${TAG_NAMES.join('|')}|iframe)\\b|(\\[|\\{\\{[<%] *)pastimes\\s)`,
  'im',
);
const WORDPRESS =
  /\[pastimes((?:\s+[\w-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s\]"']+))?)+)\s*\/?\](?:((?:(?!\[pastimes\s)[^])*?)\[\/pastimes\])?/gi;
const HUGO =
  /\{\{[<%]\s*pastimes((?:\s+[\w-]+\s*=\s*(?:"(?:\\.|[^"\\])*"|[^\s">%]+))+)\s*[>%]\}\}/gi;

/** A shortcode's settings are written as attributes are, so with a tag around them they are HTML. */
function shortcodeTag(host: HostName, settings: string, content = ''): string {
  const attributes = settings.replace(/&(?!#?\w+;)/g, '&amp;');
  return `<short-code host="${host}"${attributes} >${content}</short-code>`;
}

function asHtml(text: string): string {
  // A word processor curls every quotation mark. Where some are straight, the curly ones are text.
  const straight = text.includes('="') ? text : text.replace(/[“”„″]/g, '"');
  return straight
    .replace(WORDPRESS, (_, settings, content) => shortcodeTag('wordpress', settings, content))
    .replace(HUGO, (_, settings) => shortcodeTag('hugo', settings.replaceAll('\\"', '&quot;')));
}

const attributesOn = ({ attributes }: Element): Record<string, string> =>
  Object.fromEntries([...attributes].map(({ name, value }) => [name, value]));

function stylesFor(element: HTMLElement): Values {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    [...element.ownerDocument.querySelectorAll('style')].map((each) => each.textContent).join('\n'),
  );
  const rules = [...sheet.cssRules].filter(
    (rule): rule is CSSStyleRule =>
      rule instanceof CSSStyleRule && element.matches(rule.selectorText),
  );
  const entries = [...rules, element].flatMap(({ style }) =>
    [...style].map((name) => [name, style.getPropertyValue(name).trim()]),
  );
  return Object.fromEntries(entries.filter(([name]) => name.startsWith('--pastimes-')));
}

function readElement(element: HTMLElement): PastedSnippet {
  const scripts = [...element.ownerDocument.querySelectorAll('script[src]:not([src*="locale-"])')];
  const script =
    scripts.length > 1 ? scripts.find((each) => each.matches('[src*=pastimes]')) : scripts[0];
  const address = script?.getAttribute('src') ?? undefined;
  const folder = /^(.*\bpastimes\/)pastimes\.js/.exec(address ?? '')?.[1];
  return {
    host: address && !folder ? 'file' : 'html',
    tag: element.localName,
    attributes: attributesOn(element),
    styles: stylesFor(element),
    address: folder ?? address,
    hasContent: Boolean(element.innerHTML.trim()),
  };
}

function readShortcode(element: Element): PastedSnippet {
  const { host, game = '', ...attributes } = attributesOn(element);
  if (host === 'wordpress' && attributes.scores === '') attributes.scores = 'on';
  const content = element.textContent.trim();
  const isWonText = Boolean(content) && !element.children.length && !('won-text' in attributes);
  if (isWonText) attributes['won-text'] = content;
  const hasContent = !isWonText && Boolean(element.innerHTML.trim());
  return {
    host: host as HostName,
    tag: game.trim().toLowerCase(),
    attributes,
    styles: {},
    hasContent,
  };
}

function readFrame(element: Element): PastedSnippet {
  const [address, ...query] = (element.getAttribute('src') ?? '').split('?');
  const { game = '', ...attributes } = Object.fromEntries(new URLSearchParams(query.join('?')));
  return { host: 'iframe', tag: game, attributes, styles: {}, address, hasContent: false };
}

function read(element: HTMLElement): PastedSnippet {
  if (element.localName === 'iframe') return readFrame(element);
  return element.localName === 'short-code' ? readShortcode(element) : readElement(element);
}

/** None for text of another kind. Throws for text that looks like a snippet and holds no game. */
export function findSnippets(text: string): PastedSnippet[] {
  if (!SIGN.test(text)) return [];
  const page = new DOMParser().parseFromString(asHtml(text), 'text/html');
  const elements = page.querySelectorAll<HTMLElement>(
    [...TAG_NAMES, 'iframe', 'short-code'].join(),
  );
  const snippets = [...elements].map(read).filter(({ tag }) => TAG_NAMES.includes(tag));
  if (snippets.some(({ tag }) => tag in TAGS)) return snippets;
  throw new Error('This snippet is cut short, or names none of our games. Copy all of it again.');
}
