// Converts what earlier releases stored to today's format. It is fetched only by a browser that has
// such data, and no other file knows those formats. An old key is removed once all that it held has
// been stored anew, so a conversion that is cut short, or meets a full store, is simply made again.

import { isDate } from '../../engine/day.js';
import { readRecordHead } from '../../engine/record-reader.js';
import { fromOrigin, restoreGame } from '../../engine/restore.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import { runAtOnce } from '../../engine/search.js';
import { givenText } from '../../engine/text.js';
import { sift, type Setup } from '../../session/setup.js';
import { addDays } from '../daily/days.js';
import type { LevelRecords } from '../levels/progress.js';
import { boardKey, countsOf, rulesText, TIMED, type Entry, type Win } from '../results/entry.js';
import { shortKey, type Totals } from '../results/statistics.js';
import { addEntry, addGame, addTotals, addUnlessSet } from './merge.js';
import { oldDigest, readOldStore, wasBare, type Format2 } from './old-formats.js';
import type { PageKeys, Surroundings } from './page-keys.js';
import type { SavedGame } from './saved-games.js';
import { isPlainObject } from './store.js';
import { keyPrefix, type StoredData } from './stored-data.js';

interface Entry3 extends Omit<Entry, 'win'> {
  readonly win?: Win & { readonly on?: string };
  readonly begunOn?: string;
  readonly peaks?: LevelRecords;
  readonly oldPlayed?: boolean;
  readonly oldWon?: boolean;
  readonly oldScore?: number;
}

function entryFrom3(old: Entry3, isPlaying: boolean): Entry {
  const { win, begunOn, peaks, oldPlayed, oldWon, oldScore, ...entry } = old;
  const { on, ...made } = win ?? {};
  const { day, played, losses, elapsed, window } = entry;
  const isOnTime = day && on && (on <= day || (begunOn! <= day && on === addDays(day, 1)));
  return {
    ...entry,
    // A win without a date is from an earlier format, whose totals say whether it was on time.
    win: win && { ...(made as Win), isLate: (day && !isOnTime) || undefined },
    isSeen: Boolean(played || losses || elapsed || window),
    status: isPlaying ? 'playing' : losses ? 'lost' : undefined,
    levels: peaks,
    playedInTotals: oldPlayed,
    wonInTotals: oldWon,
    scoreInTotals: oldScore,
  };
}

/** A win that was sent without a reader's key keeps the name that its row on the server is known by. */
const winFrom3 = (win: Record<string, unknown>): object => ({
  ...win,
  isForContest: undefined,
  formerName: win.state === 'new' ? undefined : win.name,
});

/** Format 3 had today's keys under another prefix, but one game of a board whether it was timed or not. */
function convertFormat3(data: StoredData, key: string, prefix: string, text: string): boolean {
  const [kind, id] = key.slice(prefix.length).split(/:(.*)/s);
  const old = JSON.parse(text);
  if (typeof old !== 'object' || !old) throw new Error('it is not in our format');
  if (kind === 'deal') {
    const isPlaying = data.store.read(`${prefix}game:${id}`)?.includes('"isPlaying":true') ?? false;
    return addEntry(data, id + (old.window ? TIMED : ''), entryFrom3(old, isPlaying));
  }
  if (kind === 'game') {
    const { bookmarks: lastUsed, line: movesDigest, ...game } = old;
    if (!isPlainObject(lastUsed) || !game.record) throw new Error('it is not in our format');
    const [board, ...copy] = id.split(' ');
    const deal = data.ledger.get(board + TIMED)?.window ? board + TIMED : board;
    return addGame(data, [deal, ...copy].join(' '), { ...game, lastUsed, movesDigest });
  }
  if (kind === 'totals') {
    const totals: Totals = {
      tallies: old.tallies,
      levels: old.peaks,
      deals: old.deals.map(shortKey),
    };
    return addTotals(data, `format 3 ${totals.deals![0]}`, totals);
  }
  return kind === 'scores'
    ? addUnlessSet(data.scores, id, old.map(winFrom3))
    : addUnlessSet(data.choices, id, old);
}

