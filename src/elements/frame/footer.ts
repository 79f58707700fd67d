import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { statusIn } from '../../session/phase.js';
import { textButton } from '../../views/buttons.js';
import type { Cabinet } from '../cabinet.js';
import { controlAfterEnd, press } from '../controls.js';
import { frameMessages } from '../messages.js';
import type { Action } from '../narrator.js';
import { outcomeFigures, outcomeTitle, placeText } from '../outcome.js';

/** More characters than fit beside a button in three lines on a phone. */
const WORDY = 90;

function renderBanner<T extends GameTypes>(cabinet: Cabinet<T>, status: string): TemplateResult {
  const text = cabinet.language.wording(frameMessages);
  const { session, series, extras } = cabinet;
  const isDaysOwn = series.day && session.phase.game!.origin.round === 1;
  const daily = status === 'won' && isDaysOwn ? extras.daily.value : undefined;
  // After the day's win, Share stands in place of another round, which New still deals.
  const control = daily && !series.hasNextLevel ? null : controlAfterEnd(cabinet);
  const label = text(series.hasNextLevel ? 'nextLevel' : 'playAgain');
  const all = outcomeFigures(cabinet);
  // The streak takes the place of the finer figures, which the shared text still has.
  const shown = daily?.streak ? [all[0], daily.streak] : all;
  // A line may break between figures, not inside one.
  const figures = shown.map((figure) => figure.replaceAll(' ', '\u00a0'));
  const separator = text('separator').replace(/^ /, '\u00a0');
  return html`<div class="line banner ${status}" part="message ${status}">
    <p>
      <b .textContent=${outcomeTitle(cabinet)}></b>
      <span .textContent=${figures.join(separator)}></span>
    </p>
    ${daily?.renderShare()} ${control ? textButton(label, () => press(cabinet, control)) : nothing}
  </div>`;
}

/** "Back to my game", while that is on offer. */
export function takeBackAction<T extends GameTypes>(cabinet: Cabinet<T>): Action | undefined {
  const { takeBack, language, narrator } = cabinet;
  if (!takeBack.isOffered) return undefined;
  const text = language.wording(frameMessages);
  const accept = (): Promise<void> => takeBack.accept().then(() => narrator.say(text('takenBack')));
  return { label: text('takeBack'), run: () => cabinet.attempt(accept) };
}

function renderNote<T extends GameTypes>(cabinet: Cabinet<T>): TemplateResult {
  const { session, hints, descriptor } = cabinet;
  const { wording } = cabinet.language;
  if (hints.isSlow || session.isSlow) {
    const label = wording(frameMessages)(hints.isSlow ? 'thinking' : 'dealing');
    return html`<div class="line" part="note">
      <p .textContent=${label}></p>
      <progress aria-label=${label}></progress>
    </div>`;
  }
  const { game } = session.phase;
  const { note } = cabinet.narrator;
  const caption = game ? [placeText(game, wording), descriptor.caption(cabinet.situation())] : [];
  const separator = wording(frameMessages)('separator');
  const action = note?.action ?? takeBackAction(cabinet);
  const text = note?.text ?? caption.filter(Boolean).join(separator);
  const looks = `${note ? 'news' : ''} ${action && text.length > WORDY ? 'wordy' : ''}`;
  return html`<div class="line note ${looks}" part="note">
    ${action ? textButton(action.label, action.run) : nothing}
    <p .textContent=${text}></p>
  </div>`;
}

/** What stands below the board: the note, the banner at the end, or a replay's controls. */
export function renderFooter<T extends GameTypes>(cabinet: Cabinet<T>): TemplateResult {
  const { session, extras, narrator, isMenuOpen } = cabinet;
  if (session.phase.name === 'replay') return extras.replay.value!.render(isMenuOpen);
  const status = statusIn(session.phase);
  // A note on a finished game that has a button is one about a part that could not be loaded.
  const hasBanner = (status === 'won' || status === 'lost') && !narrator.note?.action;
  return html`<div class="footer" ?inert=${isMenuOpen}>
    ${hasBanner ? renderBanner(cabinet, status) : renderNote(cabinet)}
  </div>`;
}
