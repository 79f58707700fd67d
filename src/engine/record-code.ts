// The lowest layer of the record format: numbers and text as letters and digits.
// A number is its quotient by 52 in decimal (left out if 0), then one letter for the remainder.

import { GameError } from './errors.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** The characters of layouts, moves and settings, which take one letter each. */
const COMMON = '0123456789 ,-./#ACDHJKQSTabcdefghijklmnopqrstuvwxyz=';

export function damaged(): GameError {
  return new GameError('record', 'The record is damaged or incomplete.');
}

export class CodeWriter {
  code = '';

  number(value: number): void {
    this.code += (Math.floor(value / 52) || '') + LETTERS[value % 52];
  }

  /** Empty text stands for `null`. */
  text(value: string | null): void {
    const characters = (value ?? '').split('');
    this.number(characters.length);
    for (const character of characters) {
      const place = COMMON.indexOf(character);
      this.number(place < 0 ? COMMON.length + character.charCodeAt(0) : place);
    }
  }
}

export class CodeReader {
  readonly #code: string;
  readonly #token = /(\d{0,15})([a-z])/iy;

  constructor(code: string) {
    this.#code = code;
  }

  get done(): boolean {
    return this.#token.lastIndex === this.#code.length;
  }

  number(greatest = Number.MAX_SAFE_INTEGER): number {
    const match = this.#token.exec(this.#code);
    const value = match ? Number(match[1]) * 52 + LETTERS.indexOf(match[2]) : Infinity;
    if (value > greatest) throw damaged();
    return value;
  }

  text(longest?: number): string | null {
    let text = '';
    for (let left = this.number(longest); left > 0; left--) {
      const value = this.number(COMMON.length + 0xffff);
      text += COMMON[value] ?? String.fromCharCode(value - COMMON.length);
    }
    return text || null;
  }
}
