import { html, type TemplateResult } from 'lit';
import { datedLevels } from '../draft/days.js';
import { hasLayout, isByDay, sheetOf, type Draft } from '../draft/draft.js';
import { goBackTo, type Earlier } from '../draft/earlier.js';
import type { Editor } from '../editor.js';
import { GAMES } from '../games.js';
import { counted } from '../output/verdict.js';
import { button } from './pieces.js';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

/** What tells one draft of a kind from the next. */
function contentsOf(draft: Draft): string {
  const { values, levels, notes } = sheetOf(draft);
  const counts: [number, string][] = [
    [isByDay(draft) && values.layout ? datedLevels(draft).length : 0, 'dated puzzle'],
    [draft.want === 'puzzle' ? levels.filter(hasLayout).length : 0, 'level'],
    [Object.keys(notes).length, 'note'],
    [Object.keys(draft.styles).length, 'finer colour'],
  ];
  const words = [values.heading, values.alt, values['won-text'], Object.values(notes)[0]].find(
    Boolean,
  );
  return [
    ...counts.filter(([count]) => count).map(([count, noun]) => counted(count, noun)),
    ...(words ? [`“${words.slice(0, 50)}”`] : []),
  ].join(', ');
}

/** The list is drawn only while it is open, since it reads every draft. */
export function renderEarlier(
  editor: Editor,
  list: readonly Earlier[],
  close: () => void,
): TemplateResult {
  function renderEntry(entry: Earlier): TemplateResult {
    const name = `${GAMES[entry.draft.game].title} ${entry.draft.want.replace('daily', 'daily page')}`;
    const open = (): void => {
      editor.edit(goBackTo(entry));
      editor.say(
        `This is your ${name} as it was. What it has replaced is among the earlier drafts.`,
      );
      close();
    };
    return html`<li>
      <p>
        <b>${name}</b> ${contentsOf(entry.draft)}<br /><small
          >Until ${WHEN.format(entry.time)}</small
        >
      </p>
      ${button('Go back', open, { label: `Go back to the ${name} of ${WHEN.format(entry.time)}` })}
    </li>`;
  }
  return html`<section class="offer" id="earlier" aria-label="Earlier drafts">
    <p>Whenever a change takes something away, the draft from before it is kept here.</p>
    <ol class="notes">
      ${list.map(renderEntry)}
    </ol>
  </section>`;
}
