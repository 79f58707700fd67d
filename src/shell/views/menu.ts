import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { clockText } from '../clock.js';
import { toggleMenu } from '../controls.js';
import { shareText } from '../outcome.js';
import { SHORTCUTS } from '../shortcuts.js';
import type { Table } from '../table.js';
import { textButton, toolButton } from './buttons.js';
import { ICONS } from './icons.js';
import { renderSettings } from './settings-form.js';

type Row = readonly [term: string, value: unknown];

function list(rows: readonly Row[], kind: string): TemplateResult {
  return html`<dl class=${kind}>
    ${rows.map(
      ([term, value]) =>
        html`<div>
          <dt>${term}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** The player's menu: settings, sharing, statistics and how to play. */
export class Menu<T extends GameTypes> {
  readonly #table: Table<T>;
  /** The answer to the last thing done here. */
  #reply = '';
  /** Text to copy by hand, where the page may not use the clipboard. */
  #uncopied = '';

  constructor(table: Table<T>) {
    this.#table = table;
    table.host.addController({
      hostUpdate: () => {
        if (!table.menuOpen) this.#reply = this.#uncopied = '';
      },
    });
  }

  render(): TemplateResult {
    const table = this.#table;
    const { game, kind } = table;
    const text = (key: string): string => table.text(key);
    const section = (key: string, content: unknown): TemplateResult =>
      html`<h3>${text(`menu.${key}`)}</h3>
        ${content}`;
    const statistics = this.#statistics();
    return html`<div
      class="menu"
      part="dialog"
      role="dialog"
      tabindex="-1"
      aria-label=${text('menu')}
    >
      <div class="heading">
        <b>${text(`${kind.prefix}.name`)}</b>
        <p>${this.#reply}</p>
        ${toolButton({
          name: 'close',
          label: text('close'),
          path: ICONS.close,
          press: () => toggleMenu(table),
        })}
      </div>
      <div class="sections" tabindex="0" role="group" aria-label=${text('menu')}>
        ${section(
          'settings',
          renderSettings(table, (isTaken) => this.#answer(isTaken ? '' : text('menu.refused'))),
        )}
        <div class="actions">
          ${
            document.fullscreenEnabled
              ? textButton(text('menu.fullScreen'), () => this.#toggleFullScreen())
              : nothing
          }
          ${game && !table.replay.active ? textButton(text('menu.copyResult'), () => this.#copy(shareText(table))) : nothing}
          ${game && textButton(text('menu.copyRecord'), () => this.#copy(table.record))}
        </div>
        ${
          this.#uncopied &&
          html`<textarea readonly aria-label=${this.#reply} .value=${this.#uncopied}></textarea>`
        }
        ${statistics && section('statistics', list(statistics, 'statistics'))}
        ${section(
          'rules',
          text(`${kind.prefix}.rules`)
            .split('\n')
            .map((paragraph) => html`<p>${paragraph}</p>`),
        )}
        ${section('keys', list(this.#keys(), 'keys'))}
      </div>
    </div>`;
  }

  #statistics(): Row[] | null {
    const table = this.#table;
    const totals = table.saves.statistics;
    if (!totals) return null;
    const { played, won, streak, bestScore } = totals;
    const bestTime = totals.bestTime === null ? null : clockText(totals.bestTime);
    return Object.entries({ played, won, streak, bestTime, bestScore }).map(([name, value]) => [
      table.text(`statistics.${name}`),
      value ?? '–',
    ]);
  }

  /** The game's keys, one `keys: action` to a line, then the shortcuts that the author left in. */
  #keys(): Row[] {
    const table = this.#table;
    const own = table.text(`${table.kind.prefix}.keys`).split('\n');
    return [
      ...own.map((line) => line.split(': ', 2) as [string, string]),
      ...SHORTCUTS.filter(([, control]) => table.offers(control)).map(([keys, control]): Row => [
        keys,
        table.text(control),
      ]),
    ];
  }

  #answer(reply: string, uncopied = ''): void {
    this.#reply = reply;
    this.#uncopied = uncopied;
    this.#table.say(reply);
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#answer(this.#table.text('menu.copied'));
    } catch {
      this.#answer(this.#table.text('menu.copyThis'), text);
    }
  }

  #toggleFullScreen(): void {
    const room = this.#table.host.renderRoot.querySelector('.room')!;
    const change = room.matches(':fullscreen')
      ? document.exitFullscreen()
      : room.requestFullscreen();
    // A refusal leaves the game as it is, which says all there is to say.
    change.catch(() => {});
    toggleMenu(this.#table);
  }
}
