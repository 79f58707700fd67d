// A level's rings and labels, as the editors change them. A target is `1,2` or `QH`.

import { readMarks, type Mark } from '../../engine/marks.js';
import type { Level } from '../draft/draft.js';
import { GAMES } from '../games.js';

export type Marks = Pick<Level, 'highlight' | 'labels'>;

/** As the elements read them. No game's targets can be taken for another's. `null` for text that no element reads. */
function marksIn(text: Partial<Marks>): Mark[] | null {
  for (const { targets } of Object.values(GAMES)) {
    try {
      return readMarks({ highlight: '', labels: '', ...text }, targets);
    } catch {
      continue;
    }
  }
  return null;
}

export const ringsIn = ({ highlight }: Marks): string[] =>
  (marksIn({ highlight }) ?? []).map(({ target }) => target);

export const labelsIn = ({ labels }: Marks): Map<string, string> =>
  new Map((marksIn({ labels }) ?? []).map(({ target, label }) => [target, label!]));

const writeLabels = (labels: Iterable<[string, string]>): string =>
  [...labels].map((pair) => pair.join('=')).join(' ');

export function setRing(marks: Marks, target: string, isRinged: boolean): Pick<Marks, 'highlight'> {
  const others = ringsIn(marks).filter((each) => each !== target);
  return { highlight: (isRinged ? [...others, target] : others).join(' ') };
}

/** Takes a target's label off, or else gives it the typed one, or the first letter that is free. */
export function toggleLabel(marks: Marks, target: string, typed: string): Pick<Marks, 'labels'> {
  const labels = labelsIn(marks);
  const label = typed.replace(/[\s;|]/g, '');
  const used = [...labels.values()];
  const free = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !used.includes(letter));
  if (labels.has(target) && (!label || labels.get(target) === label)) labels.delete(target);
  else labels.set(target, label || (free ?? String(labels.size + 1)));
  return { labels: writeLabels(labels) };
}

/** A mark on a cell or a card that has gone would be an error on the page. */
export const keepMarks = (marks: Marks, exists: (target: string) => boolean): Marks => ({
  highlight: ringsIn(marks).filter(exists).join(' '),
  labels: writeLabels([...labelsIn(marks)].filter(([target]) => exists(target))),
});

/** What a screen reader hears after the name of a cell or a card. */
export const spokenMarks = (isRinged: boolean, label?: string): string =>
  `${isRinged ? ', ringed' : ''}${label ? `, labelled ${label}` : ''}`;
