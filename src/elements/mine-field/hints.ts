import type { Mark } from '../../engine/marks.js';
import { createAdviser as createMinesAdviser } from '../../engine/mines/adviser.js';
import type { MinesTypes } from '../../engine/mines/position.js';
import type { Advice, Adviser } from '../../engine/rules.js';
import type { MinesScene } from '../../views/mines/scene.js';
import { cellOfMark } from '../../views/mines/view.js';
import type { HintPage, Sight } from '../shared/descriptor.js';
import { marksOfAnswer, marksOfStep, marksUpTo, type HintText } from './hint-marks.js';
import { hintMessages } from './hint-messages.js';
import { wordAnswer, wordPlaces, wordStep } from './hint-words.js';

export { hintStyles } from '../../views/mines/hint-styles.js';

type Page = HintPage<MinesScene>;

export const createAdviser = (marks?: () => readonly Mark[]): Adviser<MinesTypes> =>
  createMinesAdviser(() => marks?.().map(cellOfMark) ?? []);

/** The words of a hint, in which rows and columns are those on the screen. */
export function hintText({ wording, isTurned }: Sight<MinesTypes>): HintText {
  const text = wording(hintMessages);
  return (key, values) =>
    text(key, isTurned && values ? { ...values, row: values.column, column: values.row } : values);
}

/** The answer comes first, for whoever wants no more. Its steps follow, and lead back to it. */
export function explain(
  { reason }: Advice<MinesTypes>,
  scene: Sight<MinesTypes>,
  extend = (answer: Page): Page => answer,
): Page {
  const text = hintText(scene);
  const { steps, kind } = reason;

  const stepPage = (place: number): Page => ({
    text: wordStep(reason, place, text),
    spoken: wordPlaces(marksOfStep(steps, steps[place], text), text),
    scene: { marks: marksUpTo(reason, place, text) },
    next:
      place + 1 < steps.length
        ? { label: text('mines.hint.next'), page: () => stepPage(place + 1) }
        : { label: text('mines.hint.done'), page: () => answer },
  });

  const marks = marksOfAnswer(reason, text);
  const mentioned = kind === 'cases' ? /clue/ : /circled|boxed/;
  const answer: Page = extend({
    text: wordAnswer(reason, scene.position.view, text),
    spoken: wordPlaces(
      marks.filter(({ tokens }) => mentioned.test(tokens)),
      text,
    ),
    scene: { marks },
    next: steps.length ? { label: text('mines.hint.why'), page: () => stepPage(0) } : undefined,
  });
  return answer;
}