/** Gives the deal of a record an entry. The totals of its store have counted it already. */
function addRecord(
  data: StoredData,
  rules: Rules,
  record: string,
  more: Entry = {},
): [key: string, isStored: boolean] {
  const { origin: recorded, progress } = readRecordHead(record);
  const origin = fromOrigin(rules, recorded, (checked) => checked);
  const key = boardKey(rules, origin);
  const { elapsed, hints, losses, hasStarted, hasWon } = progress;
  const hasTotal = hasStarted && rules.hasRunningTotal?.(origin.settings);
  const entry: Entry = {
    ...countsOf(progress),
    win: hasWon ? { seconds: elapsed / 1000, assisted: hints + losses > 0 } : undefined,
    playedInTotals: hasStarted,
    wonInTotals: hasWon,
    scoreInTotals: hasTotal
      ? (data.ledger.get(key)?.scoreInTotals ?? runAtOnce(restoreGame([rules], record)).score!)
      : undefined,
  };
  // Format 3 may have gone on with it against the clock.
  const deal = data.ledger.get(key + TIMED) ? key + TIMED : key;
  return [deal, [entry, more].map((each) => addEntry(data, deal, each)).every(Boolean)];
}

function addOldGame(
  data: StoredData,
  rules: Rules,
  page: string,
  old: Format2['games'][number],
): boolean {
  const { aside, setup, record, playedAt, isPlaying, isPaused } = old;
  const isAsideStored = !aside || addRecord(data, rules, aside.record, countsOf(aside.progress))[1];
  const [key, isEntryStored] = addRecord(data, rules, record);
  const { seed, authored, settings } = fromOrigin(
    rules,
    readRecordHead(record).origin,
    (checked) => checked,
  );
  const isRandom = seed === null && !authored;
  const game: SavedGame = {
    ...{ record, playedAt, isPlaying, isPaused, isRandom, lastUsed: {} },
    day: seed && isDate(seed) ? seed : undefined,
    previous: aside && { record: aside.record, layout: aside.layout, choices: aside.choices },
    unclaimed: { page, setup, rules: isRandom ? rulesText(settings) : undefined },
  };
  return addGame(data, key, game) && isEntryStored && isAsideStored;
}

/** In formats 1 and 2 a bare `persist` had a store for each page, so those pages stay separate. */
function convertPage<T extends GameTypes>(
  data: StoredData,
  { rules, hintOption }: Setup<T>,
  key: string,
  page: string,
  text: string,
): boolean {
  const old = readOldStore(rules, text);
  const options = sift(old.options ?? {}, (name) => name !== hintOption);
  const writes = [
    addTotals(data, `page ${page}`, old.totals),
    addUnlessSet(data.pages, page, {
      unclaimed: { rules: { ...old.rules }, hint: old.options?.[hintOption!] },
    }),
    data.choices.set('options', { ...options, ...data.choices.get('options') }),
    ...old.games.map((game) => {
      try {
        return addOldGame(data, rules, page, game);
      } catch (error) {
        // A record that cannot be read costs the player nothing else.
        return data.store.setAside(key, error as Error);
      }
    }),
  ];
  return writes.every(Boolean);
}

/** Converts every key of an earlier format that belongs to a store, the later formats first. */
export function convert<T extends GameTypes>(data: StoredData, setup: Setup<T>): void {
  if (data.isConverted) return;
  data.isConverted = true;
  const { store, tag, name } = data;
  const [prefix3, prefix2] = [keyPrefix(3, tag, name), `pastimes:${tag}:`];
  const pageOf = (key: string): string => key.slice(prefix2.length);
  // Sorted, each deal's entry comes before its game.
  const keys = store.keys().sort();
  const pageKeys = keys.filter(
    (key) => key.startsWith(prefix2) && (name ? pageOf(key) === name : wasBare(pageOf(key))),
  );
  for (const key of [...keys.filter((each) => each.startsWith(prefix3)), ...pageKeys]) {
    const text = store.read(key);
    try {
      const isStored =
        text !== null &&
        (key.startsWith(prefix3)
          ? convertFormat3(data, key, prefix3, text)
          : convertPage(data, setup, key, pageOf(key), text));
      if (isStored) store.remove(key);
    } catch (error) {
      if (store.setAside(key, error as Error)) store.remove(key);
    }
  }
}

