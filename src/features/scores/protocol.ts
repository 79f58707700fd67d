// The two requests that a server of scores answers. docs/scores.md describes them.

import { settingError } from '../../engine/settings.js';
import { givenText } from '../../engine/text.js';

export const MAX_NAME = 40;
const PATIENCE_MS = 15_000;

export interface Entry {
  readonly game: string;
  readonly deal: string;
  readonly name: string;
  readonly seconds: number;
  readonly assisted: boolean;
  readonly record: string;
}

/** Nothing in it is trusted. */
export interface Page {
  readonly entries: readonly { readonly name?: unknown; readonly record?: unknown }[];
  readonly more?: boolean;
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

/** Resolves the server's reason if it refuses, and rejects if it cannot be reached. */
export async function sendEntry(
  address: string,
  entry: Entry & { email?: string },
): Promise<string | null> {
  const answer = await fetch(address, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(entry),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  // A second try finds the entry there, if only the answer to the first was lost.
  if (answer.status === 201 || answer.status === 409) return null;
  const { message } = await answer.json();
  if (answer.status >= 500 || typeof message !== 'string') throw new Error(answer.statusText);
  return message;
}

export async function fetchPage(address: string, query: Record<string, unknown>): Promise<Page> {
  const url = new URL(address, document.baseURI);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  const answer = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!answer.ok) throw new Error(answer.statusText);
  return answer.json();
}
