import { splitLayouts } from '../../dist/lib/engine/index.js';

/** Whatever HTML, Markdown or a blog editor could take for markup becomes a character reference. */
const escape = (text) => text.replace(/[^\w ,./|:=?%-]/gu, (sign) => `&#${sign.codePointAt(0)};`);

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

export function scriptSnippet(tag, attributes) {
  const written = attributes.map(([name, value]) => ` ${name}="${escape(value)}"`).join('');
  return `<script src="pastimes.js" defer></script><${tag}${written}></${tag}>`;
}

export function frameSnippet({ tag, title, frameHeight }, attributes) {
  const query = String(new URLSearchParams([['game', tag], ...attributes]));
  const address = `embed.html?${query.replaceAll('&', '&amp;')}`;
  return `<iframe src="${address}" title="${title}" width="100%" height="${frameHeight}" frameborder="0" allow="fullscreen; clipboard-write"></iframe>`;
}
