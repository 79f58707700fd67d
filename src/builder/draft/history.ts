import { GAME_TAGS } from '../games.js';
import { sheetKey, sheetOf, WANTS, type Draft } from './draft.js';

const MAX_STEPS = 200;

export interface History {
  readonly past: readonly Draft[];
  readonly draft: Draft;
  readonly future: readonly Draft[];
  /** What the last edit was part of, such as one stroke of the brush or the typing in one field. */
  readonly gesture?: unknown;
}

export const historyOf = (draft: Draft): History => ({ past: [], draft, future: [] });

/** Edits of one gesture in a row are one step to undo. */
export function edit(history: History, draft: Draft, gesture?: unknown): History {
  if (JSON.stringify(draft) === JSON.stringify(history.draft)) return history;
  const goesOn = gesture !== undefined && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, history.draft].slice(-MAX_STEPS);
  return { past, draft, future: [], gesture };
}

/** Looking at another level, game or host is no step. */
export const visit = ({ past, future }: History, draft: Draft): History => ({
  past,
  draft,
  future,
});

/** Where the author publishes is no part of any step. */
const withHost = (draft: Draft, { host, addresses }: Draft): Draft => ({
  ...draft,
  host,
  addresses,
});

export function undo(history: History): History {
  const { past, draft, future } = history;
  if (!past.length) return history;
  return {
    past: past.slice(0, -1),
    draft: withHost(past.at(-1)!, draft),
    future: [draft, ...future],
  };
}

export function redo(history: History): History {
  const { past, draft, future } = history;
  if (!future.length) return history;
  return { past: [...past, draft], draft: withHost(future[0], draft), future: future.slice(1) };
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Makes in `own` the changes that led from `before` to `after`, field by field. */
function merged<Value>(own: Value, before: Value, after: Value): Value {
  if (JSON.stringify(before) === JSON.stringify(after)) return own;
  if (!isTable(own) || !isTable(before) || !isTable(after)) return after;
  const fields = Object.keys({ ...own, ...after }).map((name) => [
    name,
    merged(own[name], before[name], after[name]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** Takes in what another tab has changed. That is no step of this tab's, so it holds in every step, and Undo leaves it. */
export function takeIn({ past, draft, future }: History, stored: Draft): History {
  function updated(step: Draft): Draft {
    const sheets = { ...merged(step.sheets, draft.sheets, stored.sheets) };
    for (const want of WANTS) {
      for (const game of GAME_TAGS) {
        const key = sheetKey({ want, game });
        if (!sheets[key]) continue;
        // A step from before its sheet was touched starts from the sheet's defaults.
        const [own, before, after] = [step, draft, stored].map((each) =>
          sheetOf({ ...each, want, game }),
        );
        const sheet =
          draft.sheets[key] && stored.sheets[key] ? merged(own, before, after) : sheets[key];
        sheets[key] = { ...sheet, current: Math.min(sheet.current, sheet.levels.length - 1) };
      }
    }
    return {
      ...withHost(step, stored),
      sheets,
      styles: merged(step.styles, draft.styles, stored.styles),
    };
  }
  const workOf = ({ sheets, styles }: Draft): string => JSON.stringify([sheets, styles]);
  const now = updated(draft);
  // A step whose work the other tab has gone on with has nothing left to undo.
  const stepsFrom = (steps: readonly Draft[]): Draft[] =>
    steps.map(updated).filter((step, place, all) => workOf(step) !== workOf(all[place - 1] ?? now));
  return { past: stepsFrom(past.toReversed()).reverse(), draft: now, future: stepsFrom(future) };
}
