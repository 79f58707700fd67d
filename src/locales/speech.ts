// Turns tables of messages into a reader's words, by the rules of the page's language.

import type { Message, Messages, Wording } from './wording.js';

export const directionOf = (tag: string): 'ltr' | 'rtl' =>
  /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(-|$)/.test(tag) ? 'rtl' : 'ltr';

/** A language as one element speaks it. */
export interface Speech {
  /** The page's own tag, or `en` where there are no words for it. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  readonly wording: Wording;
  /** Writes a number, or the digits and the point within a text such as `01:30.25`. */
  figure(value: number | string): string;
}

/** The first use of `Intl` takes longer than a frame on a slow phone, and English can do without. */
const isEnglish = (tag: string): boolean => /^en(-|$)/.test(tag);
/** Other regions' English may group digits otherwise, as India's does. */
const GROUPS_BY_COMMAS = /^en(-us|-gb)?$/;

/** `tables` are tried in order before the English. A key that none has stands for itself. */
export function speechOf(tag: string, tables: readonly Messages[]): Speech {
  let plurals: Intl.PluralRules | undefined;
  let numbers: Intl.NumberFormat | undefined;

  function figure(value: number | string): string {
    if (isEnglish(tag) && !(Math.abs(+value) >= 10_000)) return String(value);
    if (typeof value === 'string') {
      return value.replace(/[\d.]/g, (sign) => (sign === '.' ? figure(0.5)[1] : figure(+sign)));
    }
    if (Number.isSafeInteger(value) && GROUPS_BY_COMMAS.test(tag)) {
      return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
    }
    return (numbers ??= new Intl.NumberFormat(tag, { useGrouping: 'min2' })).format(value);
  }

  function formOf(message: Message, count: number, isInEnglish: boolean): string {
    if (typeof message !== 'object') return String(message);
    const form = isInEnglish
      ? Math.abs(count) === 1
        ? 'one'
        : 'other'
      : (plurals ??= new Intl.PluralRules(tag)).select(count);
    return String(message[form] ?? message.other);
  }

  const wording: Wording =
    (english) =>
    (key, values = {}) => {
      const own = tables.find((table) => table[key] != null)?.[key];
      const text = formOf(own ?? english[key] ?? key, +values.count, !own || isEnglish(tag));
      return text.replace(/\{(\w+)\}/g, (whole, name) => {
        const value = values[name] ?? whole;
        return typeof value === 'number' ? figure(value) : value;
      });
    };

  return { tag, direction: directionOf(tag), wording, figure };
}
