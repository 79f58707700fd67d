import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { toolbarButtons, type Button } from '../../session/options.js';
import { toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import type { GameController } from '../game/controller.js';
import { press } from './controls.js';
import { frameMessages } from '../shared/messages.js';
import { clockText } from '../shared/outcome.js';

export function renderButton<T extends GameTypes>(
  controller: GameController<T>,
  name: Button,
): TemplateResult {
  const resumes = name === 'pause' && controller.session.phase.name === 'paused';
  return toolButton({
    name,
    label: controller.language.wording(frameMessages)(resumes ? 'resume' : name),
    path: resumes ? ICONS.play : ICONS[name],
    disabled: name !== 'menu' && !controller.snapshot.can[name],
    press: () => {
      if (controller.sheet) void controller.cover(null);
      press(controller, name);
    },
  });
}

function renderCounters<T extends GameTypes>(controller: GameController<T>): unknown {
  const { session, descriptor, view, seconds } = controller;
  const { phase, timeLimit } = session;
  const { controls } = controller.setup;
  const { wording, figure } = controller.language.speech;
  const counter = (label: string, value: string | number, token = ''): TemplateResult =>
    html`<div class="counter" part="counter ${token}">
      <small .textContent=${label}></small> <b .textContent=${figure(value)}></b>
    </div>`;
  const total = controller.saves?.totalScore;
  const counters = (
    phase.game ? descriptor.counters(phase.game.position, wording, total) : []
  ).filter(({ isScore }) => !isScore || controls.has('score'));
  const shown = timeLimit ? Math.max(0, Math.ceil(timeLimit / 1000 - seconds)) : seconds;
  return [
    counters.map(({ label, value }) => counter(label, value)),
    phase.game && phase.name !== 'replay' ? view.renderFace?.() : nothing,
    controls.has('timer') || timeLimit
      ? counter(wording(frameMessages)('time'), clockText(shown), 'timer')
      : nothing,
  ];
}

/** The counters, the game's own switch and the buttons. The more buttons there are, the sooner they need a row of their own. */
export function renderToolbar<T extends GameTypes>(controller: GameController<T>): unknown {
  const { session, setup, language, sheet, view, attached } = controller;
  const { name, game } = session.phase;
  if (!setup.controls.size && !game) return nothing;
  const buttons = toolbarButtons(setup.controls).filter(
    (each) => name !== 'replay' || each === 'menu',
  );
  return html`<div
    class="toolbar ${buttons.length > 2 ? 'long' : ''} ${buttons.length > 4 ? 'crowded' : ''} ${game || name === 'failed' ? '' : 'awaited'}"
    part="toolbar"
    role="group"
    aria-label=${language.wording(frameMessages)('controls')}
    ?inert=${Boolean(sheet)}
  >
    <div class="counters">${name === 'failed' ? nothing : renderCounters(controller)}</div>
    <div class="buttons">
      ${game && name !== 'replay' ? view.renderTools?.() : nothing}
      ${attached.map((each) => each.renderTools?.())}
      ${buttons.map((each) => renderButton(controller, each))}
    </div>
  </div>`;
}
