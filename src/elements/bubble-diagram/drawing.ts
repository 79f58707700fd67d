import { fieldOf } from '../../engine/bubbles/geometry.js';
import type { Wording } from '../../locales/wording.js';
import { describePicture } from '../../views/bubbles/picture-speech.js';
import { renderPicture } from '../../views/bubbles/picture.js';
import type { Drawing } from '../diagram/diagram-element.js';
import { readPicture, type BubbleDiagramText } from './reading.js';

// In bubble diameters.
const MARGIN = 0.14;
const LAUNCHER_ABOVE_DECK = 0.25;

const DIAMETER_PX = 38;
const MAX_WIDTH_PX = 720;
/** In a sentence, a bubble is a line high, or less if the picture would pass this many lines. */
const MAX_LINES = 2.2;

export function draw(text: BubbleDiagramText, wording: Wording): Drawing {
  const picture = readPicture(text);
  const { columns } = picture.board;
  const { dangerLine, launcher } = fieldOf(picture.board);
  const across = columns + 2 * MARGIN;
  const down = picture.shot ? launcher.y + LAUNCHER_ABOVE_DECK : dangerLine;
  return {
    picture: renderPicture(picture),
    description: describePicture(picture, wording),
    width: Math.min(across * DIAMETER_PX, MAX_WIDTH_PX),
    inlineWidth: across * Math.min(0.9, MAX_LINES / down),
    variables: { across, down, columns, 'danger-y': dangerLine, 'launcher-y': launcher.y },
  };
}
