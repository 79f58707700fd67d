import type { TemplateResult } from 'lit';
import { campaignPars } from '../../engine/bubbles/par.js';
import type { BubbleTypes } from '../../engine/bubbles/position.js';
import { landStyles } from '../../views/bubbles/land-styles.js';
import { mapStyles } from '../../views/bubbles/map-styles.js';
import { renderMap, type Stop } from '../../views/bubbles/map.js';
import type { MapParts, Sheet } from '../shared/descriptor.js';
import { menuStyles } from '../menu/styles.js';
import { adoptStyles } from '../shared/styles.js';

/** Every level of the author's pack or of our campaign, and any generated ones that are reached. */
function stopsOf({ session, series: { pack }, levels }: MapParts<BubbleTypes>): Stop[] {
  const { origin } = session.phase.game!;
  const { highest } = levels;
  const ours = pack ? 0 : campaignPars(origin.settings, origin.level!).length;
  return Array.from({ length: pack?.length ?? Math.max(ours, highest) }, (_, index) => ({
    level: index + 1,
    isOpen: index < highest,
    hasPar: index < ours || origin.settings.par !== null,
    ...levels.winnings({ ...origin, level: index + 1, layout: pack?.[index].layout ?? null }),
  }));
}

/** Joins the level map to what the player has reached, and keeps the focus in it. */
export class LevelMap implements Sheet {
  readonly #parts: MapParts<BubbleTypes>;
  #current = 1;
  #cursor = 1;
  /** The stops, and the records that they were read from. A pack can hold thousands. */
  #stops: Stop[] = [];
  #records: unknown;

  constructor(parts: MapParts<BubbleTypes>) {
    this.#parts = parts;
    adoptStyles(parts.host, menuStyles, landStyles, mapStyles);
  }

  reset(): void {
    this.#records = undefined;
    this.#current = this.#parts.session.phase.game!.origin.level!;
    void this.#moveCursor(this.#current, true);
  }

  render(close: () => void): TemplateResult {
    const parts = this.#parts;
    const { session, series, previous, levels, language } = parts;
    const { records } = levels;
    if (records !== this.#records && session.phase.game?.origin.level) this.#stops = stopsOf(parts);
    this.#records = records;
    const closeTo = (part: string): void => {
      close();
      void this.#focus(`[part~=${part}]`);
    };
    const pick = (level: number): void => {
      const { game } = session.phase;
      const isAtHand = level === game?.origin.level && !game.outcome;
      if (!isAtHand) void previous.leave(() => series.goTo({ level }));
      closeTo('board');
    };
    return renderMap(
      {
        wording: language.wording,
        stops: this.#stops,
        current: this.#current,
        cursor: this.#cursor,
      },
      { pick, moveCursor: (level) => this.#moveCursor(level), close: () => closeTo('map') },
    );
  }

  /** Only the trail scrolls to the level, never the page round the game. */
  async #moveCursor(level: number, centers = false): Promise<void> {
    this.#cursor = level;
    const stop = await this.#focus(`[data-level="${level}"]`);
    const trail = stop?.closest('.trail');
    if (!stop || !trail) return;
    const [box, view] = [stop.getBoundingClientRect(), trail.getBoundingClientRect()];
    if (centers || box.top < view.top || box.bottom > view.bottom) {
      trail.scrollTop += (box.top + box.bottom - view.top - view.bottom) / 2;
    }
  }

  async #focus(selector: string): Promise<HTMLElement | null> {
    const { host } = this.#parts;
    host.requestUpdate();
    await host.updateComplete;
    const found = host.renderRoot.querySelector<HTMLElement>(selector);
    found?.focus({ preventScroll: true });
    return found;
  }
}
