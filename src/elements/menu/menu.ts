import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import type { Messages, Text } from '../../locales/wording.js';
import { choose, menuFields, type Refusal } from './fields.js';
import { awaitsStart, recordIn, type Can } from '../../session/phase.js';
import { textButton, toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import type { Context } from '../shared/context.js';
import type { MenuModule, Sheet } from '../shared/descriptor.js';
import { adoptStyles } from '../shared/styles.js';
import { frameMessages } from '../shared/messages.js';
import type { Action } from '../shared/narrator.js';
import { gameName } from '../shared/outcome.js';
import { shareMessages } from '../shared/share-messages.js';
import { copy } from '../shared/share.js';
import { resultText } from './result-text.js';
import { RARER, SHORTCUTS, type Button } from '../../session/options.js';
import { shownButtons } from '../shared/toolbar-buttons.js';
import { commonMenuMessages } from './messages.js';
import { renderSettings } from './settings-form.js';
import { menuStyles } from './styles.js';

type Row = readonly [term: string, value: unknown];

/** The settings that most readers come for. The others are one step further in. */
const LEADING = ['level', 'round', 'mode', 'difficulty', 'draw'];

const FULL_SCREEN_ICON = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';

const fold = (name: string, title: string, content: unknown): TemplateResult =>
  html`<details>
    <summary part="button ${name}" .textContent=${title}></summary>
    <div class="folded">${content}</div>
  </details>`;

/** The player's menu: the rarer buttons, settings, each feature's own section, and how to play. */
export class Menu<T extends GameTypes> implements Sheet {
  readonly #context: Context<T>;
  readonly #game: MenuModule<T>;
  /** The English for the game's own rules, keys and settings, with that for the common settings. */
  readonly #gameMessages: Messages;
  /** The answer to the last thing done here. */
  #reply = '';
  /** Text to copy by hand, where the page may not use the clipboard. */
  #uncopied = '';

  constructor(context: Context<T>, game: MenuModule<T>) {
    this.#context = context;
    this.#game = game;
    this.#gameMessages = { ...commonMenuMessages, ...game.menuMessages };
    const { host } = context;
    adoptStyles(host, menuStyles);
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
  }

  reset(): void {
    this.#reply = this.#uncopied = '';
  }

  render(
    close: () => void,
    goBack: Action | undefined,
    button: (name: Button) => unknown,
  ): TemplateResult {
    const context = this.#context;
    const { setup, snapshot, session } = context;
    const { wording } = context.language;
    const text = this.#text;
    const frameText = wording(frameMessages);
    const gameText = wording(this.#gameMessages);
    const title = frameText('menu');
    const fields = menuFields(context);
    const leading = [...LEADING, ...(this.#game.leadingSettings ?? [])];
    const settings = (isLeading: boolean): unknown =>
      renderSettings(
        fields.filter(([name]) => leading.includes(name) === isLeading),
        gameText,
        (name, value) => this.#choose(name, value),
      );
    const isUnderWay =
      session.phase.name !== 'replay' &&
      (snapshot.status !== 'ready' || snapshot.can.redo || snapshot.can.pause);
    const inToolbar = shownButtons(context);
    const commands = RARER.filter(
      (name) =>
        setup.controls.has(name) &&
        !inToolbar.includes(name) &&
        !(name === 'pause' && snapshot.status === 'paused') &&
        isUnderWay &&
        snapshot.can[name as keyof Can],
    );
    const paragraphs = this.#rules().filter(Boolean);
    const rules = html`${paragraphs.length ? html`<h3>${text('menu.rules')}</h3>` : nothing}
    ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}`;
    const isNewcomer = snapshot.status === 'ready' && !context.saves?.statistics?.played;
    return html`<div class="menu" part="dialog" role="dialog" tabindex="-1" aria-label=${title}>
      <div class="heading">
        <b>${gameName(context)}</b>
        <p .textContent=${this.#reply}></p>
        ${toolButton({ name: 'close', label: text('close'), path: ICONS.close, press: close })}
      </div>
      <div class="sections" tabindex="0" role="group" aria-label=${title}>
        ${this.#renderLead(close)}
        <div class="commands">${commands.map(button)}${this.#renderFullScreen(close)}</div>
        ${settings(true)}
        ${goBack ? textButton(goBack.label, () => (goBack.run(), close())) : nothing}
        ${fold('more', fields.some(([name]) => leading.includes(name)) ? frameText('more') : text('menu.settings'), [this.#renderGameSection(close), settings(false), this.#renderActions()])}
        ${isNewcomer ? rules : nothing}
        ${context.loaded.map((each) => each.renderMenu?.(close, (reply) => this.#answer(reply)))}
        ${isNewcomer ? nothing : rules} ${fold('keys', text('menu.keys'), this.#renderKeys())}
      </div>
    </div>`;
  }

  get #text(): Text<typeof commonMenuMessages> {
    return this.#context.language.wording(commonMenuMessages);
  }

  /** A record or a deal code holds all that is hidden. */
  get #isSecret(): boolean {
    const { timeLimit, phase } = this.#context.session;
    return Boolean(timeLimit) && !phase.game?.outcome;
  }

  #renderGameSection(close: () => void): unknown {
    return this.#game.renderSection?.({
      core: this.#context,
      isSecret: this.#isSecret,
      wording: this.#context.language.wording,
      answer: (reply) => this.#answer(reply),
      copy: (text) => void this.#copy(text),
      close,
    });
  }

  /** The way back into a game that is not over. It ends a pause too. */
  #renderLead(close: () => void): unknown {
    const { session, language } = this.#context;
    const { name, game } = session.phase;
    if ((name !== 'live' && name !== 'paused') || game.outcome) return nothing;
    const isUnseen = awaitsStart(session.phase, session.timeLimit);
    const goOn = (): void => {
      close();
      if (name === 'paused') void session.setPaused(false);
    };
    const label = isUnseen ? language.wording(frameMessages)('start') : this.#text('menu.goOn');
    return html`<div class="lead">${textButton(label, goOn)}</div>`;
  }

  #renderActions(): unknown {
    return html`<div class="actions">
        ${this.#actions().map(({ label, run }) => textButton(label, run))}
      </div>
      ${this.#uncopied && html`<textarea readonly aria-label=${this.#reply} .value=${this.#uncopied}></textarea>`}`;
  }

  #renderKeys(): TemplateResult {
    return html`<dl class="keys">
      ${this.#keys().map(
        ([keys, action]) =>
          html`<div>
            <dt>${keys}</dt>
            <dd .textContent=${action}></dd>
          </div>`,
      )}
    </dl>`;
  }

  #actions(): Action[] {
    const context = this.#context;
    const { session } = context;
    const { name, game } = session.phase;
    const isPlayed = game && name !== 'replay';
    const action = (key: keyof typeof commonMenuMessages, run: () => void): Action => ({
      label: this.#text(key),
      run,
    });
    return [
      isPlayed && game.outcome && action('menu.copyResult', () => this.#copy(resultText(context))),
      (game?.progress.hasStarted || game?.outcome || name === 'replay') &&
        !this.#isSecret &&
        action('menu.copyRecord', () => this.#copy(recordIn(session.phase))),
    ].filter((each): each is Action => Boolean(each));
  }

  /** The paragraphs of How to play. An author's own text, or one with other lines than ours, is shown whole. */
  #rules(): string[] {
    const { language, descriptor, snapshot, host } = this.#context;
    const key = `${descriptor.prefix}.rules`;
    const lines = language.wording(this.#gameMessages)(key).split('\n');
    const applies = snapshot.situation && this.#game.rulesThatApply?.(snapshot.situation);
    if (host.messages?.[key] || applies?.length !== lines.length) return lines;
    return lines.filter((_, index) => applies[index]);
  }

  /** The game's keys, one `keys: action` to a line, then the shortcuts that the author left in. */
  #keys(): Row[] {
    const { language, descriptor, setup } = this.#context;
    const own = language
      .wording(this.#gameMessages)(`${descriptor.prefix}.keys`)
      .split('\n')
      .filter(Boolean);
    const shortcuts = SHORTCUTS.filter(([, control]) => setup.controls.has(control));
    return [
      ...own.map((line) => line.split(': ', 2) as [string, string]),
      ...shortcuts.map(([keys, control]): Row => [
        keys.replace('Ctrl', this.#text('menu.ctrl')),
        language.wording(frameMessages)(control),
      ]),
    ];
  }

  async #choose(name: string, value: string): Promise<boolean> {
    const refusal = await choose(this.#context, name, value);
    this.#answer(refusal ? this.#reasonFor(refusal) : '');
    return !refusal;
  }

  #reasonFor({ range, obstacles, isUnloaded }: Refusal): string {
    if (isUnloaded) return this.#context.language.wording(frameMessages)('unloaded');
    const gameText = this.#context.language.wording(this.#gameMessages);
    const settings = obstacles?.map((name) => gameText(`setting.${name}`)).join(', ');
    if (settings) return this.#text('menu.obstacle', { settings });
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

  #renderFullScreen(close: () => void): unknown {
    const { host } = this.#context;
    if (!host.ownerDocument.fullscreenEnabled) return nothing;
    const isOn = host.matches(':fullscreen');
    const press = (): void => {
      // A refusal leaves the game as it is, which says all there is to say.
      (isOn ? host.ownerDocument.exitFullscreen() : host.requestFullscreen()).catch(() => {});
      close();
    };
    const label = this.#text(isOn ? 'menu.leaveFullScreen' : 'menu.fullScreen');
    return toolButton({ name: 'full-screen', label, path: FULL_SCREEN_ICON, press });
  }
}
