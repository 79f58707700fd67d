// dist/auto/pastimes.js: keeps room for each of our tags, and fetches it when one nears the window.

import { followedGame } from '../../elements/shared/followed-game.js';
import { gameTags } from '../../elements/shared/registry.js';
import { offerLanguages } from './languages.js';
import { isInCharge, loadNamed, prefetch, shared } from './parts.js';
import { languageOf, partsFor } from './prefetch.js';
import { listStyles, roomStyles } from './room.js';
import { WORDS } from './words.js';

/** The build fills these in: its digest, the tags that are games, and the parts that each tag needs. */
declare const DIGEST: string;
declare const GAME_TAGS: string[];
declare const PARTS_BY_TAG: Record<string, string>;

/** A game that comes sooner than this needs no sign that it is on its way. */
const SLOW_MS = 1500;

/** A tag is fetched when it is this many pixels from the window. */
const NEAR = 600;

const DAILY = '[seed=daily i]:not([replay])';
const DAILY_SOLUTION = '[replay=solution i]:is([seed=daily i],:not([seed],[layout],[src]))';

const sheet = new CSSStyleSheet();
const TAGS = Object.keys(PARTS_BY_TAG);
const WAITING = `:is(${TAGS}):not(:defined)`;
const seen = new WeakSet<Element>();
/** The styles that keep the room of each tag that has been seen. */
const rooms = new Set<string>();
/** The diagrams that have been asked for before they near the window. */
const early = new Set<string>();
/** The scripts of the page that have run or failed. */
const finished = new WeakSet<EventTarget>();

const create = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

const isDiagram = ({ localName }: Element): boolean => localName.endsWith('diagram');

/** A diagram that stands in a sentence is about as high as its line, and needs no room kept. */
const isInSentence = (element: Element): boolean =>
  isDiagram(element) &&
  [element.previousSibling, element.nextSibling].some(
    (node) => node instanceof Text && node.data.trim(),
  );

/** Waits for the games' own files that the page is fetching. They hold parts that a tag would otherwise fetch again. */
function ownFiles(): Promise<unknown> {
  const coming = [...document.scripts].filter(
    (script) =>
      document.readyState !== 'complete' &&
      !finished.has(script) &&
      TAGS.some((tag) => script.src.includes(`/${tag}.js`)),
  );
  const ended = (script: Element): Promise<unknown> =>
    new Promise((done) => {
      script.addEventListener('load', done);
      script.addEventListener('error', done);
      // An optimiser may have changed the script so that it never runs.
      addEventListener('load', done);
    });
  return Promise.all(coming.map(ended));
}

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
  const fetched = ownFiles().then(() => loadNamed(PARTS_BY_TAG[element.localName]));
  partsFor(element).forEach(prefetch);
  fetched.then(clear, () => {
    clear();
    if (!isInCharge()) return;
    const [sentence, textContent] = WORDS[languageOf(element)] ?? WORDS.en;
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

/** On paper, a game that has not come takes no room, and shows its fallback. */
function keepRooms(unseen: Element[]): void {
  for (const element of unseen.filter((each) => !isInSentence(each))) {
    const game = element.matches(DAILY_SOLUTION) ? followedGame(element) : undefined;
    rooms.add(
      roomStyles(
        element.localName,
        element.getAttribute.bind(element),
        game?.getAttribute.bind(game),
      ),
    );
  }
  sheet.replaceSync(
    `${WAITING}>[slot]:not([slot=fallback]){display:none}@media screen{` +
      `${WAITING}>[slot]:not([aria-live]){display:none}` +
      `${WAITING}:not(${TAGS.filter((tag) => tag.endsWith('diagram'))})>[aria-live]{position:absolute;inset:25% 0 auto;text-align:center}${WAITING}{position:relative}` +
      listStyles([...document.querySelectorAll(DAILY)]) +
      `${[...rooms].join('')}}`,
  );
}

function look(): void {
  const waiting = [...document.querySelectorAll(WAITING)];
  const unseen = waiting.filter((element) => !seen.has(element));
  if (unseen.length) keepRooms(unseen);
  for (const element of unseen) {
    seen.add(element);
    // The observer would tell only after the next frame. A hidden element has no box at all.
    const [box] = element.getClientRects();
    const isNear = box && box.top < innerHeight + NEAR && box.bottom > -NEAR;
    // The day's list, a calendar and a leaderboard read their games, however far away those stand.
    const isEager = element.matches(
      `[loading=eager i],pastimes-today,:has(pastimes-today,pastimes-calendar) ${DAILY},:has(pastimes-scores) [scores]`,
    );
    // Any game may be the one that a friend's challenge is for.
    if (isNear || isEager || location.hash.startsWith('#pastimes')) fetchTag(element);
    else nearing.observe(element);
  }
  // Printing cannot wait for a fetch, so diagrams come once the page has. Those in sight tell of a failure.
  for (const { localName } of document.readyState === 'complete' ? waiting.filter(isDiagram) : []) {
    if (!early.has(localName)) prefetch(PARTS_BY_TAG[localName]);
    early.add(localName);
  }
}

if (shared.loader !== DIGEST) {
  shared.loader = shared.digest = DIGEST;
  shared.ownFiles = ownFiles;
  shared.loadNeeds = (tag) =>
    Promise.allSettled([...document.querySelectorAll(tag)].flatMap(partsFor).map(loadNamed));
  // Unlike a style element, a constructed sheet is allowed under a strict security policy.
  document.adoptedStyleSheets.push(sheet);
  offerLanguages();
  for (const tag of GAME_TAGS) gameTags().add(tag);
  for (const type of ['load', 'error']) {
    document.addEventListener(type, ({ target }) => finished.add(target!), true);
  }
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  addEventListener('load', look);
  look();
}
