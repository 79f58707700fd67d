// Each function stands alone, so that it can be sent to a page as text.

/** The viewport points for making a move by mouse. */
export function gestureFor(element, move) {
  const { columns, foundations, waste } = element.state;
  const pile = (name) => element.shadowRoot.querySelector(`[data-pile="${name}"]`);
  const box = (name, count = 1) => [...pile(name).children].at(-count).getBoundingClientRect();
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  if (move === 'draw') return { click: middle(box('stock')) };
  if (move.startsWith('flip')) return { click: middle(box(move.slice(5))) };

  const cardsOf = (name) => {
    if (name === 'w') return waste;
    return name[0] === 'f' ? foundations[name.slice(1) - 1] : columns[name.slice(1) - 1].up;
  };
  const rank = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;
  const [from, named] = move.split('-');
  const top = cardsOf(from).at(-1);
  const takesTop = (cards) =>
    cards.length === rank(top) - 1 && cards.every((card) => card[1] === top[1]);
  const to = named === 'f' ? `f${foundations.findIndex(takesTop) + 1}` : named;
  const base = cardsOf(to).at(-1);
  const count = from[0] === 't' && to[0] === 't' ? (base ? rank(base) : 14) - rank(top) : 1;
  const source = box(from, count);
  const target = box(to);
  return { from: middle(source), to: [middle(target)[0], target.y + source.height / 2] };
}

/** `null` if the table shows what `state` holds; otherwise a sentence that says where it does not. */
export function disagreement(element) {
  const { stock, waste, foundations, columns } = element.state;
  const backs = (count) => Array(count).fill('back');
  const expected = [
    ['stock', backs(stock)],
    ['w', waste],
    ...foundations.map((cards, i) => [`f${i + 1}`, cards]),
    ...columns.map(({ down, up }, i) => [`t${i + 1}`, [...backs(down), ...up]]),
  ];
  const piles = element.shadowRoot.querySelectorAll('[data-pile]');
  if (piles.length !== expected.length) {
    return `${piles.length} piles are drawn, not ${expected.length}.`;
  }
  for (const [i, [name, cards]] of expected.entries()) {
    const elements = [...piles[i].querySelectorAll('[part~="card"]')];
    const drawn = elements.map((card) => card.dataset.card ?? 'back').join(' ');
    if (piles[i].dataset.pile !== name || drawn !== cards.join(' ')) {
      return `${piles[i].dataset.pile} shows "${drawn}", but ${name} holds "${cards.join(' ')}".`;
    }
    const top = elements.at(-1);
    if (top?.dataset.card && !top.querySelector('svg')) return `The top of ${name} has no face.`;
    if (elements.some((card) => card.style.transform && !card.closest('.table:active'))) {
      return `A card of ${name} was left where it was dragged.`;
    }
  }
  return null;
}
