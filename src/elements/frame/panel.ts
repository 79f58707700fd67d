import { html, nothing } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { OutdatedError } from '../../session/on-demand.js';
import { awaitsStart, NotStartedError } from '../../session/phase.js';
import { textButton } from '../../views/buttons.js';
import type { GameController } from '../game/controller.js';
import { frameMessages } from '../shared/messages.js';
import { clockText } from '../shared/outcome.js';

/** What stands in place of the board: a pause, the cover of a timed game, the first day's date, or an error. */
export function renderPanel<T extends GameTypes>(controller: GameController<T>): unknown {
  const { phase, timeLimit } = controller.session;
  const text = controller.language.wording(frameMessages);
  if (phase.name === 'paused') {
    const isUnseen = awaitsStart(phase, timeLimit);
    const left = clockText(Math.ceil((timeLimit! - phase.game.progress.elapsed) / 1000));
    const title = isUnseen
      ? text('timeLimit', { time: controller.language.speech.figure(left) })
      : text('paused');
    return html`<div class="panel" part="message paused">
      <b .textContent=${title}></b>
      ${textButton(text(isUnseen ? 'start' : 'resume'), () => controller.press('pause'))}
    </div>`;
  }
  if (phase.name !== 'failed') return controller.features.solution.value?.renderTooEarly();
  if (phase.error instanceof NotStartedError)
    return controller.features.daily.value?.renderFirstDay(phase.error.day);
  const { message, attribute, code } = phase.error;
  const mayPass = attribute === 'src' || code === 'network';
  const retry =
    phase.error instanceof OutdatedError
      ? textButton(text('reload'), () => location.reload())
      : textButton(text('retry'), () => controller.series.retry());
  return html`<div class="panel error" part="message error" role="alert">
    <b>${text('error')}</b>
    <p lang="en" dir="ltr" .textContent=${message}></p>
    ${mayPass ? retry : nothing}
  </div>`;
}
