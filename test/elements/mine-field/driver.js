// Each function stands alone, so that it can be sent into a page as source text.

/** The click that makes a move. A board that scrolls is scrolled to the cell first. */
export function gestureFor(element, move) {
  const [action, row, column] = move.split(/[ ,]+/);
  const cell = element.shadowRoot.querySelector(`[data-row="${row}"][data-column="${column}"]`);
  cell.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = cell.getBoundingClientRect();
  const click = [x + width / 2, y + height / 2];
  return action === 'flag' || action === 'mark' ? { click, button: 'right' } : { click };
}

/** `null` if the board shows `element.state`; otherwise the first difference. */
export function disagreement(element) {
  const { state } = element;
  const cells = element.shadowRoot.querySelectorAll('[part~="cell"]');
  const symbols = state?.view.join('') ?? '';
  if (cells.length !== symbols.length) return `${cells.length} cells show ${symbols.length}.`;

  const TOKENS = { '#': 'covered', F: 'covered flag', '?': 'covered mark', '*': 'mine' };
  const PASSING =
    /^(pressed|odds|hinted|clue|deduced|circled|boxed|lettered|cleared|supposed|ringed|labelled)$/;
  for (const [place, cell] of cells.entries()) {
    const symbol = symbols[place];
    const row = Math.floor(place / state.view[0].length) + 1;
    const column = (place % state.view[0].length) + 1;
    const isIn = (list) => list.some((each) => each.row === row && each.column === column);
    // A hint draws its own letters and pictures on covered cells.
    const isDrawnOn = ['hinted', 'deduced', 'cleared', 'lettered'].some((token) =>
      cell.part.contains(token),
    );
    const expected = [
      `${row},${column} cell row-${row} column-${column}`,
      TOKENS[symbol] ?? `open count-${symbol}`,
      isIn(state.exploded) && 'exploded',
      isIn(state.wrongFlags) && 'wrong',
      !isDrawnOn && /[F*]/.test(symbol) && 'picture',
      !isDrawnOn && /[1-8?]/.test(symbol) && symbol,
    ];
    const drawn = [
      `${cell.dataset.row},${cell.dataset.column}`,
      ...[...cell.part].filter((token) => !PASSING.test(token)),
      !isDrawnOn && cell.querySelector('svg') && 'picture',
      !isDrawnOn && !(symbol === '#' && cell.part.contains('odds')) && cell.textContent,
    ];
    const [wanted, found] = [expected, drawn].map((words) => words.filter(Boolean).join(' '));
    if (wanted !== found) return `A cell shows "${found}" in place of "${wanted}".`;
  }
  return null;
}
