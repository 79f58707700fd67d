// The lowest layer of the record format: numbers and text as letters and digits.
// A number is its quotient by 52 in decimal (left out if 0), then one letter for the remainder.

export const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** The characters of layouts, moves and settings, which take one letter each. */
export const COMMON = '0123456789 ,-./#ACDHJKQSTabcdefghijklmnopqrstuvwxyz=';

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
