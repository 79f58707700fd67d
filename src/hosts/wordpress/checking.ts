// What the admin pages share. PHP has no engine, so an editor's browser plays the records.

import { html, render, type TemplateResult } from 'lit';
import { GameError } from '../../engine/errors.js';
import type { Result } from '../../engine/result.js';
import type { Attributes } from '../../engine/settings.js';
import { verify } from '../../engine/verify.js';
import { wp, type Settings } from './wordpress.js';

declare const pastimesAdmin: { readonly messages: Settings };

export const text = (key: string, values: Record<string, number> = {}): string =>
  pastimesAdmin.messages[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** The result, if the record wins the `expected` game, or without one any game. */
export async function winOf(record: string, expected?: Attributes): Promise<Result | undefined> {
  try {
    const result = await verify(record, expected);
    return result.status === 'won' ? result : undefined;
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

/** Takes the entries that have failed off their boards, and gives some that nobody has checked. */
export const reportChecks = (
  passed: string[],
  failed: string[],
): Promise<{ id: string; record: string }[]> =>
  wp.apiFetch({ path: '/pastimes/v1/checks', method: 'POST', data: { passed, failed } });

export const notice = (kind: string, content: unknown): TemplateResult =>
  html`<div class="notice notice-${kind} inline" role="status"><p>${content}</p></div>`;

export const progress = (checked: number): TemplateResult =>
  html`<p>${text('contest.checking')} ${checked}</p>`;

export const showingFaultsIn =
  (place: HTMLElement) =>
  ({ message }: Error): void =>
    void render(notice('error', message), place);
