// dist/auto/pastimes.js: keeps room for each of our tags, and fetches it when one nears the window.

import { localeRegistry } from '../../locales/registry.js';
import { isInCharge, loadNamed, shared } from './parts.js';
import { WORDS } from './words.js';

/** The build fills these in: its digest, the parts that each tag needs, and the styles that keep its room. */
declare const DIGEST: string;
declare const PARTS_BY_TAG: Record<string, string>;
declare const ROOM_STYLES: string;

/** A game that comes sooner than this needs no sign that it is on its way. */
const SLOW_MS = 800;

const WAITING = `:is(${Object.keys(PARTS_BY_TAG)}):not(:defined)`;
const seen = new WeakSet<Element>();
/** The diagrams that have been asked for before they near the window. */
const early = new Set<string>();

const create = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

function fetchTag(element: Element): void {
  if (!isInCharge() || !element.matches(WAITING)) return;
  // Should the game come after all, it hides this as it does any fallback.
  const line = create('span', { slot: 'fallback', dir: 'auto' });
  line.setAttribute('aria-live', 'polite');
  line.append(create('progress'));
  const timer = setTimeout(() => element.append(line), SLOW_MS);
  const clear = (): void => {
    clearTimeout(timer);
    line.remove();
  };
  loadNamed(PARTS_BY_TAG[element.localName]).then(clear, () => {
    clear();
    if (!isInCharge()) return;
    const [language] = (element.closest<HTMLElement>('[lang]')?.lang ?? '').split(/[-_]/);
    const [sentence, textContent] = WORDS[language.toLowerCase()] ?? WORDS.en;
    const onclick = (): void => {
      clear();
      fetchTag(element);
    };
    element.append(line);
    line.replaceChildren(sentence, ' ', create('button', { type: 'button', textContent, onclick }));
  });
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
    const tag = element.localName;
    // Printing cannot wait for a fetch, so diagrams come once the page has. Those in sight tell of a failure.
    if (tag.endsWith('diagram') && document.readyState === 'complete' && !early.has(tag)) {
      early.add(tag);
      loadNamed(PARTS_BY_TAG[tag]).catch(() => {});
    }
    if (seen.has(element)) continue;
    seen.add(element);
    if (element.matches('[loading=eager i]')) fetchTag(element);
    else nearing.observe(element);
  }
}

if (!isInCharge()) {
  shared.digest = DIGEST;
  // Unlike a style element, a constructed sheet is allowed under a strict security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(ROOM_STYLES.replaceAll('&', WAITING));
  document.adoptedStyleSheets.push(sheet);

  // Games that another file has defined get their languages from the folder too.
  const registry = localeRegistry();
  registry.fetch = (code) => (code !== 'en' && WORDS[code] ? loadNamed(code) : undefined);
  registry.news.dispatchEvent(new Event('change'));

  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  addEventListener('load', look);
  look();
}
