// Frozen: every seed's game and every record's checksum rest on these numbers.

/** Spreads each bit of a 32-bit word over all the others. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return (word ^ (word >>> 15)) >>> 0;
}

/** A 32-bit digest of text: the state that a seed starts the generator in. */
export function hash(text: string): number {
  let digest = text.length;
  for (let i = 0; i < text.length; i++) digest = scramble(digest + 0x9e3779b9 + text.charCodeAt(i));
  return digest;
}

/** A seeded generator, alike in every browser. `state` is all of it, so a position can hold it. */
export class Random {
  constructor(public state: number) {}

  /** A whole number from 0 up to, but without, `bound` (2²¹ at most, to keep the product exact). */
  below(bound: number): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return Math.floor((scramble(this.state) * bound) / 0x100000000);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}
