import { splitLayouts } from '../../dist/lib/engine/index.js';

/** Layout text without line ends, titles or comments. */
function oneLine(layout, tag) {
  const betweenRows = tag === 'klondike-table' ? ' ' : '/';
  try {
    return splitLayouts(layout)
      .map((level) => level.replaceAll('\n', betweenRows))
      .join('|');
  } catch {
    // The preview shows what is wrong with it.
    return layout;
  }
}

/** The attributes to write, as `[name, value]`, from what the form holds. */
export function attributesOf(tag, values) {
  return Object.entries(values)
    .map(([name, value]) => [name, name === 'layout' ? oneLine(value, tag) : value.trim()])
    .filter(([, value]) => value.trim());
}

const reference = (sign) => `&#${sign.codePointAt(0)};`;

/** Whatever HTML, Markdown or a template could take for markup becomes a character reference. */
const quoted = (text) => `"${text.replace(/[^\w ,./|:=?!%()-]/gu, reference)}"`;

/** WordPress's visual editor would keep a reference as typed, so there are as few as can be. */
function quotedForWordPress(text) {
  const plain = text.replace(/&(?=#?\w+;)/g, '&amp;');
  return /^[^']*"[^']*$/.test(plain) ? `'${plain}'` : `"${plain.replaceAll('"', '&quot;')}"`;
}

const written = (attributes, quote = quoted) =>
  attributes.map(([name, value]) => ` ${name}=${quote(value)}`).join('');

export const scriptSnippet = ({ tag }, attributes, address) =>
  `<script src=${quoted(address)} defer></script><${tag}${written(attributes)}></${tag}>`;

export const wordPressSnippet = ({ tag }, attributes) =>
  `[pastimes game="${tag}"${written(attributes, quotedForWordPress)}]`;

export const hugoSnippet = ({ tag }, attributes) =>
  `{{< pastimes game="${tag}"${written(attributes)} >}}`;

export function frameSnippet({ tag, title, frameHeight }, attributes, address) {
  const query = String(new URLSearchParams([['game', tag], ...attributes]));
  const source = `${quoted(address).slice(0, -1)}?${query.replaceAll('&', '&amp;')}"`;
  return `<iframe src=${source} title="${title}" width="100%" height="${frameHeight}" frameborder="0" allow="fullscreen; clipboard-write; web-share" referrerpolicy="no-referrer-when-downgrade"></iframe>`;
}
