// Plain words for attributes. One that is missing here has the name that the game's menu gives it,
// or else its own, and the manifest's description as its help.

import { html } from 'lit';
import { NAMES, type Attribute } from '../catalogue.js';
import type { Draft } from '../draft/draft.js';
import { GAMES } from '../games.js';
import type { Problem } from '../output/problems.js';

const LABELS: Readonly<Record<string, string | undefined>> = {
  guarantee: 'Fair deals',
  deal: 'Deal code',
  back: 'Pattern of the card backs',
  level: 'Start on level',
  stock: 'Side of the stock',
  autoplay: 'Cards go up by themselves',
  par: 'Par, in shots',
  timezone: 'A new game comes at midnight in',
  'replay-from': 'Open at move',
  layout: 'Board',
  scores: 'Address of your server of scores',
};

const STYLE_LABELS: Readonly<Record<string, string | undefined>> = {
  accent: 'Buttons and banners',
  'on-accent': 'Text on buttons and banners',
  tile: 'Covered cells',
  felt: 'Table',
  'card-back': 'Card backs',
  'card-back-fit': 'Fit of the backs’ picture',
  surface: 'Background',
  'max-width': 'Greatest width',
  'max-height': 'Greatest height',
  'min-cell': 'Smallest cell',
  radius: 'Round corners',
};

/** These get no help, since their label says it all. */
// prettier-ignore
const SELF_EXPLAINING = [
  'back', 'colors', 'columns', 'decks', 'difficulty', 'draw', 'guide', 'level', 'loading',
  'lost-text', 'match', 'mode', 'replay-from', 'rows', 'scoring', 'shots', 'sound', 'stock',
  'timezone',
];

const HELP: Readonly<Record<string, string | undefined>> = {
  mines: 'Left empty, they are as dense as the difficulty has them.',
  guarantee: 'By default, every game can be won.',
  marks: 'Flagging a cell twice gives it a question mark.',
  logic: 'Easy takes one number at a time, Medium two together, and Hard three or more.',
  'first-day': 'There is no game before this date, and games are numbered from it.',
  'last-day': 'After it, readers can still play the days that have been.',
  analytics:
    'Plausible, Umami, Fathom, Matomo or Google’s tag then hears of each start, win and loss, and nothing about the reader.',
  'share-url': 'The address of your post. Without it, Share may link to your home page.',
  heading: 'It stands above the board, and leads what readers share.',
  odds: 'Each covered cell shows its chance of a mine.',
  redeals: 'How often the waste may be turned over. Type “unlimited” for no limit.',
  flip: 'With Manual, an uncovered card waits for a click.',
  deal: 'A code from the game’s menu gives every reader that one deal, under its own rules.',
  autoplay: 'Only those that no column can need.',
  par: 'The fewer shots a reader takes against this, the more stars.',
  move: 'As in the game: “open 1,2”, “flag 1,2”, “t1-t2” or “shoot -12.5”.',
  pressure: 'Shots without a pop until the ceiling drops. 0 is never.',
  queue: 'The colours to shoot, which repeat. Left empty, they come at random.',
  swap: 'With swapping on, the next bubble can be shot too, even on the last shot.',
  groups: 'Each bubble shows the number of its group.',
  seed: 'Any word gives every reader the same game.',
  theme: 'Automatic follows your page.',
  lang: 'By default, that of your page. Some languages need one more file: choose yours, and step 4 offers it.',
  'time-limit': 'A limit shuts out readers who need more time.',
  'won-text':
    'A reader can find it in the page’s source, so it is no place for a prize. For that, open “Leaderboard and prize draw”.',
  scores:
    'Our own server has it at /scores. The WordPress plugin needs none: choose WordPress in step 4.',
  contest: 'With a text here, winners can also give an e-mail address to enter your draw.',
  'contest-closes': 'The last day for entries.',
  src: 'Save the levels as a file, put it on your site, and give its address. The snippet then uses that file in place of the levels here. In a daily game, a level whose title starts with a date is that day’s.',
  persist: 'It stays in the reader’s own browser, with their best times and streaks.',
  alt: 'Left empty, the diagram describes itself in full.',
};

const VALUES: Readonly<Record<string, string | undefined>> = {
  lazy: 'When it nears the window',
  eager: 'With the page',
  new: 'New game',
  end: 'Give up',
  timer: 'Clock',
};

export const sentence = (name: string): string =>
  name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

export const labelOf = (name: string): string =>
  LABELS[name] ?? NAMES[`setting.${name}`] ?? sentence(name);

export function styleLabel(property: string): string {
  const name = property.replace('--pastimes-', '');
  return STYLE_LABELS[name] ?? sentence(name);
}

export function valueName(name: string, value: string): string {
  if (name === 'lang') return new Intl.DisplayNames('en', { type: 'language' }).of(value) ?? value;
  // The menu's name for this word is that of a minefield's safe start.
  if (name === 'autoplay' && value === 'safe') return 'When safe';
  return VALUES[value] ?? NAMES[`value.${value}`] ?? sentence(value);
}

/** The manifest's descriptions mark code with backticks. */
export const withCode = (text: string): unknown[] =>
  text.split('`').map((bit, place) => (place % 2 ? html`<code>${bit}</code>` : bit));

export function helpOf({ name, description }: Attribute, { game }: Draft): unknown {
  if (name === 'schedule')
    return `“week” goes from a gentle Monday to a hard Saturday. Add your own after a bar, as in “week | sat sun: ${GAMES[game].exampleRules}”.`;
  return SELF_EXPLAINING.includes(name) ? '' : (HELP[name] ?? withCode(description));
}

/** The elements' messages name attributes, and the author knows those by their labels. */
export function plainMessage({ name, message }: Problem): string {
  if (name?.startsWith('--')) return `${styleLabel(name)}: ${message}`;
  return message
    .replace(
      /\b([a-z-]+)="([^"]*)"/g,
      (_, name: string, value: string) => `${labelOf(name)} “${value}”`,
    )
    .replace(/^notes /, 'A note ');
}
