import assert from 'node:assert/strict';
import { it } from 'node:test';
import { mergeProgress, writeProgress } from '../../src/features/saves/transfer.ts';
import { fakeStorage, fakeTime, visit } from '../support/sessions.js';

const DAY = 86_400_000;
const DAILY = { seed: 'daily', rows: 5, columns: 5, mines: 4 };
const fileOf = (storage) => new Blob([writeProgress(storage)]);

async function winDays(storage, ...dates) {
  for (const date of dates) {
    const time = fakeTime(`2027-03-0${date}T12:00Z`);
    await (await visit(DAILY, { storage, time }).settled()).clear();
  }
  return storage;
}

it('joins the days, games and stars of two browsers, and a second or an older file changes nothing', async () => {
  const phone = await winDays(fakeStorage({ 'pastimes:builder': 'draft', other: 'kept' }), 1);
  const older = fileOf(phone);
  await winDays(phone, 2);
  const bubbles = await visit(
    { persist: 'a: b' },
    { tag: 'bubble-grid', storage: phone },
  ).settled();
  while (bubbles.status !== 'won') await bubbles.play((await bubbles.hints.ask()).move);
  const laptop = await winDays(fakeStorage(), 3);

  assert.equal(await mergeProgress(fileOf(phone), laptop), null);
  const merged = { ...laptop };
  for (const file of [fileOf(phone), older, fileOf(laptop)]) await mergeProgress(file, laptop);
  assert.deepEqual({ ...laptop }, merged);
  assert.deepEqual([laptop.other, laptop['pastimes:builder']], [undefined, undefined]);

  const time = fakeTime('2027-03-03T12:00Z');
  time.jump(DAY);
  const { played, won, dayStreak } = (await visit(DAILY, { storage: laptop, time }).settled()).saves
    .statistics;
  assert.deepEqual([played, won, dayStreak], [3, 3, 3]);
  const moved = await visit({ persist: 'a: b' }, { tag: 'bubble-grid', storage: laptop }).settled();
  assert.deepEqual([moved.status, moved.highestLevel], ['won', 2]);
});

it('refuses a file that is damaged, foreign, too large or does not fit, and changes nothing', async () => {
  const text = writeProgress(await winDays(fakeStorage(), 1, 2));
  const storage = await winDays(fakeStorage(), 3);
  const before = { ...storage };
  for (const [content, refusal] of [
    [text.slice(0, -20), 'damaged'],
    [text.replace('2027-03-01', '2027-03-09'), 'damaged'],
    ['{"items":[]}', 'foreign'],
    [new Uint8Array(300).fill(200), 'foreign'],
    [text.padEnd(13_000_000), 'tooLarge'],
  ]) {
    assert.equal(await mergeProgress(new Blob([content]), storage), refusal);
  }
  storage.limits.writesLeft = 2;
  assert.equal(await mergeProgress(new Blob([text]), storage), 'full');
  assert.deepEqual({ ...storage }, before);
});
