/**
 * By a diagram's first letter, in CSS pixels: the width of a column and the height of a row, and what
 * the edges add to each. They follow the sizes in each diagram's own `draw`, and a test holds them so.
 */
const MEASURES: Record<string, number[]> = {
  m: [40, 40, 10, 10],
  b: [38, 32.9, 10.6, 19.5],
  k: [83.5, 29, 11.5, 95],
};

/**
 * A rule that keeps a diagram's room, from a glance at its layout. For cards it is an estimate. One
 * that stands in a sentence is about as high as its line, and gets none.
 */
export function diagramRoom(diagram: Element): string[] {
  const { localName: tag, previousSibling, nextSibling } = diagram;
  const layout = diagram.getAttribute('layout');
  const isText = (node: Node | null): unknown => node?.nodeValue?.trim() && node.nodeType === 3;
  if (!layout || isText(previousSibling) || isText(nextSibling)) return [];
  const isCards = tag[0] === 'k';
  const lengths = layout
    .trim()
    .split(/[/;\n]+/)
    .map((line) => line.match(isCards ? /\b(\d+|[ajqkt])[cdhs]\b/gi : /\S/g)?.length ?? 0);
  const [columns, rows] = isCards
    ? [lengths.length, Math.max(...lengths)]
    : [Math.max(...lengths), lengths.length];
  const [across, down, wider, taller] = MEASURES[tag[0]];
  const scale = tag[0] === 'm' && Math.max(rows, columns) > 12 ? 0.6 : 1;
  const width = columns * across + wider;
  return [
    `${tag}[layout="${CSS.escape(layout)}"]:not(:defined,[hidden]){display:inline-block;vertical-align:middle;` +
      `max-width:100%;width:var(--pastimes-max-width,${width * scale}px);aspect-ratio:${width}/${rows * down + taller}}`,
  ];
}
