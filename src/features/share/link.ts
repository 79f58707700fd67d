// A challenge in a link's fragment. It is `#pastimes-` and then, in base64url, these fields with dots
// between. Some themes use a fragment as a selector, and throw on any other sign. Release 3's links
// have `#pastimes=` and the plain fields.
//
//   which element · generator state · first move · level · chosen rules · tenths of a second ·
//   assisted · digest of the deal · checksum

import type { Context } from '../../elements/shared/context.js';
import { gamesIn } from '../../elements/shared/registry.js';
import type { Game } from '../../engine/game.js';
import { hash } from '../../engine/random.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { rearmost } from '../../session/phase.js';
import { FIXING, type Choices } from '../../session/setup.js';

export interface Invitation {
  readonly state: number;
  /** The move that a late deal was made for. */
  readonly move: string;
  readonly level: number | null;
  readonly choices: Choices;
  readonly seconds: number;
  readonly assisted: boolean;
  readonly digest: string;
}

const short = (text: string): string => hash(text).toString(36).slice(-4);

/** By which the friend's page knows that it has dealt the same game. */
export const digestOf = <T extends GameTypes>({ origin }: Game<T>): string =>
  short(JSON.stringify([Object.entries(origin.settings).sort(), origin.layout]));

/** Whether the author has left the deal open. A game with one try has no other deal to offer. */
export function isDealOpen<T extends GameTypes>({ setup }: Context<T>): boolean {
  const has = (name: string): boolean => givenText(setup.authored[name]) !== null;
  return (
    ![...FIXING, 'deal', 'level'].some(has) && (setup.controls.has('new') || !has('time-limit'))
  );
}

/** The element's place among its kind, after a digest of its tag or, in release 3's links, after the tag's first letter. */
function namesOf(element: Element): string[] {
  const { localName, ownerDocument } = element;
  const place = Math.max(0, [...ownerDocument.querySelectorAll(localName)].indexOf(element));
  return [short(localName) + place, localName[0] + place];
}

/** A site may have added its own parameters after the challenge. */
function fieldsIn(fragment: string): string {
  const [, packed = '', plain] =
    /^#pastimes(?:-([\w-]+)|(?:=|%3d)([\w.-]+))/i.exec(fragment.slice(0, 400)) ?? [];
  try {
    return plain?.replace(/\.+$/, '') ?? atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return '';
  }
}

/** Empty where the game in hand cannot be dealt again. */
export function writeChallenge<T extends GameTypes>(context: Context<T>): string {
  const { session, setup, host } = context;
  const game = rearmost(session.phase).game!;
  if (!game.recipe || !isDealOpen(context)) return '';
  const [state, ...move] = game.recipe.split(' ');
  const { settings, level, seconds, assisted } = context.results.result;
  const usual = setup.plan({}, level ?? 1);
  const open = setup.open.map(([name]) => name);
  const rules = Object.entries(settings).map(([name, value]) =>
    open.includes(name) && value !== usual?.[name] ? value : null,
  );
  const fields = [
    namesOf(host)[0],
    state,
    move.join('_').replace(',', '-'),
    level,
    rules.join('_').replace(/_+$/, ''),
    Math.floor(seconds * 10),
    +assisted,
    digestOf(game),
  ].join('.');
  const packed = btoa(`${fields}.${short(fields)}`);
  return `#pastimes-${packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/**
 * What a fragment holds for this element: a challenge, `'broken'`, or `null` if it is for another. A
 * link that names no element of the page is the first game's to answer.
 */
export function readChallenge<T extends GameTypes>(
  { host, setup }: Context<T>,
  fragment: string,
): Invitation | 'broken' | null {
  // A heading's own anchor, such as `#pastimes-for-winter`, is no challenge.
  if (!fragment.startsWith('#pastimes') || /^#pastimes(-[a-z\d-]*)?$/.test(fragment)) return null;
  const fields = fieldsIn(fragment).split('.');
  const [name, state, move, level, rules, tenths, assisted, digest, check] = fields;
  const games = gamesIn(host.ownerDocument);
  const addressee = games.find((game) => namesOf(game).includes(name)) ?? games[0] ?? host;
  if (addressee !== host) return null;
  if (
    fields.length !== 9 ||
    !namesOf(host).includes(name) ||
    check !== short(fields.slice(0, -1).join('.'))
  )
    return 'broken';
  if (!/^\d{1,7}$/.test(tenths)) return 'broken';
  const values = rules.split('_');
  const chosen = Object.keys(setup.rules.settings).map((setting, index) => [
    setting,
    values[index],
  ]);
  return {
    state: parseInt(state, 36) >>> 0,
    move: move.replace('_', ' ').replace('-', ','),
    level: +level || null,
    choices: Object.fromEntries(chosen.filter(([, value]) => value)),
    seconds: +tenths / 10,
    assisted: assisted === '1',
    digest,
  };
}
