import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { forged, itSpeaksTheProtocol, newBoard, newReader } from '../support/protocol.js';
import { askAdmin, PASSWORD, SITE, startNode, startWorker } from '../support/servers.js';

for (const [name, start] of Object.entries({ 'on Node': startNode, 'as a Worker': startWorker })) {
  const server = await start();
  const address = `${server.origin}/scores`;
  const admin = (path, form) => askAdmin(server, path, form);
  const idsIn = (page) =>
    [...page.matchAll(/name="id" value="(\d+)"/g)].map(([, id]) => ['id', id]);
  const latestContest = async () => /\/admin(\/contests\/\d+)/.exec(await admin('/contests'))[1];
  const winnersIn = (page) =>
    [...page.matchAll(/Winner:[^]*?(\w+@[\w.]+|erased)/g)].map(([, who]) => who);

  describe(`the server ${name}`, () => {
    after(() => server.stop());
    itSpeaksTheProtocol(() => address);

    it('replays a record, and refuses one that only says it is won', async () => {
      const board = newBoard(address);
      const { status, message } = await board.send(5, { record: forged(await board.won(5)) });
      assert.deepEqual([status, message], [422, 'This game is not won.']);
    });

    it('answers the named sites only', async () => {
      const from = (origin, method) =>
        fetch(`${address}?game=a&deal=b`, { method, headers: { origin } });
      for (const method of ['GET', 'POST', 'OPTIONS']) {
        const [named, other] = [
          await from(SITE, method),
          await from('https://example.org', method),
        ];
        assert.equal(named.headers.get('access-control-allow-origin'), SITE);
        assert.equal(other.headers.get('access-control-allow-origin'), null);
        assert.deepEqual(
          [named.status === 403, other.status === 403],
          [false, method !== 'OPTIONS'],
        );
      }
    });

    it('serves the folder to any page, the iframe page and the builder', async () => {
      const loader = await fetch(`${server.origin}/pastimes/pastimes.js`);
      assert.equal(loader.headers.get('access-control-allow-origin'), '*');
      for (const [path, title] of [
        ['/embed.html', '<title>Pastimes<'],
        ['/', '<title>Pastimes builder<'],
      ])
        assert.ok((await (await fetch(server.origin + path)).text()).includes(title), path);
      assert.equal((await fetch(`${server.origin}/pastimes/..%2f..%2fserver.js`)).ok, false);
    });

    it('opens the admin pages to the password alone, and takes no form from another site', async () => {
      const ask = async ({ origin }, password, options = {}) => {
        const headers = { authorization: `Basic ${btoa(`a:${password}`)}`, ...options.headers };
        return (await fetch(`${origin}/admin`, { ...options, headers })).status;
      };
      const fromElsewhere = {
        method: 'POST',
        headers: { origin: SITE },
        body: new URLSearchParams('all'),
      };
      assert.equal(await ask(server, 'wrong'), 401);
      assert.equal(await ask(server, PASSWORD), 200);
      assert.equal(await ask(server, PASSWORD, fromElsewhere), 403);
      const closed = await start({ password: '' });
      assert.equal(await ask(closed, ''), 403);
      await closed.stop();
    });

    it('lets an editor hide entries in bulk, and show one that has waited', async () => {
      const board = newBoard(address);
      for (const name of ['Spam <i>1', 'SPAM 2', 'Real']) await board.send(5, { name });
      await board.send(0, { name: 'Lightning' });
      assert.doesNotMatch(await admin(''), /<i>/);
      await admin('?name=spam', { all: '' });
      await admin('', [['show', ''], ...idsIn(await admin('?name=Lightning&state=waiting'))]);
      assert.deepEqual(await board.names(), ['Lightning', 'Real']);
      assert.equal((await board.read({ seconds: 5 })).place, 2);
    });

    it('draws once for two presses, each address once, and keeps the draw when its winner is erased', async () => {
      const [board, reader] = [newBoard(address), newReader()];
      const contest = { consent: 'A <book>.', closes: '2999-01-01' };
      const enter = (name, more) =>
        board.send(5, { name, email: `${name}@example.com`, ...contest, ...more });
      await enter('ann', { name: '=1+1', reader });
      for (const name of ['ann', 'bo', 'cheat']) await enter(name);
      await admin('?name=cheat', { all: '' });
      const path = await latestContest();
      assert.match(await admin(path), /each address: 2\./);
      await Promise.all([1, 2].map(() => admin(path, { winners: 0 })));
      assert.equal(winnersIn(await admin(path)).length, 1);
      for (const winners of [1, 2]) await admin(path, { winners });
      assert.deepEqual(winnersIn(await admin(path)).sort(), ['ann@example.com', 'bo@example.com']);
      assert.match(await admin(`${path}?as=csv`), /^"'=1\+1","ann@example.com",5,.*"A <book>."/m);
      assert.equal((await enter('late')).inDraw, false);

      assert.match(await admin('/erase', { email: 'Bo@example.com ' }), /Entries erased: 1/);
      assert.deepEqual(winnersIn(await admin(path)).sort(), ['ann@example.com', 'erased']);
      assert.equal((await enter('ann', { reader, closes: '2999-02-01' })).inDraw, true);
      assert.match(await admin(await latestContest()), /each address: 1\./);
    });

    it('keeps two contests with one text apart by their last days', async () => {
      const board = newBoard(address);
      const enter = (name, closes) =>
        board.send(5, { email: `${name}@example.com`, consent: 'Weekly.', closes });
      await enter('gus', '2999-01-07');
      const first = await latestContest();
      await enter('hal', '2999-01-14');
      await admin(first, { winners: 0 });
      assert.deepEqual(winnersIn(await admin(first)), ['gus@example.com']);
      assert.equal((await enter('ida', '2999-01-14')).inDraw, true);
      assert.match(await admin(await latestContest()), /each address: 2\./);
    });

    it('joins the contests of a corrected text, whose entrants keep what they agreed to', async () => {
      const board = newBoard(address);
      const enter = (name, consent) => board.send(5, { email: `${name}@example.com`, consent });
      await enter('cy', 'A pne.');
      await enter('di', 'A pen.');
      await admin('/contests', idsIn(await admin('/contests')).slice(0, 2));
      await enter('ed', 'A pne.');
      const path = await latestContest();
      const list = await admin(`${path}?as=csv`);
      assert.deepEqual(list.match(/\w+(?=@)|A p\w+/g), [
        'cy',
        'A pne',
        'di',
        'A pen',
        'ed',
        'A pne',
      ]);
      await admin(path, { winners: 0 });
      assert.equal((await enter('flo', 'A pne.')).inDraw, false);
    });
  });
}
