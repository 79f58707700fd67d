// What a daily game's page has besides the game.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasWeek, withRules } from '../draft/days.js';
import { changeSheet, setValue } from '../draft/draft.js';
import type { Editor } from '../editor.js';
import { GAME_TAGS, GAMES, type GameTag } from '../games.js';
import { ALSO, DOORS, headingKey, otherGames, SOLUTIONS } from '../output/page.js';
import { checkbox, fold, valueOf } from './pieces.js';
import { renderSolution, renderSwitch } from './special-fields.js';

export function renderWeekSwitch({ draft, sheet, edit }: Editor): TemplateResult {
  const isOn = hasWeek(sheet.values);
  const toggle = changeSheet(({ values }) => ({
    values: withRules(values, (entry) => entry !== 'week', isOn ? '' : 'week'),
  }));
  return html`<div class="field long">
    ${checkbox('Gentle on Monday, hard on Saturday', isOn, () => edit(toggle))}
    <small
      >Untick this to pick the difficulty of ${GAMES[draft.game].title} yourself.
      ${otherGames(draft).length ? 'To set the rules of another game, pick it in step 1.' : ''}</small
    >
  </div>`;
}

function renderOtherGames({ draft, edit }: Editor): TemplateResult {
  const chosen = otherGames(draft);
  const toggle = (game: GameTag): void => {
    const games = GAME_TAGS.filter((each) => chosen.includes(each) !== (each === game));
    edit(setValue(ALSO, games.join(' ') || null));
  };
  const boxes = GAME_TAGS.filter((game) => game !== draft.game).map((game) =>
    checkbox(GAMES[game].title, chosen.includes(game), () => toggle(game)),
  );
  return html`<fieldset class="field long" id=${ALSO}>
    <legend>More games on this page</legend>
    <div class="row">${boxes}</div>
    <small
      >They get your name, colour and time zone, and a list of the day’s results stands above them
      all.</small
    >
  </fieldset>`;
}

export function renderGameHeadings({ draft, sheet, edit }: Editor): unknown {
  if (!otherGames(draft).length) return nothing;
  const fields = [draft.game, ...otherGames(draft)].map((game) => {
    const name = headingKey(game);
    return html`<div class="field">
      <label for=${name}>Above ${GAMES[game].title}</label>
      <input
        id=${name}
        autocomplete="off"
        placeholder=${sheet.values.heading ?? ''}
        .value=${live(sheet.values[name] ?? '')}
        @input=${(event: Event) => edit(setValue(name, valueOf(event) || null), event.target)}
      />
    </div>`;
  });
  return fold('A heading for each game', html`<div class="fields">${fields}</div>`);
}

export function renderPageFields(editor: Editor): unknown {
  const { draft, sheet, isInBlock } = editor;
  if ('replay' in sheet.values) return renderSolution(editor);
  const hasDoors = draft.want === 'calendar' || DOORS in sheet.values;
  return [
    draft.want === 'daily' ? renderOtherGames(editor) : nothing,
    hasDoors ? renderSwitch(editor, DOORS, 'Show the days as doors') : nothing,
    renderSwitch(editor, SOLUTIONS, 'Show yesterday’s solution below'),
    isInBlock
      ? html`<small>Each of these becomes a block of its own when you go back to the post.</small>`
      : nothing,
  ];
}
