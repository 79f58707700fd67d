import { readFragment, readShownMove } from '../../engine/klondike/fragment.js';
import { targetsOf } from '../../engine/klondike/targets.js';
import { readMarks } from '../../engine/marks.js';
import { describeDiagram } from '../../views/klondike/diagram/description.js';
import { renderDiagram } from '../../views/klondike/diagram/picture.js';
import { Plan } from '../../views/klondike/diagram/plan.js';
import type { Draw } from '../diagram/diagram-element.js';

/** A card's width by itself, in CSS pixels. */
const CARD_WIDTH = 72;
/** In a sentence, in lines of text: the height to aim for, and the limits on a card's width. */
const INLINE_HEIGHT = 2.2;
const INLINE_CARD = { least: 0.75, most: 0.95 };

export const draw: Draw = (text, wording) => {
  const position = readFragment(text.layout);
  const authorMarks = readMarks(text, targetsOf(position));
  const move = text.move ? readShownMove(position, text.move) : null;
  const diagram = { position, wording, authorMarks, move };
  const plan = new Plan(position);
  const { least, most } = INLINE_CARD;
  return {
    picture: renderDiagram(diagram, plan),
    description: describeDiagram(diagram),
    width: plan.width * CARD_WIDTH,
    inlineWidth: plan.width * Math.max(least, Math.min(most, INLINE_HEIGHT / plan.height)),
    variables: { 'table-width': plan.width, 'table-height': plan.height, fan: plan.fan },
  };
};
