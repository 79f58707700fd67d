// The iframe page: `embed.html?game=mine-field&rows=9`. The build puts pastimes.js before this.

import { quote } from '../../engine/errors.js';
import { plainWords } from '../../engine/text.js';
import type { GameErrorDetail } from '../../elements/game/events.js';
import { meantBy } from '../../elements/shared/spelling.js';
import { localeRegistry, plainTag, wordsFor } from '../../locales/registry.js';
import { directionOf } from '../../locales/speech.js';

type GameClass = CustomElementConstructor & { observedAttributes: string[] };

/** For each tag, its events. The build fills this in from the manifest. */
declare const EVENTS_BY_TAG: Record<string, string[]>;

/** For each tag, the key of its game's name, and that name in English. */
declare const NAMES_BY_TAG: Record<string, [key: string, english: string]>;

const TAGS = Object.keys(EVENTS_BY_TAG);

function post(type: string, detail: object): void {
  parent.postMessage({ source: 'pastimes', type, detail }, '*');
}

/**
 * Any site may frame this page and name any file as `src`. An error that quotes the file is shown
 * in the frame, but is not passed on to a parent that could not have read that file itself.
 */
function forParent(type: string, detail: GameErrorDetail): object {
  const quotesFile =
    type === 'game-error' && detail.attribute === 'src' && detail.code === 'layout';
  return quotesFile && !frameElement
    ? { ...detail, message: 'The file in src holds a layout that is not valid.' }
    : detail;
}

// Blog editors leave `&amp;` in addresses.
const query = [...new URLSearchParams(location.search.replaceAll('&amp;', '&'))];
const parameters = new Map(query.map(([name, value]) => [plainWords(name), value]));
const tag = plainWords(parameters.get('game') ?? '');

/** The post that this frame is in. Where that is not known, this page without the author's texts. */
function addressToShare(): string {
  if (parent !== window && document.referrer) return document.referrer;
  const kept = [...parameters].filter(([name]) => !name.endsWith('-text'));
  return new URL(`?${new URLSearchParams(kept)}`, location.href).href;
}

function speak(lang: string, tag: string): void {
  const [key, english] = NAMES_BY_TAG[tag];
  Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
  document.title = String(localeRegistry().locales.get(wordsFor(lang))?.[key] ?? english);
}

/** Anyone can write this page's query, so it sends readers' names to no site but its own. */
function addLeaderboard(game: Element): void {
  const { origin } = Object.assign(document.createElement('a'), {
    href: game.getAttribute('scores'),
  });
  if (origin !== location.origin) {
    game.removeAttribute('scores');
    const message = 'In an iframe, scores must be an address on the same site as embed.html.';
    console.warn(message);
    return post('game-error', { game: tag, message, attribute: 'scores', code: 'setting' });
  }
  const board = document.createElement('pastimes-scores');
  [board.brand, board.theme] = [game.getAttribute('brand'), game.getAttribute('theme')];
  document.body.append(board);
}

if (TAGS.includes(tag)) {
  const Game = customElements.get(tag) as GameClass;
  const game = new Game();
  game.dataset.game = tag;
  for (const [name, value] of parameters) {
    // The game itself reports a name that is misspelt.
    const known = Game.observedAttributes;
    if (known.includes(name) || (name !== 'game' && /^[\w-]+$/.test(name) && meantBy(name, known)))
      game.setAttribute(name, value);
  }
  speak(plainTag(parameters.get('lang') ?? 'en'), tag);
  for (const type of EVENTS_BY_TAG[tag]) {
    game.addEventListener(type, (event) =>
      post(type, forParent(type, (event as CustomEvent).detail)),
    );
  }
  const link = { rel: 'canonical', href: addressToShare() };
  document.head.append(Object.assign(document.createElement('link'), link));
  document.body.append(game);
  if (game.hasAttribute('scores')) addLeaderboard(game);
} else {
  const message = `game=${quote(tag)} is not allowed. Use ${TAGS.join(', ')}.`;
  document.body.append(Object.assign(document.createElement('p'), { textContent: message }));
  post('game-error', { game: null, message, attribute: 'game', code: 'setting' });
}
