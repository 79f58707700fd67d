import { html, nothing } from 'lit';
import type { Context, Feature } from '../../elements/shared/context.js';
import { timeText } from '../../elements/shared/outcome.js';
import { dateInUtc } from '../../engine/day.js';
import type { GameTypes } from '../../engine/rules.js';
import { whenFetched } from '../../session/on-demand.js';
import { textButton } from '../../views/buttons.js';
import { STORE_CHANGED } from './store.js';
import { savesMessages } from './messages.js';

/** The player's statistics, and "Move my progress", in the menu. */
export class SavesSection<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;

  constructor(context: Context<T>) {
    this.#context = context;
  }

  renderMenu(_: unknown, answer: (reply: string) => void): unknown {
    return this.#context.saves ? [this.#renderStatistics(), this.#renderTransfer(answer)] : nothing;
  }

  #renderTransfer(answer: (reply: string) => void): unknown {
    const text = this.#context.language.wording(savesMessages);
    const choose = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const [file] = input.files!;
      // Otherwise the same file could not be chosen twice.
      input.value = '';
      if (file) this.#context.attempt(async () => answer(await this.#load(file)));
    };
    const pick = ({ currentTarget }: Event): void =>
      ((currentTarget as Element).nextElementSibling as HTMLElement).click();
    return html`<details>
      <summary part="button move" .textContent=${text('move.title')}></summary>
      <div class="folded">
        <p .textContent=${text('move.about')}></p>
        <div class="actions">
          ${textButton(text('move.save'), () => this.#context.attempt(() => this.#save()))}
          ${textButton(text('move.load'), pick)}
          <input type="file" accept=".json,application/json" hidden @change=${choose} />
        </div>
      </div>
    </details>`;
  }

  async #save(): Promise<void> {
    const { writeProgress } = await whenFetched(import('./transfer.js'));
    this.#context.saves?.flush();
    const href = URL.createObjectURL(
      new Blob([writeProgress(localStorage)], { type: 'application/json' }),
    );
    const download = `pastimes-${location.hostname || 'progress'}-${dateInUtc(Date.now())}.json`;
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Gives what to tell the reader. */
  async #load(file: File): Promise<string> {
    const { mergeProgress } = await whenFetched(import('./transfer.js'));
    const refusal = await mergeProgress(file, localStorage).catch(() => 'full' as const);
    // Every game on the page then reads the store again, as it does after another tab's write.
    if (!refusal) dispatchEvent(new Event(STORE_CHANGED));
    return this.#context.language.wording(savesMessages)(`move.${refusal ?? 'done'}`);
  }

  #renderStatistics(): unknown {
    const { saves, setup, language, descriptor } = this.#context;
    const statistics = saves?.statistics;
    if (!statistics?.played && !statistics?.bestDayStreak) return nothing;
    const text = language.wording(savesMessages);
    const { dayStreak, bestDayStreak, ...counts } = statistics;
    const shown = {
      ...counts,
      // A Vegas game starts below nothing, which is no best to speak of.
      bestScore: counts.bestScore! < 0 ? null : counts.bestScore,
      bestTime: counts.bestTime === null ? null : timeText(counts.bestTime, descriptor),
      // A daily game shows one kind of streak.
      ...(setup.isDaily && { streak: null, dayStreak, bestDayStreak }),
    };
    return html`<h3>${text('menu.statistics')}</h3>
      <dl class="statistics">
        ${Object.entries(shown)
          .filter(([, value]) => value !== null)
          .map(
            ([name, value]) =>
              html`<div>
                <dt>${text(`statistics.${name as keyof typeof statistics}`)}</dt>
                <dd .textContent=${language.speech.figure(value!)}></dd>
              </div>`,
          )}
      </dl>`;
  }
}
