import type { ReactElement } from 'react';
import { setup, wp, type Settings } from './wordpress.js';

/** Long enough for a half-typed value not to be dealt, or fetched. */
const TYPING_MS = 250;

/** The editor may draw the post in an iframe, which has its own tags and so needs its own script. */
export function loadGames(page: Document): void {
  if ([...page.scripts].some(({ src }) => src === setup.script)) return;
  page.head.append(Object.assign(page.createElement('script'), { src: setup.script }));
}

/** With the site's defaults. A preview stores and sends nothing, so it has no `persist` and no `scores`. */
export function previewed(tag: string, given: Settings): Settings {
  const isShown = ([name]: [string, string]): boolean =>
    name in setup.tags[tag].fields && name !== 'persist' && name !== 'scores';
  return Object.fromEntries(Object.entries({ ...setup.defaults, ...given }).filter(isShown));
}

function applySettings(game: Element, given: Settings): void {
  const settings = previewed(game.localName, given);
  for (const name of game.getAttributeNames()) {
    if (!(name in settings)) game.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(settings)) game.setAttribute(name, value);
}

/** The game itself, as readers will get it. */
export function Preview({ tag, settings }: { tag: string; settings: Settings }): ReactElement {
  const { createElement, useEffect, useRef } = wp.element;
  const holder = useRef<HTMLElement>(null);

  useEffect(() => {
    const place = holder.current!;
    const shown = place.firstElementChild;
    if (shown?.localName === tag) {
      const timer = setTimeout(() => applySettings(shown, settings), TYPING_MS);
      return () => clearTimeout(timer);
    }
    loadGames(place.ownerDocument);
    const game = place.ownerDocument.createElement(tag);
    applySettings(game, settings);
    place.replaceChildren(game);
    return undefined;
  }, [tag, JSON.stringify(settings)]);

  return createElement('div', { ref: holder, lang: setup.lang });
}
