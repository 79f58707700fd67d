// What a release promises to keep, as functions of the engine. Each runs in Node and, as text, in
// a browser, so it uses nothing from outside itself.

/** Deals each game, plays a fixed walk through its legal moves, and gives where that led. */
async function playPinned(engine, pinned) {
  const rules = [engine.mines, engine.klondike, engine.bubbles];
  // A fixture that names no release pins the week as release 3 had it.
  const release3Weeks = {
    'mine-field': `
      mon: difficulty=beginner logic=easy
      tue: difficulty=beginner logic=medium
      wed: rows=12 columns=12 mines=22 logic=medium
      thu: difficulty=intermediate logic=medium
      fri: difficulty=intermediate logic=hard
      sat: difficulty=intermediate mines=54 logic=hard
      sun: difficulty=intermediate logic=easy`,
    'bubble-grid': `
      mon-sun: mode=arcade
      mon: colors=3 pressure=8
      tue: colors=4 pressure=8
      wed sun: colors=4 pressure=6
      thu: colors=5 pressure=5
      fri: colors=6 pressure=4
      sat: colors=7 pressure=3`,
  };
  const played = [];
  for (const { attributes, release } of pinned) {
    const schedule = !release && attributes.schedule === 'week' && release3Weeks[attributes.game];
    const game = await engine.createGame(
      rules.find(({ name }) => name === attributes.game),
      schedule ? { ...attributes, schedule } : attributes,
    );
    for (let step = 1; step <= 25 && game.legalMoves().length; step++) {
      const moves = game.legalMoves().sort();
      await game.play(moves[(step * 7919) % moves.length], { at: step * 1000 });
    }
    played.push({
      attributes,
      ...(release && { release }),
      layout: game.startLayout,
      state: game.state,
      score: game.score,
    });
  }
  return played;
}

/** Opens each record, and gives all that it holds: the result, the state, and the redo tail's end. */
async function openRecords(engine, fixtures) {
  const opened = [];
  // A later release may add to a result and to its settings. What a fixture names must stay.
  const cut = (values, pinned) =>
    Object.fromEntries(Object.keys(pinned).map((name) => [name, values[name]]));
  for (const { record, result: pinned } of fixtures) {
    const game = await engine.loadGame(record);
    const { state } = game;
    const settings = cut(game.result.settings, pinned.settings);
    const result = { ...cut(game.result, pinned), settings };
    while (game.redo());
    opened.push({ record, result, state, redone: game.state });
  }
  return opened;
}

/** What is checked, by which function, and against which file of test/engine/data. */
export const PINNED = [
  ["deals release 1's seeds and levels", playPinned, 'seeds'],
  ["deals release 2's seeds, grades and deal codes", playPinned, 'seeds-2'],
  ["deals release 3's graded minefields and its week", playPinned, 'seeds-3'],
  ["deals release 4's week", playPinned, 'seeds-4'],
  ["opens release 1's records", openRecords, 'records-1'],
  ["opens release 2's records", openRecords, 'records-2'],
  ["opens release 3's records", openRecords, 'records-3'],
  ["opens release 4's records", openRecords, 'records-4'],
];
