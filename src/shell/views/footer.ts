import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { outcomeFigures, outcomeTitle, placeText } from '../outcome.js';
import type { Table } from '../table.js';
import { textButton, toolButton } from './buttons.js';
import { ICONS } from './icons.js';

function renderBanner<T extends GameTypes>(table: Table<T>): TemplateResult {
  const { status } = table;
  const { level, levels } = table.game!.origin;
  const goesOn = status === 'won' && level && level !== levels;
  // A line may break between figures, not inside one.
  const figures = outcomeFigures(table).map((figure) => figure.replaceAll(' ', '\u00a0'));
  return html`<div class="line banner ${status}" part="message ${status}">
    <p><b>${outcomeTitle(table)}</b> ${figures.join('\u00a0· ')}</p>
    ${textButton(table.text(goesOn ? 'nextLevel' : 'playAgain'), () => table.press('new'))}
  </div>`;
}

function renderReplayControls<T extends GameTypes>(table: Table<T>): TemplateResult {
  const { replay } = table;
  const { cursor, length, running } = replay;
  const position = table.text('replay.position', { move: cursor, moves: length });
  const step = (name: 'back' | 'forward', to: number): TemplateResult =>
    toolButton({
      name,
      label: table.text(`replay.${name}`),
      path: ICONS[name],
      disabled: to < 0 || to > length,
      press: () => replay.seek(to),
    });
  return html`<div class="replay" part="replay" ?inert=${table.menuOpen}>
    ${step('back', cursor - 1)}
    ${toolButton({
      name: 'play',
      label: table.text(running ? 'pause' : 'replay.play'),
      path: running ? ICONS.pause : ICONS.play,
      disabled: !length,
      press: () => (running ? replay.stop() : replay.run()),
    })}
    ${step('forward', cursor + 1)}
    <input
      type="range"
      max=${length}
      .value=${String(cursor)}
      aria-label=${position}
      @input=${(event: Event) => replay.seek(+(event.target as HTMLInputElement).value)}
    />
    <p>${position}</p>
    ${textButton(table.text('replay.takeOver'), () => replay.takeOver())}
  </div>`;
}

function renderNote<T extends GameTypes>(table: Table<T>): TemplateResult {
  const { game, dealer, commands, narrator } = table;
  const isThinking = commands.thinking.slow;
  if (isThinking || dealer.job.slow || commands.opening.slow) {
    const label = table.text(isThinking ? 'thinking' : 'dealing');
    return html`<div class="line" part="note">
      <p>${label}</p>
      <progress aria-label=${label}></progress>
    </div>`;
  }
  const { note } = narrator;
  const { takeBack } = table;
  const caption = game ? [placeText(table), table.board.caption()] : [];
  const action =
    note?.action ??
    (takeBack.offered && { label: table.text('takeBack'), run: () => takeBack.accept() });
  return html`<div class="line ${note ? 'news' : ''}" part="note">
    <p>${note?.text ?? caption.filter(Boolean).join(' · ')}</p>
    ${action ? textButton(action.label, action.run) : nothing}
  </div>`;
}

/** What stands below the board: the note, the banner at the end, or a replay's controls. */
export function renderFooter<T extends GameTypes>(table: Table<T>): TemplateResult {
  if (table.replay.active) return renderReplayControls(table);
  const isOver = table.status === 'won' || table.status === 'lost';
  return html`<div class="footer" ?inert=${table.menuOpen}>
    ${isOver ? renderBanner(table) : renderNote(table)}
  </div>`;
}
