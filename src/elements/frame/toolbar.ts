import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import type { Cabinet } from '../cabinet.js';
import { canPress, press } from '../controls.js';
import { frameMessages } from '../messages.js';
import { clockText } from '../outcome.js';

const BUTTONS = ['new', 'restart', 'end', 'undo', 'redo', 'hint', 'pause', 'menu'] as const;

function counter(label: string, value: string | number, token = ''): TemplateResult {
  return html`<div class="counter" part="counter ${token}">
    <small>${label}</small> <b>${value}</b>
  </div>`;
}

/** The time played, the time of a replay's move, or the time that is left of a limit. */
function secondsShown<T extends GameTypes>({ session: { phase, timeLimit } }: Cabinet<T>): number {
  const { name, game } = phase;
  if (name === 'replay') return (game.moves[game.cursor - 1]?.at ?? 0) / 1000;
  const elapsed = game?.progress.elapsed ?? 0;
  return timeLimit ? Math.max(0, Math.ceil((timeLimit - elapsed) / 1000)) : elapsed / 1000;
}

export function renderToolbar<T extends GameTypes>(cabinet: Cabinet<T>): unknown {
  const { session, descriptor, presenter } = cabinet;
  const { name: phase, game } = session.phase;
  const { controls } = cabinet.setup;
  if (!controls.size && !game) return nothing;
  const { wording } = cabinet.language;
  const text = wording(frameMessages);
  const counters = (game ? descriptor.counters(game.position, wording) : []).filter(
    ({ isScore }) => !isScore || controls.has('score'),
  );
  const names: readonly (typeof BUTTONS)[number][] = phase === 'replay' ? ['menu'] : BUTTONS;
  const buttons = names
    .filter((name) => controls.has(name))
    .map((name) => {
      const resumes = name === 'pause' && phase === 'paused';
      return toolButton({
        name,
        label: text(resumes ? 'resume' : name),
        path: resumes ? ICONS.play : ICONS[name],
        disabled: !canPress(cabinet, name),
        press: () => press(cabinet, name),
      });
    });
  const showsTime = controls.has('timer') || session.timeLimit;

  return html`<div
    class="toolbar ${buttons.length > 2 ? 'long' : ''}"
    part="toolbar"
    role="group"
    aria-label=${text('controls')}
    ?inert=${cabinet.isMenuOpen}
  >
    <div class="counters">
      ${counters.map(({ label, value }) => counter(label, value))}
      ${game && phase !== 'replay' ? presenter.view.renderTools?.() : nothing}
      ${showsTime ? counter(text('time'), clockText(secondsShown(cabinet)), 'timer') : nothing}
    </div>
    <div class="buttons">${buttons}</div>
  </div>`;
}
