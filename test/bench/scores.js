// The WordPress plugin as a server of scores, on PHP's own web server and MariaDB. A deal is given
// more and more true wins. The server's time is the median of 30 requests, which includes starting
// WordPress. The board's time runs from asking for the post to its tenth row, as a median of five.

import { dealKey } from '../../src/engine/index.ts';
import { startWordPress } from '../blogs/wordpress-site.js';
import { launch } from '../support/pages.js';
import { winByHints } from '../support/playing.js';
import { newReader } from '../support/protocol.js';
import { altered } from '../support/records.js';
import { figure, median, report } from './report.js';

const site = await startWordPress();
site.addPlugin();
const id = site.post('[pastimes game="klondike-table" seed="a" scores]');
const record = (await winByHints('klondike-table', { seed: 'a' })).game.save();
const deal = dealKey(record);
const address = `${site.origin}/?rest_route=/pastimes/v1/scores/${id}`;

function winNumber(number) {
  const slower = ({ moves, progress }) => ({
    moves: moves.map((move) => ({ ...move, at: move.at + number })),
    progress: { ...progress, hints: 0, elapsed: progress.elapsed + number },
  });
  return altered(record, slower);
}

function fill(from, to) {
  const numbers = Array.from({ length: to - from }, (_, index) => from + index);
  site.put('rows.json', JSON.stringify(numbers.map((number) => [number, winNumber(number)])));
  site.php(`$wpdb->query('BEGIN');
    foreach (json_decode(file_get_contents(ABSPATH . 'rows.json')) as [$number, $record]) {
      $wpdb->insert('wp_pastimes_scores', ['post_id' => ${id}, 'game' => 'klondike-table', 'deal' => '${deal}',
        'name' => "No. $number", 'milliseconds' => $number, 'assisted' => 0, 'record' => $record,
        'reader' => md5($record), 'state' => 'shown', 'created' => current_time('mysql', true)]);
    }
    $wpdb->query('COMMIT');`);
}

async function medianTime(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return `${figure(median(times))} ms`;
}

const browser = await launch();
const rows = [];
let filled = 0;
for (const count of [100, 10_000]) {
  fill(filled, (filled = count));
  const list = (more) => async () =>
    (await fetch(`${address}&game=klondike-table&deal=${deal}${more}`)).json();
  async function send(run) {
    const entry = {
      game: 'klondike-table',
      deal,
      name: 'A',
      reader: newReader(),
      seconds: 999,
      assisted: false,
    };
    const { status } = await fetch(address, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...entry, record: winNumber(100 * count + run) }),
    });
    if (status !== 201) throw new Error(`The server answered ${status}.`);
  }
  async function show() {
    const page = await browser.newPage({ viewport: { width: 1000, height: 1400 } });
    await page.goto(`${site.origin}/?p=${id}`, { waitUntil: 'commit' });
    await page.waitForFunction(() =>
      document.querySelector('pastimes-scores')?.shadowRoot?.querySelector('tr:nth-of-type(10)'),
    );
    await page.close();
  }
  rows.push(
    [`${count} entries: the first page`, await medianTime(30, list(''))],
    [`${count} entries: with the last place`, await medianTime(30, list('&seconds=999'))],
    [`${count} entries: taking one more`, await medianTime(30, send)],
    [`${count} entries: post, game and board`, await medianTime(5, show)],
  );
}
report('Scores on WordPress', rows);
await Promise.all([browser.close(), site.stop()]);
