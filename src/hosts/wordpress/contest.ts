// The page of one contest. It checks every entry, and then offers the draw and the spreadsheet.

import { html, nothing, render, type TemplateResult } from 'lit';
import { saveFile } from '../../builder/files.js';
import type { Attributes } from '../../engine/settings.js';
import { fetchLevelFile } from '../../session/level-file.js';
import { csvOf, judge, nameAsText, pickOne, stillInDraw, type Entry, type Judged } from './draw.js';
import { wp, type Settings } from './wordpress.js';

declare const pastimesContest: {
  readonly path: string;
  readonly postAddress: string;
  readonly tag: string;
  readonly games: readonly Settings[];
  readonly messages: Settings;
};

/** The spreadsheet has them all. */
const MOST_SHOWN = 500;
const COLUMNS = ['name', 'email', 'time', 'date', 'verdict'];

const { path, postAddress, tag, games, messages } = pastimesContest;
const place = document.getElementById('pastimes-contest')!;
const text = (key: string, values: Record<string, number> = {}): string =>
  messages[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

const cellsOf = ({ name, email, created, verdict, result, drawn }: Judged): (string | number)[] => [
  name,
  email,
  result?.seconds ?? '',
  `${created} UTC`,
  [
    text(drawn === '1' ? 'contest.winner' : `verdict.${verdict}`),
    result?.assisted && text('assisted'),
  ]
    .filter(Boolean)
    .join(' · '),
];

function showFault({ message }: Error): void {
  render(html`<div class="notice notice-error inline" role="alert"><p>${message}</p></div>`, place);
}

async function withLevels({ src, ...game }: Settings): Promise<Attributes> {
  const layout =
    src && (await fetchLevelFile(new URL(src, postAddress).href, new AbortController().signal));
  return { ...game, ...(layout && { layout }), game: tag };
}

async function fetchEntries(after = '0'): Promise<Entry[]> {
  const page = await wp.apiFetch<Entry[]>({ path: `${path}?after=${after}` });
  return page.length ? [...page, ...(await fetchEntries(page.at(-1)!.id))] : [];
}

function saveSpreadsheet(entries: readonly Judged[]): void {
  const csv = csvOf([
    COLUMNS.map((name) => text(`column.${name}`)),
    ...entries.map((entry) => cellsOf({ ...entry, name: nameAsText(entry.name) })),
  ]);
  saveFile('contest.csv', new Blob([csv], { type: 'text/csv' }));
}

/** The winner is stored before it is shown, so that a reload cannot undo a draw. */
async function draw(entries: readonly Judged[]): Promise<void> {
  const winner = pickOne(stillInDraw(entries));
  show(entries, true);
  await wp.apiFetch({ path, method: 'POST', data: { winner: winner.id } });
  show(entries.map((each) => (each === winner ? { ...each, drawn: '1' } : each)));
}

const renderWinner = ({ name, email }: Judged): TemplateResult =>
  html`<div class="notice notice-success inline">
    <p>
      ${text('contest.winner')}: <b><bdi>${name}</bdi></b> · ${email}
    </p>
  </div>`;

function show(entries: readonly Judged[], isDrawing = false): void {
  const finishers = entries.filter(({ verdict }) => verdict === 'finisher').length;
  const winners = entries.filter(({ drawn }) => drawn === '1');
  const page = html`<p>${text('contest.summary', { entries: entries.length, finishers })}</p>
    <div role="status">${winners.map(renderWinner)}</div>
    <p>
      <button
        class="button ${winners.length ? '' : 'button-primary'}"
        ?disabled=${isDrawing || !stillInDraw(entries).length}
        @click=${({ detail }: MouseEvent) => detail < 2 && draw(entries).catch(showFault)}
      >
        ${text(winners.length ? 'contest.drawAnother' : 'contest.draw')}
      </button>
      <button class="button" @click=${() => saveSpreadsheet(entries)}>
        ${text('contest.export')}
      </button>
    </p>
    <table class="widefat striped">
      <thead>
        <tr>
          ${COLUMNS.map((name) => html`<th>${text(`column.${name}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${entries.slice(0, MOST_SHOWN).map(
          (entry) =>
            html`<tr>
              ${cellsOf(entry).map((cell) => html`<td><bdi>${cell}</bdi></td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
    ${entries.length > MOST_SHOWN ? html`<p>…</p>` : nothing}`;
  render(page, place);
}

async function check(): Promise<void> {
  const [expected, entries] = await Promise.all([
    Promise.all(games.map(withLevels)),
    fetchEntries(),
  ]);
  const judged = [];
  for await (const entry of judge(expected, entries)) {
    judged.push(entry);
    render(
      html`<p>
        <label
          >${text('contest.checking')}
          <progress max=${entries.length} value=${judged.length}></progress
        ></label>
      </p>`,
      place,
    );
  }
  show(judged);
}

check().catch(showFault);
