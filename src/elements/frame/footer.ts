import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { iconButton, textButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import type { GameController } from '../game/controller.js';
import { controlAfterEnd, press } from './controls.js';
import { frameMessages } from '../shared/messages.js';
import type { Action } from '../shared/narrator.js';
import { outcomeFigures, outcomeTitle, placeText } from '../shared/outcome.js';

/** More characters than fit beside a button in three lines on a phone. */
const WORDY = 90;

/** A finished game can be reviewed where there are hints, and otherwise watched where there is a menu. */
function renderLookBack<T extends GameTypes>(controller: GameController<T>): unknown {
  const { setup, session, language } = controller;
  const name = setup.controls.has('hint') ? 'review' : 'watch';
  const isOffered = name === 'review' || setup.controls.has('menu');
  if (!isOffered || !session.phase.game!.result.moves) return nothing;
  return iconButton({
    name,
    label: language.wording(frameMessages)(name),
    path: name === 'review' ? ICONS.review : ICONS.play,
    press: () => controller.attempt(() => controller.review(name === 'review')),
  });
}

function renderBanner<T extends GameTypes>(
  controller: GameController<T>,
  status: string,
): TemplateResult {
  const text = controller.language.wording(frameMessages);
  const { series, features } = controller;
  const added = status === 'won' ? features.all.flatMap((each) => each.banner?.() ?? []) : [];
  const isLast = added.some((each) => each.isLast) && !series.hasNextLevel;
  const control = isLast ? null : controlAfterEnd(controller);
  const figure = added.find((each) => each.figure)?.figure;
  const label = text(series.hasNextLevel ? 'nextLevel' : 'playAgain');
  const back = control === 'new' && goBackAction(controller);
  const action = back || (control && { label, run: () => press(controller, control) });
  const all = outcomeFigures(controller);
  const shown = figure ? [all[0], figure] : all;
  // A line may break between figures, not inside one.
  const figures = shown.map((figure) => figure.replaceAll(' ', '\u00a0'));
  const separator = text('separator').replace(/^ /, '\u00a0');
  return html`<div class="line banner ${status} ${back ? 'leaving' : ''}" part="message ${status}">
    <p>
      <b .textContent=${outcomeTitle(controller)}></b>
      <span .textContent=${figures.join(separator)}></span>
    </p>
    ${renderLookBack(controller)} ${added.map(({ button }) => button)}
    ${action ? textButton(action.label, action.run) : nothing}
  </div>`;
}

/** "Back to my game", while that is on offer. */
export function goBackAction<T extends GameTypes>(
  controller: GameController<T>,
): Action | undefined {
  const { previous, series, setup, language, narrator } = controller;
  const text = language.wording(frameMessages);
  if (!previous.isOffered) {
    // New leads out of a friend's game too, where there is New.
    const isShutIn = series.isVisiting && !setup.controls.has('new');
    return isShutIn ? { label: text('takeBack'), run: () => series.reopen() } : undefined;
  }
  const accept = (): Promise<void> => previous.goBack().then(() => narrator.say(text('takenBack')));
  return { label: text('takeBack'), run: () => controller.attempt(accept) };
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
  const action = note?.action ?? goBackAction(controller);
  const caption = game
    ? [
        placeText(game, wording),
        descriptor.caption(controller.snapshot.situation!, Boolean(action)),
      ]
    : [];
  const separator = wording(frameMessages)('separator');
  const text = note?.text ?? caption.filter(Boolean).join(separator);
  const looks = `${note ? 'news' : ''} ${action && text.length > WORDY ? 'wordy' : ''}`;
  return html`<div class="line note ${looks}" part="note">
    ${action ? textButton(action.label, action.run) : nothing}
    <p .textContent=${text}></p>
  </div>`;
}

/** What stands below the board: the note, the banner at the end, or a replay's controls. */
export function renderFooter<T extends GameTypes>(controller: GameController<T>): unknown {
  const { features, narrator, snapshot } = controller;
  const isCovered = Boolean(controller.sheet);
  const [replaced] = features.all.flatMap((each) => each.renderFooter?.(isCovered) ?? []);
  if (replaced) return replaced;
  const { status } = snapshot;
  // A note on a finished game that has a button is one about a fault.
  const hasBanner = (status === 'won' || status === 'lost') && !narrator.note?.action;
  return html`<div class="footer" ?inert=${isCovered}>
    ${hasBanner ? renderBanner(controller, status) : renderNote(controller)}
    ${features.all.map((each) => each.renderBelow?.())}
  </div>`;
}
