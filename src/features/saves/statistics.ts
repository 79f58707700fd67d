import { html, nothing } from 'lit';
import type { Context, Feature } from '../../elements/shared/context.js';
import { timeText } from '../../elements/shared/outcome.js';
import type { GameTypes } from '../../engine/rules.js';
import { savesMessages } from './messages.js';

/** The player's statistics, in the menu. */
export class StatisticsSection<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;

  constructor(context: Context<T>) {
    this.#context = context;
  }

  renderMenu(): unknown {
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
      ...(setup.isDaily && { dayStreak, bestDayStreak }),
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
