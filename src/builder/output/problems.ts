// What would go wrong on the author's page. The element itself is asked, so no check is made twice.

import type { GameErrorDetail } from 'pastimes';
import { hasDatedLevels } from 'pastimes/formats';
import { readDay } from '../../engine/day.js';
import { readRecord } from '../../engine/record-reader.js';
import { TAGS } from '../catalogue.js';
import { datedLevels, dayOf } from '../draft/days.js';
import { hasLayout, isByDay, sheetOf, tagOf, type Draft } from '../draft/draft.js';
import { GAMES } from '../games.js';
import { attributesOf } from './attributes.js';
import { cssOf, kindsOf, writeStyle, type StyleKind } from './css.js';
import { HOSTS, snippetOf } from './hosts.js';
import { DOORS, otherGames } from './page.js';
import { isOnThisComputer } from './typed.js';

export interface Problem {
  /** The attribute or the custom property at fault. */
  readonly name: string | null;
  readonly message: string;
}

/** Common servers refuse an address over 8 kB. */
const MAX_FRAME_SNIPPET = 8000;

const EXPECTED: Readonly<Record<StyleKind, string>> = {
  color: 'a colour, such as orange or #ff6600',
  length: 'a size, such as 400 or 80%',
  fit: 'cover or contain',
  font: 'a font’s name, such as Georgia, serif',
  picture: 'a picture’s address on the web, such as /images/flag.png',
};

/** Sets the snippet's element up out of sight, and gives the errors that it fires. */
async function tryOut(draft: Draft): Promise<Problem[]> {
  const element = document.createElement(tagOf(draft)) as HTMLElement & {
    updateComplete: Promise<boolean>;
  };
  const attributes = attributesOf(draft);
  // A level file need not be anywhere yet, so neither it nor what depends on it is tried.
  const untried = [
    'persist',
    'analytics',
    'logo',
    ...(draft.host === 'wordpress' ? ['scores'] : []),
    ...(attributes.src ? ['src', 'level', 'highlight', 'labels'] : []),
  ];
  for (const [name, value] of Object.entries(attributes)) {
    if (!untried.includes(name)) element.setAttribute(name, value);
  }
  const problems: Problem[] = [];
  element.addEventListener('game-error', (event) => {
    event.stopPropagation();
    const { attribute, message } = event.detail as GameErrorDetail;
    problems.push({ name: attribute, message });
  });
  const room = Object.assign(document.createElement('div'), { hidden: true });
  room.attachShadow({ mode: 'closed' }).append(element);
  document.body.append(room);
  await element.updateComplete;
  room.remove();
  return problems;
}

function* unfinishedLevels(draft: Draft): Generator<Problem> {
  const { levels, values } = sheetOf(draft);
  for (const [place, level] of levels.entries()) {
    const { needs } = GAMES[draft.game].unfinished?.(level.layout, values) ?? {};
    if (!hasLayout(level)) yield { name: 'layout', message: `Level ${place + 1} is empty.` };
    else if (needs) yield { name: 'layout', message: `Level ${place + 1} needs ${needs}.` };
  }
}

/** A record that cannot be read is the element's to report. */
function hasMoves(record?: string): boolean {
  try {
    return Boolean(record) && readRecord(record).moves.length > 0;
  } catch {
    return true;
  }
}

/** A game reads some of these only once it needs them, which is too late for an author. */
function* faultyDays(draft: Draft): Generator<Problem> {
  const attributes = attributesOf(draft);
  const days: Record<string, string | null> = {};
  for (const name of ['first-day', 'last-day', 'contest-closes']) {
    try {
      days[name] = readDay(name, attributes[name]);
    } catch (error) {
      yield { name, message: (error as Error).message };
    }
  }
  const isOutside = (day: string): boolean => day < days['first-day']! || day > days['last-day']!;
  const unseen =
    attributes.layout && isByDay(draft) && datedLevels(draft).map(dayOf).find(isOutside);
  if (unseen)
    yield {
      name: 'layout',
      message: `No reader gets the puzzle of ${unseen}, which is not between the first and the last day.`,
    };
}

function* gaps(draft: Draft): Generator<Problem> {
  const { want, host, styles } = draft;
  const attributes = attributesOf(draft);
  if (want === 'replay' && !hasMoves(attributes.replay)) {
    yield { name: 'replay', message: 'There is no replay yet. Make a move in the preview.' };
  }
  if (attributes.contest && !attributes.scores && host !== 'wordpress') {
    yield {
      name: 'scores',
      message:
        'A prize draw needs a server for its entries. Give its address, or choose WordPress in step 4.',
    };
  }
  const isRandom =
    want === 'game' &&
    !attributes.seed &&
    !attributes.deal &&
    !GAMES[draft.game].isShared?.(attributes);
  if ((attributes.scores || attributes.contest) && isRandom) {
    yield {
      name: 'scores',
      message:
        'A leaderboard needs one deal for all. Fill in “Name of the deal”, under “More rules”.',
    };
  }
  const addresses = {
    src: attributes.src,
    logo: attributes.logo,
    address: draft.addresses[HOSTS[host].place?.key ?? ''],
  };
  for (const [name, address] of Object.entries(addresses)) {
    if (!isOnThisComputer(address ?? '')) continue;
    const message = `“${address.slice(0, 40)}” is a place on your own computer, which readers cannot reach. Put the file on your site, and give its address there.`;
    yield { name, message };
  }
  if (isByDay(draft) && attributes.layout && !hasDatedLevels(attributes.layout)) {
    yield {
      name: 'layout',
      message: 'A daily game’s own puzzle needs its date on a line above it.',
    };
  }
  if (
    want === 'puzzle' &&
    sheetOf(draft).levels.some(({ title }) => hasDatedLevels(`# ${title}`))
  ) {
    const message =
      'Readers would play these dated levels all at once. For one a day, choose “A calendar”, and take them over there.';
    yield { name: 'layout', message };
  }
  if (want === 'puzzle' && !attributes.src) yield* unfinishedLevels(draft);
  for (const property of TAGS[tagOf(draft)].properties) {
    const typed = styles[property.name]?.trim();
    if (!typed || writeStyle(property, typed)) continue;
    const expected = kindsOf(property).map((kind) => EXPECTED[kind]);
    const message = `“${typed.slice(0, 40)}” is not ${expected.join(', or ')}.`;
    yield { name: property.name, message };
  }
  if (host !== 'iframe') return;
  if (cssOf(draft)) {
    yield { name: null, message: 'Your colours and pictures cannot reach into an iframe.' };
  }
  if (isByDay(draft) && (DOORS in sheetOf(draft).values || otherGames(draft).length)) {
    yield {
      name: null,
      message: 'Doors and the day’s list cannot see into an iframe, so they are left out.',
    };
  }
  if (
    snippetOf(draft)
      .split('\n')
      .some(({ length }) => length > MAX_FRAME_SNIPPET)
  ) {
    yield { name: null, message: 'This is too long for an iframe’s address on most servers.' };
  }
}

export async function findProblems(draft: Draft): Promise<Problem[]> {
  return [...gaps(draft), ...faultyDays(draft), ...(await tryOut(draft))];
}
