// Writes other programs' formats from their descriptions, with no code in common with the readers.

import { createHash } from 'node:crypto';
import fc from 'fast-check';

/** A board as rows of `x` and `.`, with a mine in the last corner and none near the first. */
export const boards = (widest = 12) =>
  fc
    .tuple(fc.integer({ min: 4, max: widest }), fc.integer({ min: 4, max: widest }))
    .chain(([width, height]) => {
      const row = fc.array(fc.constantFrom(...'x...'), { minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height });
    })
    .map((rows) => {
      for (const row of rows.slice(0, 2)) row.fill('.', 0, 2);
      // The last safe cell is walled in, so that no first click wins.
      rows.at(-2).splice(-2, 2, 'x', 'x');
      rows.at(-1).splice(-2, 2, 'x', '.');
      return rows.map((row) => row.join(''));
    });

const bitsOf = (rows) => rows.join('').replaceAll('x', '1').replaceAll('.', '0');
const inGroups = (bits, size) =>
  bits.match(new RegExp(`.{1,${size}}`, 'g')).map((group) => parseInt(group.padEnd(size, '0'), 2));

export function boardLink(rows, size) {
  const sides = [rows[0].length, rows.length].map(String);
  const digits = Math.max(...sides.map(({ length }) => length));
  size ??= sides.map((side) => side.padStart(digits, '0')).join('');
  const bitmap = inGroups(bitsOf(rows), 5).map((value) => value.toString(32));
  return `https://example.org/#/board?b=${size}&m=${bitmap.join('')}`;
}

/** Its first click is at the top left, unless `click` says otherwise. */
export function tathamId(rows, { click = '0,0', isMasked = true } = {}) {
  const bits = bitsOf(rows);
  const bytes = Buffer.from(inGroups(bits, 8));
  const halves = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  for (const [half, other] of isMasked ? [halves, [...halves].reverse()] : []) {
    for (let place = 0; place < half.length; place++) {
      const digest = createHash('sha1')
        .update(other)
        .update(`${Math.floor(place / 20)}`)
        .digest();
      half[place] ^= digest[place % 20];
    }
    if (bits.length % 8) bytes[bytes.length - 1] &= 0xff00 >> (bits.length % 8);
  }
  const hex = bytes.toString('hex').slice(0, Math.ceil(bits.length / 4));
  return `${rows[0].length}x${rows.length}:${click},${isMasked ? 'm' : 'u'}${hex}`;
}

export function mbf(rows) {
  const mines = rows.flatMap((row, above) =>
    [...row].flatMap((cell, left) => (cell === 'x' ? [left, above] : [])),
  );
  const count = mines.length / 2;
  return Uint8Array.from([rows[0].length, rows.length, count >> 8, count & 255, ...mines]);
}

/** Mouse events from text such as `lc 1,2 0; lr 1,2 250`: a kind, a cell and milliseconds. */
export const eventsOf = (script) =>
  script.split('; ').map((event) => {
    const [kind, row, column, at = 0] = event.split(/[ ,]/);
    return { kind, x: column * 16 - 8, y: row * 16 - 8, at: +at };
  });

const AVF_KINDS = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };

export function avf(rows, events, { hasMarks = false, level = 6 } = {}) {
  const mines = rows.flatMap((row, above) =>
    [...row].flatMap((cell, left) => (cell === 'x' ? [above + 1, left + 1] : [])),
  );
  const count = mines.length / 2;
  const size = level === 6 ? [rows[0].length - 1, rows.length - 1, count >> 8, count & 255] : [];
  const eventBytes = ({ kind, x, y, at }) => {
    const seconds = Math.floor(at / 1000) + 1;
    const hundredths = (at % 1000) / 10;
    return [AVF_KINDS[kind], x >> 8, seconds, x, hundredths, y >> 8, seconds >> 8, y];
  };
  return Uint8Array.from([
    ...[52, 9, 9, 9, 9, level, ...size, ...mines],
    ...Buffer.from('[?stray'),
    ...[hasMarks ? 17 : 127, 56],
    ...Buffer.from('[3|1.1.2020|HS|B1T1.00]'),
    ...[12, 12, 4],
    ...[{ kind: 'mv', x: 0, y: 0, at: 0 }, ...events].flatMap(eventBytes),
    ...Array(8).fill(0),
  ]);
}

export function rawVf(rows, events, { hasMarks = false, header = [] } = {}) {
  return [
    'RawVF_Version: Rev5',
    `Width: ${rows[0].length}`,
    `Height: ${rows.length}`,
    `Mines: ${rows.join('').split('x').length - 1}`,
    `Marks: ${hasMarks ? 'On' : 'Off'}`,
    ...header,
    'Board:',
    ...rows.map((row) => row.replaceAll('x', '*').replaceAll('.', '0')),
    'Events:',
    ...events.map(({ kind, x, y, at }) => `${(at / 1000).toFixed(3)} ${kind} (${x} ${y})`),
  ].join('\n');
}

export const DECK = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
export const deals = fc.shuffledSubarray(DECK, { minLength: 52 });

/** A deal is in the order of a layout: column by column, and then the stock. */
const columnsOf = (deal) =>
  [0, 1, 3, 6, 10, 15, 21].map((start, before) => deal.slice(start, start + before + 1));

export function pySol(deal) {
  const column = (cards) => [...cards.slice(0, -1).map((card) => `<${card}>`), cards.at(-1)];
  const lines = [['Talon:', ...deal.slice(28)], ...columnsOf(deal).map(column)];
  return lines.map((words) => words.join(' ')).join('\n');
}

export function shootMe(deal) {
  const columns = columnsOf(deal);
  const tableau = columns.flatMap((_, row) => columns.slice(row).map((cards) => cards[row]));
  return [...tableau, ...deal.slice(28)]
    .map((card) => DECK.indexOf(card))
    .map((place) => `${(place >> 2) + 1}${(place % 4) + 1}`.padStart(3, '0'))
    .join('');
}
