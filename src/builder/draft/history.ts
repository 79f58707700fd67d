import { without, type Draft } from './draft.js';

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

/** Takes in what another tab has changed. That is no step of this tab's, so it holds in every step, and Undo leaves it. */
export function takeIn({ past, draft, future }: History, stored: Draft): History {
  function merged<Entry>(
    own: Readonly<Record<string, Entry>>,
    before: typeof own,
    after: typeof own,
  ): typeof own {
    const names = Object.keys({ ...before, ...after });
    const changed = names.filter(
      (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
    );
    const news = Object.entries(after).filter(([name]) => changed.includes(name));
    return { ...without(own, ...changed), ...Object.fromEntries(news) };
  }
  const updated = (step: Draft): Draft => ({
    ...withHost(step, stored),
    sheets: merged(step.sheets, draft.sheets, stored.sheets),
    styles: merged(step.styles, draft.styles, stored.styles),
  });
  const workOf = ({ sheets, styles }: Draft): string => JSON.stringify([sheets, styles]);
  const now = updated(draft);
  // A step whose work the other tab has gone on with has nothing left to undo.
  const stepsFrom = (steps: readonly Draft[]): Draft[] =>
    steps.map(updated).filter((step, place, all) => workOf(step) !== workOf(all[place - 1] ?? now));
  return { past: stepsFrom(past.toReversed()).reverse(), draft: now, future: stepsFrom(future) };
}
