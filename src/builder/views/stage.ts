import { html, nothing, type TemplateResult } from 'lit';
import { marksOn, positionOf } from '../boards/position.js';
import type { Editor } from '../editor.js';
import { dayInHand } from '../draft/days.js';
import { isByDay, isTouched, type Want } from '../draft/draft.js';
import { openDiagram, openReplay } from '../draft/importing.js';
import { saveFile } from '../files.js';
import { hexOf, readColor } from '../output/color.js';
import { titleOf } from '../output/page.js';
import { wideCard } from '../pictures.js';
import { stylesOf } from '../output/css.js';
import { takePicture } from '../picture.js';
import { isRecording } from '../output/previewing.js';
import type { PreviewedGame } from '../previewed-game.js';
import { button } from './pieces.js';

const CARD_COLOR = '#20263a';

async function savePicture({ draft, say }: Editor, element: HTMLElement): Promise<void> {
  const attributes = Object.fromEntries(
    [...element.attributes].map(({ name, value }) => [name, value]),
  );
  try {
    const day = isByDay(draft) && { seed: dayInHand(draft) };
    const board = await takePicture(element.localName, { ...attributes, ...day }, stylesOf(draft));
    const color = hexOf(readColor(attributes.brand ?? '') ?? CARD_COLOR);
    const heading = attributes.heading ?? titleOf(draft.game, draft);
    saveFile(
      `${element.localName}.png`,
      draft.want === 'diagram' ? board : await wideCard(board, heading, color),
    );
  } catch (error) {
    say(`There is no picture to save. ${(error as Error).message}`, 'fault');
  }
}

/** The preview, and the ways to take what it shows into another want. */
export function renderStage(
  editor: Editor,
  element: HTMLElement,
  previewed: PreviewedGame,
): TemplateResult {
  const { want, game: tag } = editor.draft;
  const { game, hasMoved } = previewed;
  const undoable = (next: Want): string =>
    isTouched({ ...editor.draft, want: next })
      ? ` Your last ${next} is under “Earlier drafts”.`
      : '';
  const toReplay = async (): Promise<void> => {
    editor.edit(openReplay(tag, { replay: await game!.save() }));
    editor.say(`Your game is a replay now.${undoable('replay')}`);
  };
  const toDiagram = (): void => {
    const marks = marksOn(game!, previewed.level);
    const layout = positionOf(game!, previewed.settings, marks);
    if (!layout) return editor.say('The preview shows no position yet.', 'fault');
    editor.edit(openDiagram(tag, { layout, ...marks }));
    editor.say(`That position is a diagram now.${undoable('diagram')}`);
  };
  return html`<section
    class="stage ${isRecording(editor.draft) ? 'game' : want}"
    id="preview"
    aria-labelledby="preview-title"
  >
    <div class="row">
      <h2 id="preview-title">Preview</h2>
      ${game && want !== 'replay' ? button('Turn into a replay', toReplay, { isOff: !hasMoved }) : nothing}
      ${game ? button('Turn into a diagram', toDiagram) : nothing}
      ${button('Save as picture', () => savePicture(editor, element))}
    </div>
    <div class="scene">${element}</div>
  </section>`;
}
