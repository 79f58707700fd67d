// Which fields stand where. An attribute that is not named here is folded away with its kind.

import { html, nothing, type TemplateResult } from 'lit';
import type { Attribute } from '../catalogue.js';
import type { Editor } from '../editor.js';
import { isByDay, type Want } from '../draft/draft.js';
import { COMPOSED } from '../output/attributes.js';
import { asPlayed, isRecording } from '../output/previewing.js';
import { relevantAttributes } from '../output/relevance.js';
import type { PreviewedGame } from '../previewed-game.js';
import { renderBoard, renderBoardText } from './board.js';
import { renderBrand } from './brand.js';
import { renderCalendar } from './calendar.js';
import { renderFields } from './fields.js';
import { renderLevels } from './levels.js';
import { renderGameHeadings, renderPageFields, renderWeekSwitch } from './page-fields.js';
import { fold, step } from './pieces.js';
import { renderReplay } from './replay.js';
import { renderPersistKey, renderSolution } from './special-fields.js';

const MAIN_RULES = ['difficulty', 'mode', 'draw'];

const LEADING: Readonly<Record<Want, string[]>> = {
  game: [...MAIN_RULES, 'persist'],
  daily: [...MAIN_RULES, 'timezone', 'first-day', 'last-day', 'persist'],
  calendar: ['first-day', 'last-day', 'timezone'],
  puzzle: ['draw', 'shots', 'swap', 'queue', 'won-text'],
  diagram: ['move', 'alt'],
  replay: ['replay-from'],
};

const MENU_NOTE = html`<small
  >The menu in the preview is the reader’s: what you pick there is not in the snippet.</small
>`;

const isRule = ({ kind, name }: Attribute): boolean =>
  kind === 'rule' || ['seed', 'level', 'time-limit', 'schedule'].includes(name);

const renderLog = ({ log }: PreviewedGame): TemplateResult =>
  html`<ol class="log" tabindex="0" aria-label="Events, newest first">
    ${log.map(({ type, detail }) => html`<li><b>${type}</b> <code>${JSON.stringify(detail)}</code></li>`)}
  </ol>`;

/** The rules of a replay can be set while it is being played. */
function renderRecordingRules(editor: Editor): unknown {
  if (!isRecording(editor.draft)) return nothing;
  const rules = relevantAttributes(asPlayed(editor.draft)).filter(isRule);
  const offered = rules.filter(({ name }) => name !== 'time-limit');
  return fold('Rules of the game to play', renderFields(editor, offered));
}

/** Two steps: the work itself, and all the rest. */
export function renderForm(
  editor: Editor,
  previewed: PreviewedGame,
): [TemplateResult, TemplateResult] {
  const { want } = editor.draft;
  const left = new Set(relevantAttributes(editor.draft));
  /** Each attribute gets one field: the first that asks for it. */
  const take = (wanted: (attribute: Attribute) => boolean): Attribute[] =>
    [...left].filter((attribute) => wanted(attribute) && left.delete(attribute));
  const named = (...names: string[]): Attribute[] =>
    names.flatMap((name) => take((attribute) => attribute.name === name));
  const folded = (title: string, attributes: Attribute[], extra: unknown = nothing): unknown =>
    attributes.length ? fold(title, [renderFields(editor, attributes), extra]) : nothing;

  // These are taken and dropped, so that they get no field.
  named(...COMPOSED, ...(isByDay(editor.draft) ? ['seed'] : []));
  // An iframe's has its field in the last step.
  if (editor.draft.host === 'iframe') named('share-url');
  const leading = renderFields(editor, named(...LEADING[want]), true);
  const theme = renderFields(
    editor,
    named('heading', 'logo', 'brand', 'theme', 'back', 'analytics'),
    true,
  );
  const rarer = [
    folded('Words for the end of the game', named('won-text', 'lost-text')),
    folded('Leaderboard and prize draw', named('scores', 'contest', 'contest-closes')),
    folded('More rules', take(isRule)),
  ];
  const folds = [
    folded('Buttons, sound and aids', [
      ...named('controls'),
      ...take(({ kind }) => kind === 'option'),
    ]),
    folded(
      'Language and the rest',
      take(() => true),
      renderPersistKey(editor),
    ),
    want === 'diagram' ? nothing : fold('Events, for programmers', renderLog(previewed)),
  ];

  const isSeeded = ['seed', 'deal', 'replay'].some((name) => name in editor.sheet.values);
  const first = {
    game: () =>
      step('work', 'Set it up', [
        leading,
        MENU_NOTE,
        rarer,
        isSeeded ? renderSolution(editor) : nothing,
      ]),
    daily: () =>
      step('work', 'Set it up', [
        renderPageFields(editor),
        renderWeekSwitch(editor),
        leading,
        fold('Puzzles, texts and a preview for each date', renderCalendar(editor)),
        rarer,
      ]),
    calendar: () =>
      step('work', 'Fill your calendar', [
        leading,
        renderCalendar(editor),
        renderPageFields(editor),
        rarer,
      ]),
    puzzle: () =>
      step('work', 'Make your puzzle', [
        renderBoard(editor),
        renderLevels(editor),
        leading,
        renderSolution(editor),
        rarer,
        renderBoardText(editor),
      ]),
    diagram: () =>
      step('work', 'Draw your diagram', [
        renderBoard(editor),
        leading,
        rarer,
        renderBoardText(editor),
      ]),
    replay: () =>
      step('work', 'Make your replay', [
        renderReplay(editor, previewed),
        leading,
        rarer,
        renderRecordingRules(editor),
      ]),
  }[want]();
  return [
    first,
    step('look', 'Make it yours', [
      theme,
      editor.isInBlock ? nothing : renderBrand(editor),
      renderGameHeadings(editor),
      folds,
    ]),
  ];
}
