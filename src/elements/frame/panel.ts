import { html, nothing } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { OutdatedError } from '../../features/on-demand.js';
import { textButton } from '../../views/buttons.js';
import type { Cabinet } from '../cabinet.js';
import { press } from '../controls.js';
import { frameMessages } from '../messages.js';
import { clockText } from '../outcome.js';

/** What stands in place of the board: a pause, the cover of a timed game, or an error. */
export function renderPanel<T extends GameTypes>(cabinet: Cabinet<T>): unknown {
  const { phase, timeLimit } = cabinet.session;
  const text = cabinet.language.wording(frameMessages);
  if (phase.name === 'paused') {
    const isUnseen = timeLimit && !phase.game.progress.elapsed;
    const title = isUnseen
      ? text('timeLimit', { time: cabinet.language.speech.figure(clockText(timeLimit / 1000)) })
      : text('paused');
    return html`<div class="panel" part="message paused">
      <b .textContent=${title}></b>
      ${textButton(text(isUnseen ? 'start' : 'resume'), () => press(cabinet, 'pause'))}
    </div>`;
  }
  if (phase.name !== 'failed') return nothing;
  const { message, attribute, code } = phase.error;
  const mayPass = attribute === 'src' || code === 'network';
  const retry =
    phase.error instanceof OutdatedError
      ? textButton(text('reload'), () => location.reload())
      : textButton(text('retry'), () => cabinet.series.retry());
  return html`<div class="panel error" part="message error" role="alert">
    <b>${text('error')}</b>
    <p lang="en" dir="ltr" .textContent=${message}></p>
    ${mayPass ? retry : nothing}
  </div>`;
}