// Formats 1 and 2 filed choices and games under a digest of a page's attributes, which cannot be turned
// into today's keys. So the last step waits until the reader is on that page.

export function claimChoices<T extends GameTypes>(
  data: StoredData,
  setup: Setup<T>,
  keys: PageKeys,
): void {
  const { rules, authored, hintOption } = setup;
  const { separateName } = keys;
  const digest = oldDigest(rules, authored);
  const pages = separateName ? [data.pages.get(separateName)!] : data.pages.values();
  const old = pages.findLast(
    ({ unclaimed }) => separateName ?? unclaimed?.rules[digest],
  )?.unclaimed;
  if (!old) return;
  const chosen = old.rules[digest] ?? old.rules['*'];
  const writes = [
    !chosen || addUnlessSet(data.choices, keys.choices[0], chosen),
    !separateName ||
      !old.hint ||
      addUnlessSet(data.choices, `options ${keys.choices.at(-1)}`, { [hintOption!]: old.hint }),
  ];
  if (!separateName || !writes.every(Boolean)) return;
  const rest = Object.entries(old.rules).filter(
    ([name]) => name !== String(digest) && name !== '*',
  );
  data.pages.set(
    separateName,
    rest.length ? { unclaimed: { rules: Object.fromEntries(rest) } } : {},
  );
}

export function claimGames<T extends GameTypes>(
  data: StoredData,
  setup: Setup<T>,
  keys: PageKeys,
  surroundings: Surroundings,
): void {
  const { rules, given, isDaily, plannedRules } = setup;
  const { games, ledger } = data;
  const isTimed = givenText(given['time-limit']) !== null;
  const takesAnyRandomGame = !['seed', 'layout', 'src', 'level', 'time-limit'].some((name) =>
    givenText(given[name]),
  );
  const { others } = surroundings.pageNames();
  for (const [key, { unclaimed, ...game }] of [...games.entries()]) {
    const fits =
      unclaimed &&
      (unclaimed.setup === oldDigest(rules, given, isDaily ? game.day : undefined) ||
        (takesAnyRandomGame && unclaimed.rules === rulesText(plannedRules)));
    if (!fits) continue;
    // Identical elements shared the store of a post, but had one each on a plain page.
    const isOwn =
      unclaimed.page === keys.separateName && (!keys.copyNumber || unclaimed.page.includes('#'));
    const lastUsed = Object.fromEntries(
      (isOwn ? keys.series : keys.series.slice(-1)).map((series) => [series, game.playedAt]),
    );
    if (!isOwn) {
      // A game that has moved to another page goes on there, and its own page can still claim it.
      if (!keys.copyNumber && !others.includes(unclaimed.page))
        addGame(data, key, { ...game, lastUsed, unclaimed });
      continue;
    }
    const deal = isTimed && !key.endsWith(TIMED) ? key + TIMED : key;
    const ownKey = keys.gameKey(deal);
    const isEntryStored = deal === key || addEntry(data, deal, ledger.get(key) ?? {});
    const isGameStored = games.set(ownKey, {
      ...(ownKey === key ? game : (games.get(ownKey) ?? game)),
      lastUsed: { ...lastUsed, ...games.get(ownKey)?.lastUsed },
    });
    if (!isEntryStored || !isGameStored) continue;
    if (ownKey !== key) games.remove(key);
    if (deal !== key) ledger.remove(key);
  }
}
