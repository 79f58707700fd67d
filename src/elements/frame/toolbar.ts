import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import type { Button } from '../../session/options.js';
import { toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import type { GameController } from '../game/controller.js';
import { frameMessages } from '../shared/messages.js';
import { clockText } from '../shared/outcome.js';
import { shownButtons } from '../shared/toolbar-buttons.js';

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
      controller.press(name);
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

/**
 * The toolbar above the board, and on a phone a second one below it, which then holds the buttons. The
 * more buttons the upper one has, the sooner they need a row of their own.
 */
export function renderToolbars<T extends GameTypes>(
  controller: GameController<T>,
): [above: unknown, below?: unknown] {
  const { session, setup, language, sheet, view, features, visibility } = controller;
  const { name, game } = session.phase;
  if (!setup.controls.size && !game) return [nothing];
  const names = shownButtons(controller);
  const counters = html`<div class="counters">
    ${name === 'failed' ? nothing : renderCounters(controller)}
  </div>`;
  const buttons = html`<div class="buttons">
    ${game && name !== 'replay' ? view.renderTools?.() : nothing}${features.replay.value?.renderTools()}${names.map((each) => renderButton(controller, each))}
  </div>`;
  const toolbar = (looks: string, ...content: unknown[]): TemplateResult =>
    html`<div
      class="toolbar ${looks} ${game || controller.snapshot.status === 'error' ? '' : 'awaited'}"
      part="toolbar"
      role="group"
      aria-label=${language.wording(frameMessages)('controls')}
      ?inert=${Boolean(sheet)}
    >
      ${content}
    </div>`;
  // A replay has its own controls below the board.
  if (visibility.hasButtonsBelow && name !== 'replay' && names.length) {
    return [toolbar('above', counters), toolbar('below', buttons)];
  }
  const looks = `${names.length > 2 ? 'long' : ''} ${names.length > 4 ? 'crowded' : ''}`;
  return [toolbar(looks, counters, buttons)];
}
