import { html, nothing, type TemplateResult } from 'lit';
import { marksOn, positionOf } from '../boards/position.js';
import type { Desk } from '../desk.js';
import { isTouched, type Want } from '../draft/draft.js';
import { openDiagram, openReplay } from '../draft/importing.js';
import { isRecording } from '../output/previewing.js';
import type { Watcher } from '../watcher.js';
import { button } from './pieces.js';

/** The preview, and the ways to take what it shows into another want. */
export function renderStage(desk: Desk, element: HTMLElement, watcher: Watcher): TemplateResult {
  const { want, game: tag } = desk.draft;
  const { game, hasMoved } = watcher;
  const undoable = (next: Want): string =>
    isTouched({ ...desk.draft, want: next }) ? ` Undo brings back your earlier ${next}.` : '';
  const toReplay = async (): Promise<void> => {
    desk.edit(openReplay(tag, { replay: await game!.save() }));
    desk.say(`Your game is a replay now.${undoable('replay')}`);
  };
  const toDiagram = (): void => {
    const marks = marksOn(game!, watcher.level);
    const layout = positionOf(game!, marks);
    if (!layout) return desk.say('The preview shows no position yet.', 'fault');
    desk.edit(openDiagram(tag, { layout, ...marks }));
    desk.say(`That position is a diagram now.${undoable('diagram')}`);
  };
  return html`<section
    class="stage ${isRecording(desk.draft) ? 'game' : want}"
    id="preview"
    aria-labelledby="preview-title"
  >
    <div class="row">
      <h2 id="preview-title">Preview</h2>
      ${game && want !== 'replay' ? button('Turn into a replay', toReplay, { isOff: !hasMoved }) : nothing}
      ${game ? button('Turn into a diagram', toDiagram) : nothing}
    </div>
    <div class="scene">${element}</div>
  </section>`;
}
