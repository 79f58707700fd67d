// Each function stands alone, so that it can be sent to a page as text.

/** The click that makes a move, in viewport pixels. */
export function gestureFor(element, move) {
  const boxOf = (selector) => element.shadowRoot.querySelector(selector).getBoundingClientRect();
  const centerOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const [kind, first, second] = move.split(/[ ,]/);
  if (kind === 'swap') return { click: centerOf(boxOf('[part~=launcher]')).map(Math.round) };
  if (kind === 'place') {
    const cell = boxOf(`[data-row="${first}"][data-column="${second}"]`);
    return { click: centerOf(cell).map(Math.round) };
  }

  // Drivers click on whole pixels, so of those along the aim line take the truest.
  const [field, board] = [boxOf('.field'), boxOf('[part~=board]')];
  const swappers = ['[part~=launcher]', '.waiting', '.waiting b'].map(boxOf);
  const holds = (box, x, y, margin) =>
    x > box.left - margin &&
    x < box.right + margin &&
    y > box.top - margin &&
    y < box.bottom + margin;
  const [fromX, fromY] = [field.x + field.width / 2, field.bottom];
  const angle = (first * Math.PI) / 180;
  let best = { error: Infinity };
  for (let reach = 0; reach < board.width + board.height; reach++) {
    const x = Math.round(fromX + reach * Math.sin(angle));
    const y = Math.round(fromY - reach * Math.cos(angle));
    const isFree = holds(board, x, y, -2) && !swappers.some((box) => holds(box, x, y, 2));
    const isInView = x >= 0 && y >= 0 && x < innerWidth && y < innerHeight;
    const error = Math.abs(Math.atan2(x - fromX, fromY - y) - angle) + (isInView ? 0 : 1);
    if (isFree && error < best.error) best = { error, click: [x, y] };
  }
  return { click: best.click };
}

/** `null` if the drawn board agrees with `element.state`; otherwise what is wrong. */
export function disagreement(element) {
  const { state, shadowRoot } = element;
  const field = shadowRoot.querySelector('.field');
  if (!state || !field) return !state === !field ? null : 'Only one of game and board exists.';
  const colorIn = (parent, selector) => {
    const kind = parent.querySelector(selector)?.part[1].replace('color-', '') ?? '.';
    return { stone: '=', bomb: '@', rainbow: '?' }[kind] ?? kind;
  };

  const box = field.getBoundingClientRect();
  const { columns } = element.settings;
  const diameter = box.width / columns;
  const drawn = [];
  for (const cell of field.querySelectorAll('[part~=cell]')) {
    const [row, column] = [cell.dataset.row - 1, cell.dataset.column - 1];
    drawn[row] = (drawn[row] ?? '') + colorIn(cell, '[part~=bubble]');
    const { x, y } = cell.getBoundingClientRect();
    const indent = (columns - state.rows[row]?.length) / 2;
    const across = x - box.x - (column + indent) * diameter;
    const down = y - box.y - ((row + state.ceiling) * diameter * Math.sqrt(3)) / 2;
    if (diameter && !(Math.hypot(across, down) < 2 + diameter / 20)) {
      return `Row ${row + 1}, column ${column + 1} is out of place by ${across}, ${down}.`;
    }
  }
  const wrong = state.rows.findIndex((row, i) => (drawn[i] ? drawn[i] !== row : /[^.]/.test(row)));
  if (wrong >= 0) return `Row ${wrong + 1} shows ${drawn[wrong]}, not ${state.rows[wrong]}.`;
  for (const name of ['current', 'next']) {
    const color = colorIn(field, `[part~=${name}]`);
    if (color !== String(state[name])) return `The ${name} bubble is ${color}, not ${state[name]}.`;
  }
  return null;
}
