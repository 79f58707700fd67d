import { isDaily } from '../../engine/day.js';

/** The daily game that a solution belongs to: the nearest of its kind above it, or else the first. It need not be loaded yet. */
export function followedGame(solution: Element): Element | undefined {
  const read = (game: Element, name: string): string | null =>
    Reflect.get(game, name) ?? game.getAttribute(name);
  const games = [
    ...(solution.getRootNode() as ParentNode).querySelectorAll(solution.localName),
  ].filter((game) => isDaily(read(game, 'seed')) && !read(game, 'replay'));
  const isAbove = (game: Element): number =>
    game.compareDocumentPosition(solution) & Node.DOCUMENT_POSITION_FOLLOWING;
  return games.findLast(isAbove) ?? games[0];
}
