// The markup of the admin pages. They run no script, and the template escapes every value.

import { html, raw } from 'hono/html';
import { peekClaim } from '../engine/record-reader.js';
import type { Entry, Filter } from './boards.js';
import { hasPassed, type Contest, type EntrantRow } from './contests.js';
import { momentText, type Cell } from './spreadsheet.js';

type Markup = ReturnType<typeof html>;

export const ENTRIES_SHOWN = 100;
/** The spreadsheet has them all. */
const ENTRANTS_SHOWN = 500;

const STATES = { shown: 'On the board', waiting: 'Too fast, so it waits', hidden: 'Hidden' };

const STYLES = `
  :root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif }
  body { max-width: 960px; margin: auto; padding: 0 16px 40px; overflow-wrap: anywhere }
  nav, .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; margin: 16px 0 }
  input, select, button { font: inherit; min-height: 40px; padding: 0 12px; box-sizing: border-box }
  [type=checkbox] { width: 22px; min-height: 22px; margin: 0 8px 0 0; vertical-align: -5px }
  table { width: 100%; border-collapse: collapse }
  th, td { padding: 8px; border-bottom: 1px solid #8885; text-align: start; vertical-align: top }
  bdi { display: inline-block; max-width: 100%; overflow: clip; vertical-align: top }
  .notice { padding: 10px 14px; border-inline-start: 4px solid #2e8b57; background: #8882 }
  @media (max-width: 600px) {
    thead { display: none }
    tr { display: block; padding: 8px 0; border-bottom: 1px solid #8885 }
    td { display: block; padding: 1px 0; border: 0 }
    td + td:not([data-label=''])::before { content: attr(data-label) ': '; opacity: 0.7 }
  }`;

