// Slow and plain second opinions, which share no code with the engine. A place is `row * columns +
// column`, counted from 0.

function neighboursOf(rows, place) {
  const columns = rows[0].length;
  const [row, column] = [Math.floor(place / columns), place % columns];
  const places = [];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, rows.length - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, columns - 1); x++) {
      if (y !== row || x !== column) places.push(y * columns + x);
    }
  }
  return places;
}

/** For each place of a layout, `*` or the number of mines around it. */
export function solution(layout) {
  const rows = layout.split('/');
  const isMine = [...rows.join('')].map((symbol) => 'xF'.includes(symbol));
  return isMine.map((mine, place) =>
    mine ? '*' : neighboursOf(rows, place).filter((each) => isMine[each]).length,
  );
}

/** The places that a click opens on a covered board. */
export function opening(layout, place) {
  const counts = solution(layout);
  const open = new Set([place]);
  for (const each of open) {
    if (counts[each] === 0) neighboursOf(layout.split('/'), each).forEach((next) => open.add(next));
  }
  return open;
}

/** Whether bounds on the mines in sets of cells lead from a layout's open cells to a win. */
export function winsByLogic(layout) {
  const rows = layout.split('/');
  const counts = solution(layout);
  const around = counts.map((_, place) => neighboursOf(rows, place));
  const known = [...rows.join('')].map((symbol) => (symbol === 'o' ? 'safe' : null));
  const pending = new Set(known.keys());

  const learn = (places, fact) => {
    for (const place of places) {
      known[place] = fact;
      for (const each of [place, ...around[place]]) pending.add(each);
    }
  };
  const constraint = (clue) => ({
    cells: around[clue].filter((place) => !known[place]),
    mines: counts[clue] - around[clue].filter((place) => known[place] === 'mine').length,
  });
  const narrow = (one, other) => {
    const own = one.cells.filter((place) => !other.cells.includes(place));
    const shared = one.cells.length - own.length;
    const sharedAtLeast = Math.max(0, other.mines - (other.cells.length - shared));
    if (one.mines === sharedAtLeast) learn(own, 'safe');
    if (one.mines - Math.min(shared, other.mines) === own.length) learn(own, 'mine');
  };
  for (const clue of pending) {
    pending.delete(clue);
    if (known[clue] !== 'safe') continue;
    const one = constraint(clue);
    narrow(one, { cells: [], mines: 0 });
    for (const other of new Set(one.cells.flatMap((place) => around[place]))) {
      if (known[other] !== 'safe') continue;
      narrow(constraint(clue), constraint(other));
      narrow(constraint(other), constraint(clue));
    }
  }
  const left = counts.filter((_, place) => !known[place]);
  return left.every((count) => count === '*') || !left.includes('*');
}

/** Each set of mines on `cells` that fits the numbers at `clues`, which must touch no others. */
export function arrangements(view, clues, cells) {
  const symbols = view.join('');
  const limits = clues.map((clue) => ({ count: +symbols[clue], around: neighboursOf(view, clue) }));
  const fits = (mines, undecided) =>
    limits.every(({ count, around }) => {
      const laid = around.filter((place) => mines.includes(place)).length;
      return laid <= count && laid + around.filter((at) => undecided.includes(at)).length >= count;
    });
  const grow = (mines, undecided) => {
    if (!fits(mines, undecided)) return [];
    if (!undecided.length) return [mines];
    const [next, ...rest] = undecided;
    return [...grow(mines, rest), ...grow([...mines, next], rest)];
  };
  return grow([], cells);
}

/** The covered places of a view that touch any of the clues. */
export function coveredAround(view, clues) {
  const symbols = view.join('');
  const places = new Set(clues.flatMap((clue) => neighboursOf(view, clue)));
  return [...places].filter((place) => !/\d/.test(symbols[place]));
}

/** The chance of a mine at each place, from a list of every board that fits; `null` if none does. */
export function chancesByListing(view, mines) {
  const symbols = [...view.join('')];
  const places = (open) => [...symbols.keys()].filter((at) => /\d/.test(symbols[at]) === open);
  const boards = arrangements(view, places(true), places(false)).filter(
    (board) => board.length === mines,
  );
  if (!boards.length) return null;
  return symbols.map((symbol, place) =>
    /\d/.test(symbol) ? null : boards.filter((each) => each.includes(place)).length / boards.length,
  );
}
