import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { textButton } from '../../views/buttons.js';
import type { GameController } from '../game/controller.js';
import { frameMessages } from '../shared/messages.js';
import { outcomeFigures, outcomeTitle, placeText } from '../shared/outcome.js';

/** More characters than fit beside a button in three lines on a phone. */
const WORDY = 90;

/** The result in a line, for as long as the result card has not been fetched. */
function renderPlainResult<T extends GameTypes>(controller: GameController<T>): TemplateResult {
  const separator = controller.language.wording(frameMessages)('separator');
  const text = `${outcomeTitle(controller)} ${outcomeFigures(controller).join(separator)}`;
  return html`<div class="line news" part="message ${controller.snapshot.status}">
    <p .textContent=${text}></p>
  </div>`;
}

function renderNote<T extends GameTypes>(controller: GameController<T>): TemplateResult {
  const { session, hints, descriptor } = controller;
  const { wording } = controller.language;
  if (hints.isSlow || session.isSlow) {
    const label = wording(frameMessages)(hints.isSlow ? 'thinking' : 'dealing');
    return html`<div class="line" part="note">
      <p .textContent=${label}></p>
      <progress aria-label=${label}></progress>
    </div>`;
  }
  const { game } = session.phase;
  const { note } = controller.narrator;
  const action = note?.action ?? controller.wayBack;
  const caption = game
    ? [placeText(controller), descriptor.caption(controller.snapshot.situation!, Boolean(action))]
    : [];
  const separator = wording(frameMessages)('separator');
  const text = note?.text ?? caption.filter(Boolean).join(separator);
  const looks = `${note ? 'news' : ''} ${action && text.length > WORDY ? 'wordy' : ''}`;
  return html`<div class="line note ${looks}" part="note">
    ${action ? textButton(action.label, action.run) : nothing}
    <p .textContent=${text}></p>
  </div>`;
}

/** What stands below the board: the note, the result, or a replay's controls. */
export function renderFooter<T extends GameTypes>(controller: GameController<T>): unknown {
  const { features, narrator, snapshot } = controller;
  const { review, replay, card } = features;
  const isCovered = Boolean(controller.sheet);
  const replaced = review.value?.renderProgress(isCovered) ?? replay.value?.render(isCovered);
  if (replaced) return replaced;
  const isOver = snapshot.status === 'won' || snapshot.status === 'lost';
  // A note on a finished game that has a button is one about a fault.
  const hasNote = !isOver || narrator.note?.action;
  return html`<div class="footer" ?inert=${isCovered}>
    ${isOver ? (card.value?.render('footer') ?? renderPlainResult(controller)) : nothing}
    ${hasNote ? renderNote(controller) : nothing}
    ${controller.loaded.map((each) => each.renderBelow?.())}
  </div>`;
}
