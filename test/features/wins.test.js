import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Wins } from '../../src/features/scores/wins.ts';

it('keeps a win that could not be sent, however many come after it', () => {
  const wins = new Wins(() => undefined);
  wins.keep({ address: '/scores', deal: 'first', state: 'failed' });
  for (let deal = 0; deal < 30; deal++) wins.keep({ address: '/scores', deal, state: 'new' });
  assert.deepEqual([wins.all[0].deal, wins.all.length], ['first', 21]);
});

it('knows a win of a WordPress post under any permalinks, and not under another post or site', () => {
  const wins = new Wins(() => undefined);
  wins.keep({ address: 'https://example.com/?rest_route=/pastimes/v1/scores/7', deal: 'a' });
  const isKnown = (path) =>
    Boolean(wins.find({ address: `https://example.com/${path}`, deal: 'a' }));
  assert.ok(isKnown('wp-json/pastimes/v1/scores/7?key=1&contest=2'));
  assert.ok(isKnown('index.php?rest_route=/pastimes/v1/scores/7&key=1'));
  assert.ok(!isKnown('wp-json/pastimes/v1/scores/70'));
  assert.ok(!isKnown('blog/wp-json/pastimes/v1/scores/7'));
});
