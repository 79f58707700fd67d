// Klondike written a second time, on strings and with no cleverness, to hold the engine against.

const cardName = (card) => 'A23456789TJQK'[Math.floor(card / 4) % 13] + 'CDSH'[card % 4];
const rank = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;
const isRed = (card) => 'DH'.includes(card[1]);

/** The same table with names for cards. */
export function naiveTable({ piles, settings, redealt }) {
  const named = Object.entries(piles).map(([name, { down, up }]) => [
    name,
    { down: down.map(cardName), up: up.map(cardName) },
  ]);
  const redeals = settings.redeals === 'unlimited' ? Infinity : settings.redeals - redealt;
  return { piles: Object.fromEntries(named), redeals, draw: settings.draw, flip: settings.flip };
}

const turnedUp = ({ down }) => ({ down: down.slice(0, -1), up: down.slice(-1) });

function fits(run, name, { down, up }) {
  const [card] = run;
  const top = up.at(-1);
  if (name[0] === 'f') {
    if (run.length > 1) return false;
    return top ? top[1] === card[1] && rank(card) === rank(top) + 1 : rank(card) === 1;
  }
  if (name[0] !== 't') return false;
  if (top) return isRed(top) !== isRed(card) && rank(top) === rank(card) + 1;
  return down.length === 0 && rank(card) === 13;
}

/** Every legal move as text, each with the table that it leads to. */
export function* naiveMoves(table) {
  const { piles } = table;
  const changed = (some, rest) => ({ ...table, piles: { ...piles, ...some }, ...rest });
  for (const [from, { down, up }] of Object.entries(piles)) {
    if (from[0] === 't' && down.length && !up.length) {
      yield [`flip ${from}`, changed({ [from]: turnedUp({ down }) })];
    }
    for (let count = 1; count <= Math.min(up.length, from[0] === 't' ? 13 : 1); count++) {
      const run = up.slice(-count);
      let left = { down, up: up.slice(0, -count) };
      if (table.flip === 'auto' && !left.up.length) left = turnedUp(left);
      for (const to in piles) {
        if (to === from || from[0] + to[0] === 'ff' || !fits(run, to, piles[to])) continue;
        const grown = { down: piles[to].down, up: [...piles[to].up, ...run] };
        yield [`${from}-${to}`, changed({ [from]: left, [to]: grown })];
      }
    }
  }
  const stock = [...piles.stock.down];
  const waste = [...piles.w.up];
  let { redeals } = table;
  if (stock.length) {
    for (let left = table.draw; left && stock.length; left--) waste.push(stock.pop());
  } else if (waste.length && redeals-- > 0) {
    while (waste.length) stock.push(waste.pop());
  } else return;
  const drawn = { stock: { down: stock, up: [] }, w: { down: [], up: waste } };
  yield ['draw', changed(drawn, { redeals })];
}

/** Tries every move from every table; `null` if there are more than `most` tables. */
export function naiveVerdict(start, most) {
  const seen = new Set();
  const waiting = [naiveTable(start)];
  while (waiting.length) {
    if (seen.size > most) return null;
    const table = waiting.pop();
    const inPlay = Object.entries(table.piles).filter(([name]) => name[0] !== 'f');
    if (inPlay.every(([, { down, up }]) => !down.length && !up.length)) return true;
    // The cards in play tell what the foundations hold.
    const key =
      inPlay.map(([name, { down, up }]) => `${name[0]}${down}|${up}`).sort() + table.redeals;
    if (seen.has(key)) continue;
    seen.add(key);
    const promise = ([move]) => move.includes('-f') - /^f\d/.test(move);
    const moves = [...naiveMoves(table)].sort((a, b) => promise(a) - promise(b));
    waiting.push(...moves.map(([, next]) => next));
  }
  return false;
}
