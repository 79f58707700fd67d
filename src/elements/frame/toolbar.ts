import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import type { GameController } from '../game/controller.js';
import { press } from './controls.js';
import { frameMessages } from '../shared/messages.js';
import { clockText } from '../shared/outcome.js';

const BUTTONS = ['new', 'restart', 'end', 'undo', 'redo', 'hint', 'pause', 'menu'] as const;
type Button = (typeof BUTTONS)[number];

/** In a narrow frame that has more than `MOST_IN_A_ROW` buttons, these wait behind More. */
const RARE: readonly Button[] = ['restart', 'end', 'redo', 'pause'];
const MOST_IN_A_ROW = 5;

/** The time that is left of a limit, or else the time played. */
function secondsShown<T extends GameTypes>({
  session: { timeLimit },
  seconds,
}: GameController<T>): number {
  return timeLimit ? Math.max(0, Math.ceil(timeLimit / 1000 - seconds)) : seconds;
}

/** The counters and the buttons. */
export class Toolbar<T extends GameTypes> {
  readonly #controller: GameController<T>;
  /** How many moves the game had when More was opened. The next new move closes it. */
  #openedAt: number | null = null;

  constructor(controller: GameController<T>) {
    this.#controller = controller;
  }

  render(): unknown {
    const { session, setup, language, sheet } = this.#controller;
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
      ?inert=${Boolean(sheet)}
    >
      <div class="counters ${game ? '' : 'awaited'}">${this.#renderCounters()}</div>
      <div class="buttons">
        ${this.#controller.attached.map((each) => each.renderTools?.())}
        ${buttons.map(this.#renderButton)} ${folds ? more : nothing}
      </div>
      ${isOpen ? html`<div class="rare">${rare.map(this.#renderButton)}</div>` : nothing}
    </div>`;
  }

  get #isOpen(): boolean {
    return this.#openedAt === this.#controller.session.phase.game?.moves.length;
  }

  /** Call this after an update, so that More stays closed if the count of moves comes round again. */
  drawn(): void {
    if (!this.#isOpen) this.#openedAt = null;
  }

  #setOpen(isOpen: boolean): void {
    const { session, host } = this.#controller;
    this.#openedAt = (isOpen ? session.phase.game?.moves.length : null) ?? null;
    host.requestUpdate();
  }

  readonly #renderButton = (name: Button): TemplateResult => {
    const controller = this.#controller;
    const resumes = name === 'pause' && controller.session.phase.name === 'paused';
    return toolButton({
      name,
      label: controller.language.wording(frameMessages)(resumes ? 'resume' : name),
      path: resumes ? ICONS.play : ICONS[name],
      disabled: name !== 'menu' && !controller.snapshot.can[name],
      press: () => {
        // These two are pressed several times over, and in turn.
        if (name !== 'undo' && name !== 'redo') this.#setOpen(false);
        press(controller, name);
      },
    });
  };

  #renderCounters(): unknown {
    const controller = this.#controller;
    const { session, descriptor, view } = controller;
    const { name, game } = session.phase;
    const { controls } = controller.setup;
    const { wording, figure } = controller.language.speech;
    const counter = (label: string, value: string | number, token = ''): TemplateResult =>
      html`<div class="counter" part="counter ${token}">
        <small .textContent=${label}></small> <b .textContent=${figure(value)}></b>
      </div>`;
    const total = controller.saves?.totalScore;
    const counters = (game ? descriptor.counters(game.position, wording, total) : []).filter(
      ({ isScore }) => !isScore || controls.has('score'),
    );
    const showsTime = controls.has('timer') || session.timeLimit;
    return [
      counters.map(({ label, value }) => counter(label, value)),
      game && name !== 'replay' ? view.renderTools?.() : nothing,
      showsTime
        ? counter(wording(frameMessages)('time'), clockText(secondsShown(controller)), 'timer')
        : nothing,
    ];
  }
}
