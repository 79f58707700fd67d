import type { ReactElement } from 'react';
import { setup, wp, type Settings } from './wordpress.js';

/** Long enough for a half-typed value not to be dealt, or fetched. */
const TYPING_MS = 250;

/** The editor may draw the post in an iframe, which has its own tags and so needs its own script. */
export function loadGames(page: Document): void {
  if ([...page.scripts].some(({ src }) => src === setup.script)) return;
  page.head.append(Object.assign(page.createElement('script'), { src: setup.script }));
}

/** With the site's defaults. A preview stores and sends nothing, so it has no `persist`, `scores` or `analytics`. */
export function previewed(tag: string, given: Settings): Settings {
  const isShown = ([name]: [string, string]): boolean =>
    name in setup.tags[tag].fields && !['persist', 'scores', 'analytics'].includes(name);
  return Object.fromEntries(Object.entries({ ...setup.defaults, ...given }).filter(isShown));
}

function applySettings(game: Element, given: Settings, day: string): void {
  Object.assign(game, { previewDay: day || null });
  const settings = previewed(game.localName, given);
  for (const name of game.getAttributeNames()) {
    if (!(name in settings)) game.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(settings)) game.setAttribute(name, value);
}

interface Props {
  readonly tag: string;
  readonly settings: Settings;
  /** Empty for today. */
  readonly day: string;
}

/** The game itself, as readers will get it. */
export function Preview({ tag, settings, day }: Props): ReactElement {
  const { createElement, useEffect, useRef } = wp.element;
  const holder = useRef<HTMLElement>(null);

  useEffect(() => {
    const place = holder.current!;
    const shown = place.firstElementChild;
    if (shown?.localName === tag) {
      const timer = setTimeout(() => applySettings(shown, settings, day), TYPING_MS);
      return () => clearTimeout(timer);
    }
    loadGames(place.ownerDocument);
    const game = place.ownerDocument.createElement(tag);
    applySettings(game, settings, day);
    place.replaceChildren(game);
    return undefined;
  }, [tag, day, JSON.stringify(settings)]);

  return createElement('div', { ref: holder, lang: setup.lang });
}
