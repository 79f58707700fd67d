import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { clockText } from '../clock.js';
import { canPress } from '../controls.js';
import type { Table } from '../table.js';
import { toolButton } from './buttons.js';
import { ICONS } from './icons.js';

const BUTTONS = ['new', 'restart', 'end', 'undo', 'redo', 'hint', 'pause', 'menu'] as const;

function counter(label: string, value: string | number, token = ''): TemplateResult {
  return html`<div class="counter" part="counter ${token}">
    <small>${label}</small> <b>${value}</b>
  </div>`;
}

export function renderToolbar<T extends GameTypes>(table: Table<T>): unknown {
  if (!table.setup.controls.size && !table.game) return nothing;
  const { game, board, replay } = table;
  const seconds = replay.active ? replay.seconds : (game?.progress.elapsed ?? 0) / 1000;
  const counters = (game ? board.counters() : []).filter(
    ({ isScore }) => !isScore || table.offers('score'),
  );
  const names: readonly (typeof BUTTONS)[number][] = replay.active ? ['menu'] : BUTTONS;
  const buttons = names
    .filter((name) => table.offers(name))
    .map((name) => {
      const resumes = name === 'pause' && table.paused;
      return toolButton({
        name,
        label: table.text(resumes ? 'resume' : name),
        path: resumes ? ICONS.play : ICONS[name],
        disabled: !canPress(table, name),
        press: () => table.press(name),
      });
    });

  return html`<div
    class="toolbar ${buttons.length > 2 ? 'long' : ''}"
    part="toolbar"
    role="group"
    aria-label=${table.text('controls')}
    ?inert=${table.menuOpen}
  >
    <div class="counters">
      ${counters.map(({ label, value }) => counter(table.text(label), value))}
      ${game && board.renderTools?.()}
      ${table.offers('timer') ? counter(table.text('time'), clockText(seconds), 'timer') : nothing}
    </div>
    <div class="buttons">${buttons}</div>
  </div>`;
}
