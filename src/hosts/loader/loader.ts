// dist/auto/pastimes.js: keeps room for each of our tags, and fetches it when one nears the window.

import { localeRegistry, plainTag, wordsFor } from '../../locales/registry.js';
import { diagramRoom } from './diagram-room.js';
import { foresee, isInCharge, loadNamed, shared } from './parts.js';
import { WORDS } from './words.js';

/** The build fills these in: its digest, the parts that tags and attributes need, and the styles that keep room. */
declare const DIGEST: string;
declare const PARTS_BY_TAG: Record<string, string>;
declare const PARTS_BY_PATTERN: Record<string, string>;
declare const ROOM_STYLES: string;

/** A game that comes sooner than this needs no sign that it is on its way. */
const SLOW_MS = 800;

/** A tag is fetched when it is this many pixels from the window. */
const NEAR = 600;

const sheet = new CSSStyleSheet();
const WAITING = `:is(${Object.keys(PARTS_BY_TAG)}):not(:defined)`;
const seen = new WeakSet<Element>();
/** The diagrams that have been asked for before they near the window. */
const early = new Set<string>();

const create = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

const isDiagram = ({ localName }: Element): boolean => localName.endsWith('diagram');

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
  const language = wordsFor(plainTag(element.closest<HTMLElement>('[lang]')?.lang ?? ''));
  const fetched = loadNamed(PARTS_BY_TAG[element.localName]);
  if (language !== 'en' && WORDS[language]) foresee(language);
  for (const pattern in isDiagram(element) ? {} : PARTS_BY_PATTERN) {
    if (new RegExp(pattern, 'is').test(element.outerHTML)) foresee(PARTS_BY_PATTERN[pattern]);
  }
  fetched.then(clear, () => {
    clear();
    if (!isInCharge()) return;
    const [sentence, textContent] = WORDS[language] ?? WORDS.en;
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
  { rootMargin: `${NEAR}px` },
);

function look(): void {
  const waiting = [...document.querySelectorAll(WAITING)];
  const unseen = waiting.filter((element) => !seen.has(element));
  const rooms = new Set(unseen.filter(isDiagram).flatMap(diagramRoom));
  for (const room of rooms) sheet.insertRule(room);
  for (const element of unseen) {
    seen.add(element);
    // The observer would tell only after the next frame. A hidden element has no box at all.
    const [box] = element.getClientRects();
    const isNear = box && box.top < innerHeight + NEAR && box.bottom > -NEAR;
    // The day's list and a leaderboard read their games, however far away those stand.
    const isEager = element.matches(
      '[loading=eager i],pastimes-today,:has(pastimes-today) [seed=daily i],:has(pastimes-scores) [scores]',
    );
    if (isNear || isEager) fetchTag(element);
    else nearing.observe(element);
  }
  // Printing cannot wait for a fetch, so diagrams come once the page has. Those in sight tell of a failure.
  for (const { localName } of document.readyState === 'complete' ? waiting.filter(isDiagram) : []) {
    if (!early.has(localName)) foresee(PARTS_BY_TAG[localName]);
    early.add(localName);
  }
}

if (!isInCharge()) {
  shared.digest = DIGEST;
  // Unlike a style element, a constructed sheet is allowed under a strict security policy.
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
