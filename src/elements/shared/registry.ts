// The tags on this page that are games: ours, and those made with the kit. Every copy of our scripts
// shares this list.

const shared = globalThis as { [key: symbol]: Set<string> | undefined };

export const gameTags = (): Set<string> => (shared[Symbol.for('pastimes.games.1')] ??= new Set());

/** The games under a root, in the page's order. A tag that is still undefined counts if it has a game's attributes. */
export const gamesIn = <Game extends Element = HTMLElement>(root: Node): Game[] => [
  ...(root as ParentNode).querySelectorAll<Game>(
    [...gameTags(), ':is([seed],[scores]):not(:defined)'].join(),
  ),
];

/** Defines a tag, unless another copy of the script has, or there is no page to define it in. */
export function define(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (registry && !registry.get(tag)) registry.define(tag, element);
}

export function defineGameTag(tag: string, element: CustomElementConstructor): void {
  gameTags().add(tag);
  define(tag, element);
}
