// The days of a daily game. The author presses one, and edits it with the editors of a puzzle.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { dateText } from '../../features/daily/days.js';
import {
  changeDay,
  datedLevels,
  dayInHand,
  dayOf,
  daysOnOffer,
  fillDays,
  hasReadableLevels,
  PREVIEW_DAY,
  readDayOf,
  readTexts,
  type Day,
} from '../draft/days.js';
import {
  BLANK_LEVEL,
  hasLayout,
  levelOf,
  setValue,
  sheetKey,
  sheetOf,
  type Draft,
} from '../draft/draft.js';
import type { Editor } from '../editor.js';
import { renderPainter } from '../editors.js';
import { GAMES } from '../games.js';
import { rulesOf } from '../output/attributes.js';
import { relevantAttributes } from '../output/relevance.js';
import { renderBoardText, renderVerdict } from './board.js';
import { renderFault, renderFields } from './fields.js';
import { button, filePicker, fold, valueOf } from './pieces.js';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const SIGNS = { good: '✓', unsure: '?', bad: '✕', broken: '✕' };

const longName = (day: string): string => dateText(day, 'en-GB', { dateStyle: 'full' });

/** One day as a draft of its own: a puzzle if it has a board, and otherwise a plain game. Its values are the day's rules. */
function asOwnDraft(draft: Draft, day: string): Draft {
  const { layout, rules } = readDayOf(draft, day);
  const own: Draft = { ...draft, want: layout ? 'puzzle' : 'game' };
  const levels = [{ ...BLANK_LEVEL, title: day, layout }];
  return {
    ...own,
    sheets: { [sheetKey(own)]: { ...sheetOf(draft), values: rules, levels, current: 0 } },
  };
}

function dayEditor(editor: Editor, day: string): Editor {
  const draft = asOwnDraft(editor.draft, day);
  const edit: Editor['edit'] = (change, gesture) =>
    editor.edit((whole) => {
      const changed = change(asOwnDraft(whole, day));
      return changeDay(day, { layout: levelOf(changed).layout, rules: sheetOf(changed).values })(
        whole,
      );
    }, gesture);
  return { ...editor, draft, sheet: sheetOf(draft), problems: [], scope: 'day-', edit };
}

function renderDays({ draft, sheet, verdicts, visit }: Editor): TemplateResult {
  const [inHand, levels, texts] = [
    dayInHand(draft),
    datedLevels(draft),
    readTexts(sheet.values['won-text']),
  ];
  const renderDay = (day: string, place: number, days: string[]): TemplateResult => {
    const level = levels.find((each) => dayOf(each) === day);
    const verdict = level && verdicts.of(level);
    const state = [level && (verdict?.name ?? 'Checking'), texts[day] && 'with a text'].filter(
      Boolean,
    );
    const isNewMonth = day.slice(0, 7) !== days[place - 1]?.slice(0, 7);
    return html`<button
      style="grid-column: ${((new Date(day).getUTCDay() + 6) % 7) + 1}"
      class=${verdict?.tone ?? ''}
      data-day=${day}
      aria-label=${[longName(day), ...state].join(', ')}
      aria-pressed=${day === inHand}
      @click=${() => visit(setValue(PREVIEW_DAY, day))}
    >
      <b
        >${+day.slice(8)}${isNewMonth ? html`<small> ${dateText(day, 'en', { month: 'short' })}</small>` : nothing}</b
      >
      <span>${level ? (verdict ? SIGNS[verdict.tone] : '…') : ''}${texts[day] ? ' ¶' : ''}</span>
    </button>`;
  };
  return html`<div class="days" role="group" aria-label="Days">
      ${WEEKDAYS.map((name) => html`<small aria-hidden="true">${name}</small>`)}
      ${daysOnOffer(draft).map(renderDay)}
    </div>
    <small
      >✓ marks a puzzle that can be won, ✕ one that cannot, ? one that is in doubt, and ¶ a text.
      Any other day is dealt as usual.</small
    >`;
}

/** Not `live`, since the draft trims a text, and would take the space from after each word as it is typed. */
function renderWords(
  editor: Editor,
  day: string,
  name: 'title' | 'text',
  label: string,
): TemplateResult {
  const type = (event: Event): void =>
    editor.edit(changeDay(day, { [name]: valueOf(event) } as Partial<Day>), event.target);
  return html`<div class="field long">
    <label for="day-${name}">${label}</label>
    <input
      id="day-${name}"
      autocomplete="off"
      .value=${readDayOf(editor.draft, day)[name]}
      @input=${type}
    />
  </div>`;
}

function renderPuzzle(editor: Editor, own: Editor, day: string): unknown {
  const { draft, edit, open } = editor;
  const puzzle: Draft = { ...draft, want: 'puzzle' };
  const painted = draft.sheets[sheetKey(puzzle)]?.levels.filter(hasLayout) ?? [];
  const setLayout = (layout: string) => (): void => edit(changeDay(day, { layout }));
  const importer = filePicker('Import…', open, { multiple: true });
  if (own.draft.want === 'puzzle') {
    return html`${renderPainter(own, 'none')} ${renderVerdict(own)}
      <div class="row">${importer} ${button('Take the puzzle off this day', setLayout(''))}</div>
      ${renderWords(editor, day, 'title', 'Title, shown beside the date')}`;
  }
  const last = datedLevels(draft).findLast((level) => dayOf(level) < day);
  return html`<div class="row">
      ${button('Paint a puzzle', setLayout(last?.layout ?? GAMES[draft.game].examples.puzzle.layout), { look: 'main' })}
      ${importer}
      ${painted.length ? button('Use the levels of “A puzzle”', () => edit(fillDays(painted, rulesOf(puzzle)))) : nothing}
    </div>
    <small
      >You can also paste a board here. Several levels fill this day and those after it.</small
    >`;
}

function renderAllAsText({ sheet, edit }: Editor): TemplateResult {
  return html`<textarea
    id="dated"
    aria-label="All puzzles, each under its date"
    rows="8"
    spellcheck="false"
    .value=${live(sheet.values.layout ?? '')}
    @input=${(event: Event) => edit(setValue('layout', valueOf(event) || null), event.target)}
  ></textarea>`;
}

export function renderCalendar(editor: Editor): TemplateResult {
  const { draft, sheet } = editor;
  const day = dayInHand(draft);
  const own = dayEditor(editor, day);
  const canPaint = !sheet.values.src?.trim() && hasReadableLevels(draft);
  const rules = relevantAttributes(own.draft).filter(
    ({ kind, replaces }) => kind === 'rule' && !replaces,
  );
  const editing = html`<section class="day" aria-labelledby="day-name">
    <h3 id="day-name">${longName(day)}</h3>
    ${canPaint ? renderPuzzle(editor, own, day) : nothing}
    ${renderWords(editor, day, 'text', 'Text after this day’s win')}
    ${fold('Rules of this day', [renderFields(own, rules), renderFault(editor, 'schedule')])}
    ${own.draft.want === 'puzzle' ? renderBoardText(own) : nothing}
  </section>`;
  return html`${renderDays(editor)} ${keyed(day, editing)} ${renderFault(editor, 'layout')}
  ${fold('Edit all puzzles as text', renderAllAsText(editor))}`;
}
