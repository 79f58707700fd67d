// Text as people type it, and as blogging software rewrites it.

import { GameError } from './errors.js';

/** Drops the spaces and quotation marks that surround a value. */
export function unwrap(value: unknown): string {
  const text = String(value);
  const isWrapping = (character: string): boolean => /[\s"'‘’“”„″′«»]/.test(character);
  let start = 0;
  let end = text.length;
  while (start < end && isWrapping(text[start])) start++;
  while (start < end && isWrapping(text[end - 1])) end--;
  return text.slice(start, end);
}

/** A value as text, or `null` where there is none: left out, blank, or unset by a framework. */
export function givenText(value: unknown): string | null {
  return value == null ? null : unwrap(value) || null;
}

/** A keyword or a move in its plain form: lower case, half-width, single spaces, ASCII dashes. */
export function plainWords(value: unknown): string {
  return unwrap(value)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‐-—−]/g, '-')
    .replace(/\s+/g, ' ');
}

/**
 * HTML does not take curly quotes for quotes, so a value between them ends at its first space.
 * What is left may well be valid, and must not be read as if it were the whole.
 */
export function checkUncut(name: string, value: unknown): void {
  if (typeof value !== 'string' || !/^[“”„″][^\s“”″]*$/.test(value)) return;
  const message = `${name}=${value.slice(0, 40)} is cut off at a space. Put it in straight quotes, not curly ones.`;
  throw new GameError('setting', message, name);
}

/** Drops what no editor shows. That takes in NUL, so that UTF-16 without a mark still reads. */
export const visibleText = (text: string): string => text.replace(/[\0\p{Cf}]/gu, '');

/** Whether more than one character in twenty is a control character. A single one is a slip. */
export const isBinary = (text: string): boolean =>
  text.replace(/[\P{Cc}\s\0]/gu, '').length > 1 + text.length / 20;
