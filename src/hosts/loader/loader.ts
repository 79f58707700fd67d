// dist/auto/pastimes.js: keeps room for each of our tags, and fetches it when one nears the window.

import { load } from './parts.js';

/** The build fills these in: the files that each tag needs, and the styles that keep its room. */
declare const PARTS_BY_TAG: Record<string, string[]>;
declare const ROOM_STYLES: string;

const WAITING = `:is(${Object.keys(PARTS_BY_TAG)}):not(:defined)`;
const seen = new WeakSet<Element>();

function offerRetry(element: Element): void {
  const line = document.createElement('p');
  const button = document.createElement('button');
  button.type = 'button';
  button.append('Try again');
  button.onclick = () => {
    line.remove();
    fetchTag(element);
  };
  // Should another element's try succeed, the game hides this as it does any fallback.
  line.slot = 'fallback';
  line.role = 'alert';
  line.append('This game could not be loaded. ', button);
  element.append(line);
}

function fetchTag(element: Element): void {
  load(PARTS_BY_TAG[element.localName]).catch(() => offerRetry(element));
}

const nearing = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (isIntersecting || !target.matches(WAITING)) nearing.unobserve(target);
      if (isIntersecting) fetchTag(target);
    }
  },
  { rootMargin: '600px' },
);

function look(): void {
  for (const element of document.querySelectorAll(WAITING)) {
    if (seen.has(element)) continue;
    seen.add(element);
    if (element.matches('[loading=eager i]')) fetchTag(element);
    else nearing.observe(element);
  }
}

// Unlike a style element, a constructed sheet is allowed under a strict security policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(ROOM_STYLES.replaceAll('&', WAITING));
document.adoptedStyleSheets.push(sheet);
new MutationObserver(look).observe(document, { childList: true, subtree: true });
look();