const page = (title: string, content: Markup): Markup =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title} · Pastimes</title>
      ${raw(`<style>${STYLES}</style>`)}
      <nav>
        <a href="/admin">Scores</a>
        <a href="/admin/contests">Contests</a>
        <a href="/admin/erase">Erase an address</a>
        <a href="/builder.html">Builder</a>
      </nav>
      <main>
        <h1>${title}</h1>
        ${content}
      </main>
    </html>`;

function table(heads: readonly Cell[], rows: readonly (readonly (Cell | Markup)[])[]): Markup {
  if (!rows.length) return html`<p>There are none.</p>`;
  const cell = (value: Cell | Markup, index: number): Markup =>
    html`<td data-label="${heads[index]}">
      <bdi>${value instanceof Date ? momentText(value) : value}</bdi>
    </td>`;
  return html`<table>
    <thead>
      ${heads.map((head) => html`<th>${head}</th>`)}
    </thead>
    ${rows.map(
      (row) =>
        html`<tr>
          ${row.map(cell)}
        </tr>`,
    )}
  </table>`;
}

const tickBox = (id: number, label: string): Markup =>
  html`<label><input type="checkbox" name="id" value="${id}" /><b>${label}</b></label>`;

export function entriesPage(entries: readonly Entry[], filter: Filter): Markup {
  const rows = entries.map(({ id, name, milliseconds, assisted, board, created, state }) => [
    tickBox(id, name),
    `${milliseconds / 1000}${assisted ? ' with help' : ''}`,
    board,
    new Date(created),
    STATES[state],
  ]);
  const states = Object.entries({ '': 'All entries', ...STATES }).map(
    ([value, label]) =>
      html`<option value="${value}" ${value === filter.state ? 'selected' : ''}>${label}</option>`,
  );
  const older = new URLSearchParams({ ...filter, before: String(entries.at(-1)?.id) });
  const isFiltered = filter.name || filter.state === 'waiting';
  return page(
    'Scores',
    html`<p>
        Each of these records was played through, and wins. A hidden one is on no board and in no
        draw.
      </p>
      <form class="row">
        <input
          type="search"
          name="name"
          aria-label="Name"
          placeholder="Name"
          value="${filter.name}"
        />
        <select name="state" aria-label="State">
          ${states}
        </select>
        <button>Search</button>
      </form>
      <form method="post">
        <div class="row">
          <button name="hide">Hide the ticked</button>
          <button name="show">Show the ticked</button>
          ${isFiltered ? html`<button name="all">Hide all that were found</button>` : ''}
        </div>
        ${table(['Name', 'Seconds', 'Game and deal', 'Sent', 'State'], rows)}
      </form>
      ${entries.length === ENTRIES_SHOWN ? html`<p><a href="?${String(older)}">Older entries</a></p>` : ''}`,
  );
}

const winnersOf = (contest: Contest): number[] => JSON.parse(contest.winners);

function stateOf(contest: Contest): string {
  if (winnersOf(contest).length) return 'Drawn';
  return hasPassed(contest.closes) ? 'Closed' : 'Open';
}

export function contestsPage(contests: readonly Contest[]): Markup {
  const rows = contests.map((contest) => [
    stateOf(contest) === 'Drawn' ? contest.consent : tickBox(contest.id, contest.consent),
    contest.game,
    contest.closes || 'None',
    stateOf(contest),
    html`<a href="/admin/contests/${contest.id}">Open the entries (${contest.addresses})</a>`,
  ]);
  const joining = html`<p>
      If you changed a contest’s text or last day, its entrants stand in two contests. Join them
      before the draw.
    </p>
    <button>Join the ticked</button>`;
  return page(
    'Contests',
    html`<p>A contest stands here from its first entrant on.</p>
      <form method="post">
        ${table(['Text', 'Game', 'Last day', 'State', ''], rows)} ${rows.length > 1 ? joining : ''}
      </form>`,
  );
}

/** What an editor can tell a deal by. */
function puzzleOf({ head, board }: EntrantRow): string {
  const claim = peekClaim(head);
  const source = claim?.seed ? `Seed ${claim.seed}` : claim?.authored ? 'Own puzzle' : 'Deal';
  return `${source}${claim?.level ? `, level ${claim.level}` : ''} (${board.split(' ')[1]})`;
}

/** With the heads as the first row. */
export function entrantRows(contest: Contest, entrants: readonly EntrantRow[]): Cell[][] {
  const winners = winnersOf(contest);
  const rows = entrants.map((each) => [
    each.name,
    each.email,
    each.milliseconds / 1000,
    new Date(each.created),
    winners.includes(each.id) ? 'Winner' : each.state === 'hidden' ? 'Hidden' : 'In the draw',
    puzzleOf(each),
    each.consent,
  ]);
  return [['Name', 'E-mail', 'Seconds', 'Sent', 'State', 'Puzzle', 'Agreed to'], ...rows];
}

function puzzlesTable(entrants: readonly EntrantRow[]): Markup {
  const puzzles = new Map<string, { first: EntrantRow; count: number }>();
  for (const each of entrants.filter(({ state }) => state !== 'hidden')) {
    const { first = each, count = 0 } = puzzles.get(each.board) ?? {};
    puzzles.set(each.board, { first, count: count + 1 });
  }
  const rows = [...puzzles].map(([board, { first, count }]) => [
    puzzleOf(first),
    count,
    new Date(first.created),
    html`<button name="hide" value="${board}">Hide its entries</button>`,
  ]);
  if (rows.length < 2) return html``;
  return html`<h2>Puzzles</h2>
    <p>Entrants have won these deals. Hide the entries of any that was never on your page.</p>
    <form method="post">${table(['Puzzle', 'Entrants', 'First entry', ''], rows)}</form>`;
}

export function contestPage(contest: Contest, entrants: readonly EntrantRow[]): Markup {
  const winners = winnersOf(contest).map((id) => entrants.find((each) => each.id === id));
  const hasChance = ({ state, email }: EntrantRow): boolean =>
    state !== 'hidden' && !winners.some((winner) => winner?.email === email);
  const announce = (winner?: EntrantRow): Markup =>
    html`<p class="notice">
      Winner: ${winner ? html`<b><bdi>${winner.name}</bdi></b> · ${winner.email}` : 'erased'}
    </p>`;
  const [heads, ...rows] = entrantRows(contest, entrants).map((row) => row.slice(0, 5));
  return page(
    `Contest ${contest.id}`,
    html`<p><i>${contest.consent}</i></p>
      <p>In the draw, with one chance for each address: ${contest.addresses}.</p>
      ${stateOf(contest) === 'Open' ? html`<p>This contest is still open. A draw closes it.</p>` : ''}
      ${winners.map(announce)}
      <form method="post" class="row">
        <button
          name="winners"
          value="${winners.length}"
          ${entrants.some(hasChance) ? '' : 'disabled'}
        >
          ${winners.length ? 'Draw another winner' : 'Draw a winner'}
        </button>
        <a href="?as=csv">Export as CSV</a>
      </form>
      ${puzzlesTable(entrants)}
      <h2>Entrants</h2>
      ${table(heads, rows.slice(0, ENTRANTS_SHOWN))}
      ${rows.length > ENTRANTS_SHOWN ? html`<p>The export has all ${rows.length}.</p>` : ''}`,
  );
}

export const erasePage = (erased?: number): Markup =>
  page(
    'Erase an address',
    html`<p>
        This removes an e-mail address for good, with the entries that it came with. A draw that it
        won stays drawn.
      </p>
      <form method="post" class="row">
        <input type="email" name="email" aria-label="E-mail" placeholder="E-mail" required />
        <button>Erase</button>
      </form>
      ${erased === undefined ? '' : html`<p class="notice">Entries erased: ${erased}.</p>`}`,
  );
