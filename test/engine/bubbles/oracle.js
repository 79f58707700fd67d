// The rules once more, by plain distances and small steps. Nothing here comes from the engine.

const ROW = Math.sqrt(3) / 2;

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const touch = (a, b) => Math.abs(distance(a, b) - 1) < 1e-9;
export const nameOf = ({ row, column }) => `${row},${column}`;

/** The cells of a snapshot and of one more row, with their centres. A free one has no colour, and a special one its sign. */
export function gridOf({ rows, ceiling }) {
  const width = Math.max(rows[0].length, rows[1].length);
  return [...rows, '.'.repeat(rows.at(-2).length)].flatMap((text, row) =>
    [...text].map((sign, column) => ({
      row: row + 1,
      column: column + 1,
      x: column + (text.length === width ? 0.5 : 1),
      y: 0.5 + (row + ceiling) * ROW,
      color: sign === '.' ? null : /\d/.test(sign) ? +sign : sign,
    })),
  );
}

export const bubblesOf = (snapshot) => gridOf(snapshot).filter(({ color }) => color !== null);

/** Those of the cells that a chain of touching ones joins to the first ones. */
export function flood(cells, first) {
  const more = cells.filter((cell) => !first.includes(cell) && first.some((at) => touch(at, cell)));
  return more.length ? flood(cells, [...first, ...more]) : first;
}

export function floating(cells) {
  const held = flood(
    cells,
    cells.filter(({ row }) => row === 1),
  );
  return cells.filter((cell) => !held.includes(cell));
}

/** Flies a shot in small steps, and gives the point where it stops. */
export function fly(snapshot, { columns, rows }, degrees) {
  const STEP = 0.002;
  const filled = bubblesOf(snapshot);
  const top = 0.5 + snapshot.ceiling * ROW;
  const at = { x: columns / 2, y: 0.5 + (rows + 1) * ROW };
  let right = Math.sin((degrees * Math.PI) / 180);
  const up = Math.cos((degrees * Math.PI) / 180);
  for (;;) {
    const clearance = Math.min(at.y - top, ...filled.map((cell) => distance(cell, at) - 0.8));
    if (clearance <= 0) return at;
    const stride = Math.min(0.5, Math.max(STEP, clearance));
    at.x += right * stride;
    at.y -= up * stride;
    const wall = Math.max(0.5, Math.min(columns - 0.5, at.x));
    if (wall !== at.x) [at.x, right] = [2 * wall - at.x, -right];
  }
}

/** The nearest free cell that is attached; of equals, the upper, then the left. */
export function snap(snapshot, point) {
  const filled = bubblesOf(snapshot);
  return gridOf(snapshot)
    .filter(({ color }) => color === null)
    .filter((cell) => cell.row === 1 || filled.some((other) => touch(cell, other)))
    .reduce((best, cell) => (distance(cell, point) < distance(best, point) - 1e-12 ? cell : best));
}

/** What leaves the board when a bubble comes to rest, as docs/bubble-grid.md words the rules. */
export function aftermath(before, shot, { match, mode }) {
  const all = [...before, shot];
  const only = (...colors) => before.filter(({ color }) => colors.includes(color));
  const group = flood(only(shot.color, '?'), [shot]);
  const bombs = flood(only('@'), [shot]).slice(1);
  const burst = all.filter(
    (cell) =>
      (group.length >= match && group.includes(cell)) ||
      bombs.some((bomb) => distance(bomb, cell) < 1.1),
  );
  const rest = all.filter((cell) => !burst.includes(cell));
  const isClear = rest.every(({ color }) => color === '=');
  return { burst, bombs, dropped: isClear ? rest : mode === 'place' ? [] : floating(rest) };
}
