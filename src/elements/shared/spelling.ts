/** Whether one word turns into another by at most so many slips: a letter added, dropped, changed or swapped. */
function isWithin(slips: number, one: string, other: string): boolean {
  if (one === other) return true;
  if (one[0] === other[0]) return isWithin(slips, one.slice(1), other.slice(1));
  const tries = [
    [one.slice(1), other],
    [one, other.slice(1)],
    [one.slice(1), other.slice(1)],
    [one[1] + one[0] + one.slice(2), other],
  ];
  return slips > 0 && tries.some(([a, b]) => isWithin(slips - 1, a, b));
}

/** The attribute that a name is probably a slip for. HTML's own, and those of other tools, are none. */
export function meantBy(name: string, known: readonly string[]): string | undefined {
  if (known.includes(name) || name in HTMLElement.prototype || /^\W|[:.]/.test(name))
    return undefined;
  const isSlipFor = (slips: number) => (each: string) =>
    name.length > 2 && each.length > 6 * (slips - 1) && isWithin(slips, name, each);
  return known.find(isSlipFor(1)) ?? known.find(isSlipFor(2));
}
