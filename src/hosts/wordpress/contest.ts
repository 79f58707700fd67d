// The page of one contest. It checks every entry, and then offers the draw and the spreadsheet.

import { html, nothing, render } from 'lit';
import { saveFile } from '../../builder/files.js';
import { isDaily, isDate } from '../../engine/day.js';
import { peekClaim } from '../../engine/record-reader.js';
import type { Result } from '../../engine/result.js';
import type { Attributes } from '../../engine/settings.js';
import { csvOf, momentText, type Cell } from '../../server/spreadsheet.js';
import { fetchLevelFile } from '../../session/level-file.js';
import { notice, progress, reportChecks, showingFaultsIn, text, winOf } from './checking.js';
import { wp, type Settings } from './wordpress.js';

declare const pastimesAdmin: {
  readonly path: string;
  readonly postAddress: string;
  readonly tag: string;
  /** Every version of the contest's puzzle. */
  readonly games: readonly Settings[];
};

/** A row as the database gives it. */
interface Entrant {
  readonly id: string;
  readonly entry: string;
  readonly name: string;
  readonly email: string;
  readonly consent: string;
  readonly record: string;
  readonly state: string;
  /** In UTC, as `2027-01-04 12:30:00`. */
  readonly created: string;
}

interface Judged extends Entrant {
  /** `earlier` has won a puzzle that the level file may once have held. `again` is a further win from one address. */
  readonly verdict: 'finisher' | 'earlier' | 'again' | 'unproven' | 'hidden';
  readonly result?: Result;
}

/** The spreadsheet has them all. */
const MOST_SHOWN = 500;
const COLUMNS = ['name', 'email', 'time', 'date', 'verdict'].map((name) => text(`column.${name}`));

const { path, postAddress, tag, games } = pastimesAdmin;
const place = document.getElementById('pastimes-contest')!;
const showFault = showingFaultsIn(place);
const versions = Promise.all(games.map(withLevels));
const entrants: Judged[] = [];
/** The addresses that have a chance. */
const addresses = new Set<string>();
let winners: number[] = [];

async function withLevels({ src, ...game }: Settings): Promise<Attributes> {
  const { signal } = new AbortController();
  const file = src && fetchLevelFile(new URL(src, postAddress).href, signal).catch(() => '');
  const layout = await file;
  return { ...game, ...(layout && { layout }), game: tag };
}

/** Of a daily game, any day counts, whenever it was sent. Of levels, the last counts. */
function expectedOf(game: Attributes, record: string): Attributes {
  const { seed, levels } = peekClaim(record) ?? {};
  const isOfDay = isDaily(game.seed) && isDate(seed ?? '');
  return { ...game, ...(isOfDay && { seed }), level: levels ?? game.level };
}

async function judge(entrant: Entrant): Promise<Judged> {
  const { record, email, state } = entrant;
  if (state === 'hidden') return { ...entrant, verdict: 'hidden' };
  let proven;
  for (const game of await versions) proven ??= await winOf(record, expectedOf(game, record));
  const result = proven ?? (await winOf(record));
  const isOfLevelFile = result?.authored && games.some(({ src }) => src);
  if (!proven && !isOfLevelFile) return { ...entrant, result, verdict: 'unproven' };
  const verdict = addresses.has(email) ? 'again' : proven ? 'finisher' : 'earlier';
  addresses.add(email);
  return { ...entrant, result, verdict };
}

/** Fetches and judges the entrants that have come since the last time. */
async function catchUp(): Promise<void> {
  const page = await wp.apiFetch<{ entrants: Entrant[]; winners: number[] }>({
    path: `${path}?after=${entrants.at(-1)?.id ?? 0}`,
  });
  winners = page.winners;
  if (!page.entrants.length) return;
  const failed = [];
  for (const entrant of page.entrants) {
    const judged = await judge(entrant);
    if (judged.verdict === 'unproven' && !judged.result) failed.push(judged.entry);
    render(progress(entrants.push(judged)), place);
  }
  if (failed.length) await reportChecks([], failed);
  return catchUp();
}

const isWinner = ({ id }: Judged): boolean => winners.includes(+id);

function stillInDraw(): Judged[] {
  const drawn = entrants.filter(isWinner).map(({ email }) => email);
  return entrants.filter(
    ({ verdict, email }) => ['finisher', 'earlier'].includes(verdict) && !drawn.includes(email),
  );
}

/** The winner is stored before it is shown. It draws again if a reader has just entered, but not if another tab has drawn. */
async function draw(): Promise<void> {
  const [seen, chances] = [winners, stillInDraw()];
  const [number] = crypto.getRandomValues(new BigUint64Array(1));
  const winner = chances[Number(number % BigInt(chances.length))].id;
  show(true);
  const data = { winner, winners: seen, last: entrants.at(-1)!.id };
  await wp.apiFetch({ path, method: 'POST', data });
  await catchUp();
  if (winners.length === seen.length && entrants.at(-1)!.id !== data.last) return draw();
  document.getElementById('pastimes-open')?.remove();
  show();
}

function cellsOf(entrant: Judged): Cell[] {
  const { name, email, created, verdict, result } = entrant;
  const remarks = [
    text(isWinner(entrant) ? 'contest.winner' : `verdict.${verdict}`),
    ...(result?.assisted ? [text('assisted')] : []),
  ];
  const sent = new Date(`${created.replace(' ', 'T')}Z`);
  return [name, email, result?.seconds ?? '', sent, remarks.join(' · ')];
}

function saveSpreadsheet(): void {
  const rows = entrants.map((entrant) => [...cellsOf(entrant), entrant.consent]);
  const csv = csvOf([[...COLUMNS, text('setting.contest')], ...rows]);
  saveFile('contest.csv', new Blob([csv], { type: 'text/csv' }));
}

function renderWinner(id: number): unknown {
  const winner = entrants.find((each) => +each.id === id);
  const who = winner
    ? html`<b><bdi>${winner.name}</bdi></b> · ${winner.email}`
    : text('contest.erased');
  return notice('success', html`${text('contest.winner')}: ${who}`);
}

function show(isDrawing = false): void {
  const renderCell = (cell: Cell): unknown =>
    html`<td><bdi>${cell instanceof Date ? momentText(cell) : cell}</bdi></td>`;
  const page = html`<p>
      ${text('contest.summary', { entries: entrants.length, finishers: addresses.size })}
    </p>
    <div aria-live="polite">${winners.map(renderWinner)}</div>
    <p>
      <button
        class="button ${winners.length ? '' : 'button-primary'}"
        ?disabled=${isDrawing || !stillInDraw().length}
        @click=${({ detail }: MouseEvent) => detail < 2 && draw().catch(showFault)}
      >
        ${text(winners.length ? 'contest.drawAnother' : 'contest.draw')}
      </button>
      <button class="button" @click=${saveSpreadsheet}>${text('contest.export')}</button>
    </p>
    <div style="overflow: auto">
      <table class="widefat striped" style="white-space: nowrap">
        <thead>
          <tr>
            ${COLUMNS.map((name) => html`<th>${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${entrants.slice(0, MOST_SHOWN).map(
            (each) =>
              html`<tr>
                ${cellsOf(each).map(renderCell)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${entrants.length > MOST_SHOWN ? html`<p>…</p>` : nothing}`;
  render(page, place);
}

catchUp().then(() => show(), showFault);
