import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import type { Saves } from '../../features/saves/saves.js';
import type { Messages, Text } from '../../locales/wording.js';
import { choose, menuFields, type Refusal } from '../../session/choosing.js';
import { recordIn } from '../../session/phase.js';
import { textButton, toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import type { Context } from '../context.js';
import type { MenuModule } from '../descriptor.js';
import { adoptStyles } from '../styles.js';
import { frameMessages } from '../messages.js';
import type { Action } from '../narrator.js';
import { gameName, timeText } from '../outcome.js';
import { shareMessages } from '../share-messages.js';
import { copy, resultText } from '../share.js';
import { SHORTCUTS } from '../shortcut-keys.js';
import { Calendar } from './calendar.js';
import { commonMenuMessages } from './messages.js';
import { renderSettings } from './settings-form.js';
import { menuStyles } from './styles.js';

type Row = readonly [term: string, value: unknown];

/** What the element's other features put in the menu. */
export interface MenuOffers<T extends GameTypes> {
  close(): void;
  readonly takeBack?: Action;
  readonly saves?: Saves<T>;
}

function list(rows: readonly Row[], kind: string): TemplateResult {
  return html`<dl class=${kind}>
    ${rows.map(
      ([term, value]) =>
        html`<div>
          <dt>${term}</dt>
          <dd .textContent=${value}></dd>
        </div>`,
    )}
  </dl>`;
}

/** The player's menu: settings, sharing, statistics and how to play. */
export class Menu<T extends GameTypes> {
  readonly #context: Context<T>;
  readonly #game: MenuModule<T>;
  /** The English for the game's own rules, keys and settings, with that for the common settings. */
  readonly #gameMessages: Messages;
  readonly #calendar: Calendar<T>;
  /** The answer to the last thing done here. */
  #reply = '';
  /** Text to copy by hand, where the page may not use the clipboard. */
  #uncopied = '';

  constructor(context: Context<T>, game: MenuModule<T>) {
    this.#context = context;
    this.#game = game;
    this.#gameMessages = { ...commonMenuMessages, ...game.menuMessages };
    this.#calendar = new Calendar(context);
    const { host } = context;
    adoptStyles(host, menuStyles);
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
  }

  /** Call this as the menu opens. */
  reset(): void {
    this.#reply = this.#uncopied = '';
    this.#calendar.reset();
  }

  render(offers: MenuOffers<T>): TemplateResult {
    const context = this.#context;
    const { wording } = context.language;
    const text = this.#text;
    const gameText = wording(this.#gameMessages);
    const title = wording(frameMessages)('menu');
    const paragraphs = gameText(`${context.descriptor.prefix}.rules`).split('\n');
    const { close, takeBack, saves } = offers;
    return html`<div class="menu" part="dialog" role="dialog" tabindex="-1" aria-label=${title}>
      <div class="heading">
        <b>${gameName(context)}</b>
        <p .textContent=${this.#reply}></p>
        ${toolButton({ name: 'close', label: text('close'), path: ICONS.close, press: close })}
      </div>
      <div class="sections" tabindex="0" role="group" aria-label=${title}>
        <h3>${text('menu.settings')}</h3>
        ${renderSettings(menuFields(context), gameText, (name, value) => this.#choose(name, value, saves))}
        ${takeBack ? textButton(takeBack.label, takeBack.run) : nothing}
        <div class="actions">
          ${this.#actions(close).map(({ label, run }) => textButton(label, run))}
        </div>
        ${
          this.#uncopied &&
          html`<textarea readonly aria-label=${this.#reply} .value=${this.#uncopied}></textarea>`
        }
        ${this.#renderGameSection(close)} ${this.#renderStatistics(saves)}
        ${this.#renderCalendar(offers)}
        <h3>${text('menu.rules')}</h3>
        ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
        <h3>${text('menu.keys')}</h3>
        ${list(this.#keys(), 'keys')}
      </div>
    </div>`;
  }

  get #text(): Text<typeof commonMenuMessages> {
    return this.#context.language.wording(commonMenuMessages);
  }

  #renderGameSection(close: () => void): unknown {
    const { session, setup, series, takeBack, language } = this.#context;
    return this.#game.renderSection?.({
      session,
      setup,
      series,
      takeBack,
      wording: language.wording,
      answer: (reply) => this.#answer(reply),
      copy: (text) => void this.#copy(text),
      close,
    });
  }

  #renderStatistics(saves?: Saves<T>): unknown {
    const statistics = this.#context.session.phase.game && saves?.statistics;
    if (!statistics) return nothing;
    const { played, won, streak, bestTime, bestScore, dayStreak, bestDayStreak } = statistics;
    const shown = {
      played,
      won,
      streak,
      bestTime: bestTime === null ? null : timeText(bestTime, this.#context.descriptor),
      bestScore,
      ...(this.#context.series.isDaily && { dayStreak, bestDayStreak }),
    };
    const rows = Object.entries(shown).map(([name, value]): Row => [
      this.#text(`statistics.${name as keyof typeof statistics}`),
      this.#context.language.speech.figure(value ?? '–'),
    ]);
    return html`<h3>${this.#text('menu.statistics')}</h3>
      ${list(rows, 'statistics')}`;
  }

  #renderCalendar({ saves, close }: MenuOffers<T>): unknown {
    const { series, takeBack } = this.#context;
    if (!series.day) return nothing;
    return this.#calendar.render(saves?.wonDays ?? {}, (day) => {
      if (day !== series.day) void takeBack.startAnew(() => series.goToDay(day));
      close();
    });
  }

  #actions(close: () => void): Action[] {
    const context = this.#context;
    const { session, series, host } = context;
    const { name, game } = session.phase;
    const isPlayed = game && name !== 'replay';
    const action = (key: keyof typeof commonMenuMessages, run: () => void): Action => ({
      label: this.#text(key),
      run,
    });
    const closing = (run: () => void) => (): void => {
      run();
      close();
    };
    return [
      host.ownerDocument.fullscreenEnabled &&
        action(
          host.matches(':fullscreen') ? 'menu.leaveFullScreen' : 'menu.fullScreen',
          closing(() => this.#toggleFullScreen()),
        ),
      isPlayed &&
        givenText(context.authored('replay')) &&
        action(
          'menu.watch',
          closing(() => series.reopen()),
        ),
      isPlayed && action('menu.copyResult', () => this.#copy(resultText(context))),
      game && action('menu.copyRecord', () => this.#copy(recordIn(session.phase))),
    ].filter((each): each is Action => Boolean(each));
  }

  /** The game's keys, one `keys: action` to a line, then the shortcuts that the author left in. */
  #keys(): Row[] {
    const { language, descriptor, setup } = this.#context;
    const own = language.wording(this.#gameMessages)(`${descriptor.prefix}.keys`).split('\n');
    const shortcuts = SHORTCUTS.filter(([, control]) => setup.controls.has(control));
    return [
      ...own.map((line) => line.split(': ', 2) as [string, string]),
      ...shortcuts.map(([keys, control]): Row => [
        keys.replace('Ctrl', this.#text('menu.ctrl')),
        language.wording(frameMessages)(control),
      ]),
    ];
  }

  async #choose(name: string, value: string, saves?: Saves<T>): Promise<boolean> {
    const refusal = await choose(this.#context, name, value);
    if (name in this.#context.setup.optionChoices) saves?.keepOption(name);
    this.#answer(refusal ? this.#reasonFor(refusal) : '');
    return !refusal;
  }

  #reasonFor({ range, isUnloaded }: Refusal): string {
    if (isUnloaded) return this.#context.language.wording(frameMessages)('unloaded');
    if (!range) return this.#text('menu.refused');
    return this.#text('menu.range', { least: range[0], greatest: range[1] });
  }

  #answer(reply: string, uncopied = ''): void {
    this.#reply = reply;
    this.#uncopied = uncopied;
    this.#context.narrator.say(reply);
  }

  async #copy(copied: string): Promise<void> {
    const text = this.#context.language.wording(shareMessages);
    if (await copy(copied)) this.#answer(text('menu.copied'));
    else this.#answer(text('menu.copyThis'), copied);
  }

  #toggleFullScreen(): void {
    const { host } = this.#context;
    const change = host.matches(':fullscreen')
      ? host.ownerDocument.exitFullscreen()
      : host.requestFullscreen();
    // A refusal leaves the game as it is, which says all there is to say.
    change.catch(() => {});
  }
}
