// Attributes that go by move, as in `0: The start | 3: Now the 1-2-1`.

/** A bar or a line end parts two entries only where a number and a colon follow, so an entry may hold either. */
const AFTER_BAR = /(?:^|[|｜\n]|<br ?\/?>)[^\S\n]*(\d+)[^\S\n]*[:：]/;
/** Where there is no bar, a comma or a semicolon does the same. A time such as 1:30 has no space. */
const AFTER_COMMA = /(?:^|[,;，；]\s+|[;，；])(\d+)[^\S\n]*(?::(?!\d\d\b)|：)/;

/** Gives each entry with its number of moves, and any words that stand before the first. */
export function splitByMove(text: string): {
  before: string;
  entries: [move: number, text: string][];
} {
  const plain = text
    .trim()
    .replace(/[０-９]{1,5}(?= ?[:：])/g, (digits) => digits.normalize('NFKC'));
  const byBars = plain.split(AFTER_BAR);
  const hasNoBar = byBars.length === 3 && !byBars[0] && !plain.endsWith('|');
  const [before, ...parts] = hasNoBar ? plain.split(AFTER_COMMA) : byBars;
  return {
    before: before.trim(),
    entries: parts.flatMap((move, place) =>
      place % 2 ? [] : [[+move, parts[place + 1].trim().replace(/ ?\|+$/, '')] as [number, string]],
    ),
  };
}
