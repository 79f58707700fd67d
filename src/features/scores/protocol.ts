// The two requests that a server of scores answers. docs/scores.md describes them.

import { settingError } from '../../engine/settings.js';
import { givenText } from '../../engine/text.js';

const PATIENCE_MS = 15_000;

export interface Time {
  readonly seconds: number;
  readonly assisted: boolean;
}

export interface Entry extends Time {
  readonly game: string;
  readonly deal: string;
  readonly name: string;
  /** A random key, by which the server knows this reader's row again. */
  readonly reader: string;
  readonly record: string;
  /** Release 3 sent no key, so its rows are known by their record and this name. */
  readonly formerName?: string;
}

/** The author's text, and the last day if there is one. */
export interface Contest {
  readonly consent: string;
  readonly closes: string | null;
}

export interface Receipt {
  /** `null` while the entry waits for an editor. */
  readonly place: number | null;
  readonly total: number;
  /** How many entries stand below the reader's, which leaves out those that share its place. */
  readonly beaten: number;
  readonly inDraw: boolean;
}

export interface Refusal {
  readonly message: string;
  readonly canRetry?: boolean;
}

export interface Row extends Time {
  readonly name: string;
  readonly place: number;
}

export interface Page {
  readonly entries: readonly Row[];
  /** That of the time that the request named. */
  readonly place?: number;
}

export function readAddress(given: unknown): string | null {
  const text = givenText(given);
  if (!text) return null;
  // A bare word such as "on" is meant as a switch, and would be taken for a file beside the page.
  if (/^(?!https?:)[a-z]+(:|$)/i.test(text))
    throw settingError('scores', given, 'the address of a server, such as /scores');
  return text;
}

/** Rejects if the server cannot be reached, has failed, or does not speak the protocol. */
export async function sendEntry(
  address: string,
  entry: Entry & Partial<Contest> & { email?: string },
): Promise<Receipt | Refusal> {
  const answer = await fetch(address, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(entry),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { place, total, beaten, inDraw, message, canRetry } = await answer.json();
  if (answer.status === 201) return { place, total, beaten, inDraw };
  if (answer.status >= 500 || typeof message !== 'string') throw new Error(answer.statusText);
  return { message, canRetry };
}

export async function fetchPage(address: string, query: Record<string, unknown>): Promise<Page> {
  const url = new URL(address, document.baseURI);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  const answer = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });
  const page: Page = await answer.json();
  if (!answer.ok || page.entries.some(({ seconds }) => !(seconds >= 0)))
    throw new Error('The server gave no leaderboard.');
  return page;
}
