// All the elements that a draft puts on a page. A daily game may bring others, a list, doors and solutions.

import { TAGS } from '../catalogue.js';
import {
  isByDay,
  sheetKey,
  sheetOf,
  tagOf,
  withEntry,
  without,
  type Draft,
} from '../draft/draft.js';
import { GAME_TAGS, GAMES, type GameTag, type Values } from '../games.js';
import { attributesOf } from './attributes.js';
import { classOf, cssOf } from './css.js';
import { languageOf } from './language.js';

export interface Placed {
  readonly tag: string;
  readonly attributes: Values;
  /** The rule with its finer colours, or `''`. */
  readonly css: string;
}

/** Values of a daily sheet that say what else is on its page: the other games' tags, and two switches. */
export const [ALSO, SOLUTIONS, DOORS] = ['also', 'solutions', 'doors'];

/** The value of a daily sheet that gives one of its games another heading than the page's. */
export const headingKey = (game: GameTag): string => `heading-${game}`;

const LOOKS = ['brand', 'theme', 'lang'];
/** The page's other games have these from the game in hand, and their rules from their own sheets. */
export const SHARED = [
  ...LOOKS,
  'heading',
  'logo',
  'timezone',
  'first-day',
  'last-day',
  'persist',
  'analytics',
  'share-url',
  'scores',
];

export const only = (values: Values, names: readonly string[]): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));

export const looksOf = (attributes: Values): Values => only(attributes, LOOKS);

/** In the draft's language. */
export const titleOf = (game: GameTag, draft: Draft): string =>
  TAGS[game].titles[languageOf(draft)] ?? GAMES[game].title;

export function otherGames(draft: Draft): GameTag[] {
  const named = (draft.want === 'daily' && sheetOf(draft).values[ALSO]?.split(' ')) || [];
  return GAME_TAGS.filter((game) => game !== draft.game && named.includes(game));
}

function placed(draft: Draft): Placed {
  const own = sheetOf(draft).values.class ?? '';
  const classes = draft.host === 'iframe' ? '' : `${own} ${classOf(draft)}`.trim();
  const attributes = { ...(classes && { class: classes }), ...attributesOf(draft) };
  return { tag: tagOf(draft), attributes, css: cssOf(draft) };
}

function beside(draft: Draft, game: GameTag): Draft {
  const sheet = sheetOf({ ...draft, game });
  const values = {
    ...without(sheet.values, ...SHARED, 'replay'),
    ...only(sheetOf(draft).values, SHARED),
  };
  return { ...draft, game, sheets: { [sheetKey({ ...draft, game })]: { ...sheet, values } } };
}

/** In the order in which they stand on the page. */
export function pageOf(draft: Draft): Placed[] {
  const { values } = sheetOf(draft);
  const own = attributesOf(draft);
  if (!isByDay(draft) || own.replay) return [placed(draft)];
  const drafts = [draft, ...otherGames(draft).map((game) => beside(draft, game))];
  const games = drafts.map((each) => {
    const game = placed(each);
    const heading =
      (drafts.length > 1 ? values[headingKey(each.game)]?.trim() : undefined) ?? own.heading;
    return { ...game, attributes: withEntry(game.attributes, 'heading', heading || null) };
  });
  // A frame holds one game, which neither a list nor a solution can see into.
  const isFramed = draft.host === 'iframe';
  const solutions = games.map(({ tag, attributes, css }) => {
    const shown = isFramed
      ? without(attributes, 'scores', 'contest', 'contest-closes', 'won-text', 'lost-text')
      : only(attributes, [...LOOKS, 'class', 'heading', 'logo', 'seed', 'timezone']);
    return { tag, css, attributes: { ...shown, replay: 'solution' } };
  });
  const list = (tag: string, names: string[]): Placed[] =>
    isFramed ? [] : [{ tag, attributes: only(own, [...LOOKS, ...names]), css: '' }];
  return [
    ...(games.length > 1 ? list('pastimes-today', ['heading', 'share-url']) : []),
    ...(DOORS in values ? list('pastimes-calendar', []) : []),
    ...games,
    ...(SOLUTIONS in values ? solutions : []),
  ];
}
