import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import type { Cabinet } from '../cabinet.js';
import { canPress, press } from '../controls.js';
import { frameMessages } from '../messages.js';
import { clockText } from '../outcome.js';

const BUTTONS = ['new', 'restart', 'end', 'undo', 'redo', 'hint', 'pause', 'menu'] as const;
type Button = (typeof BUTTONS)[number];

/** In a narrow frame that has more than `MOST_IN_A_ROW` buttons, these wait behind More. */
const RARE: readonly Button[] = ['restart', 'end', 'redo', 'pause'];
const MOST_IN_A_ROW = 5;

/** The time played, the time of a replay's move, or the time that is left of a limit. */
function secondsShown<T extends GameTypes>({ session: { phase, timeLimit } }: Cabinet<T>): number {
  const { name, game } = phase;
  if (name === 'replay') return (game.moves[game.cursor - 1]?.at ?? 0) / 1000;
  const elapsed = game?.progress.elapsed ?? 0;
  return timeLimit ? Math.max(0, Math.ceil((timeLimit - elapsed) / 1000)) : elapsed / 1000;
}

/** The counters and the buttons. */
export class Toolbar<T extends GameTypes> {
  readonly #cabinet: Cabinet<T>;
  /** How many moves the game had when More was opened. The next new move closes it. */
  #openedAt: number | null = null;

  constructor(cabinet: Cabinet<T>) {
    this.#cabinet = cabinet;
  }

  render(): unknown {
    const { session, setup, language, isMenuOpen } = this.#cabinet;
    const { name, game } = session.phase;
    if (!setup.controls.size && !game) return nothing;
    const text = language.wording(frameMessages);
    const offered: readonly Button[] = name === 'replay' ? ['menu'] : BUTTONS;
    const buttons = offered.filter((each) => setup.controls.has(each));
    const folds = buttons.length > MOST_IN_A_ROW;
    const isOpen = folds && this.#isOpen;
    const more = toolButton({
      name: 'more',
      label: text('more'),
      path: ICONS.more,
      expanded: isOpen,
      press: () => this.#setOpen(!isOpen),
    });
    const rare = buttons.filter((each) => isOpen && RARE.includes(each));
    return html`<div
      class="toolbar ${buttons.length > 2 ? 'long' : ''} ${folds ? 'folds' : ''}"
      part="toolbar"
      role="group"
      aria-label=${text('controls')}
      ?inert=${isMenuOpen}
    >
      <div class="counters ${game ? '' : 'awaited'}">${this.#renderCounters()}</div>
      <div class="buttons">${buttons.map(this.#renderButton)} ${folds ? more : nothing}</div>
      ${isOpen ? html`<div class="rare">${rare.map(this.#renderButton)}</div>` : nothing}
    </div>`;
  }

  get #isOpen(): boolean {
    return this.#openedAt === this.#cabinet.session.phase.game?.moves.length;
  }

  /** Call this after an update, so that More stays closed if the count of moves comes round again. */
  drawn(): void {
    if (!this.#isOpen) this.#openedAt = null;
  }

  #setOpen(isOpen: boolean): void {
    const { session, host } = this.#cabinet;
    this.#openedAt = (isOpen ? session.phase.game?.moves.length : null) ?? null;
    host.requestUpdate();
  }

  readonly #renderButton = (name: Button): TemplateResult => {
    const cabinet = this.#cabinet;
    const resumes = name === 'pause' && cabinet.session.phase.name === 'paused';
    return toolButton({
      name,
      label: cabinet.language.wording(frameMessages)(resumes ? 'resume' : name),
      path: resumes ? ICONS.play : ICONS[name],
      disabled: !canPress(cabinet, name),
      press: () => {
        // These two are pressed several times over, and in turn.
        if (name !== 'undo' && name !== 'redo') this.#setOpen(false);
        press(cabinet, name);
      },
    });
  };

  #renderCounters(): unknown {
    const cabinet = this.#cabinet;
    const { session, descriptor, presenter } = cabinet;
    const { name, game } = session.phase;
    const { controls } = cabinet.setup;
    const { wording, figure } = cabinet.language.speech;
    const counter = (label: string, value: string | number, token = ''): TemplateResult =>
      html`<div class="counter" part="counter ${token}">
        <small .textContent=${label}></small> <b .textContent=${figure(value)}></b>
      </div>`;
    const total = cabinet.extras.saves?.totalScore;
    const counters = (game ? descriptor.counters(game.position, wording, total) : []).filter(
      ({ isScore }) => !isScore || controls.has('score'),
    );
    const showsTime = controls.has('timer') || session.timeLimit;
    return [
      counters.map(({ label, value }) => counter(label, value)),
      game && name !== 'replay' ? presenter.view.renderTools?.() : nothing,
      showsTime
        ? counter(wording(frameMessages)('time'), clockText(secondsShown(cabinet)), 'timer')
        : nothing,
    ];
  }
}
