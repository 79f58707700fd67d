// Whatever an author or a link gives one of these readers, it answers with a result or a GameError.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { TIME_LIMIT } from '../../src/engine/deal.ts';
import {
  createGame,
  GameError,
  loadGame,
  mines,
  reviewGame,
  verify,
} from '../../src/engine/index.ts';
import { cellTargets, readMarks } from '../../src/engine/marks.ts';
import { checksum } from '../../src/engine/record.ts';
import { readSchedule } from '../../src/engine/schedule.ts';
import { readSetting } from '../../src/engine/settings.ts';
import { readNotes } from '../../src/features/replay/by-move.ts';
import { readVariations } from '../../src/features/replay/variations.ts';
import { readChallenge } from '../../src/features/share/link.ts';
import { checkControls, readControls } from '../../src/session/options.ts';
import { hash } from '../../src/engine/random.ts';
import { winByHints } from '../support/playing.js';
import { check } from '../support/properties.js';
import { PUZZLE } from '../support/puzzles.js';
import { puzzleWon } from '../support/records.js';

const piece = fc.oneof(
  fc.constantFrom(
    ...'|:;,=()- \n#/.0179azZ“：３\0',
    '',
    '99999999999',
    '__proto__',
    'constructor',
    '2027-02-30',
  ),
  fc.string({ unit: 'grapheme', maxLength: 3 }),
);

/** One of the samples, with a few pieces cut out or put in. */
const mutationOf = (...samples) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { maxLength: 4 }),
    )
    .map(([sample, edits]) =>
      edits.reduce(
        (text, [at, cut, added]) =>
          text.slice(0, at % (text.length + 1)) +
          added +
          text.slice((at % (text.length + 1)) + cut),
        sample,
      ),
    );

const record = await puzzleWon(5);
const main = await loadGame(record);
const bodies = [
  record,
  ...(await Promise.all(
    ['klondike-table', 'bubble-grid'].map(async (tag) =>
      (await winByHints(tag, { seed: 'a' })).game.save(),
    ),
  )),
].map((each) => each.slice(0, -7));
/** A forger would mend the checksum, and so reach the fields behind it. */
const sealed = (body) => body + checksum(body);

function openLink(fields) {
  const host = { localName: 'mine-field' };
  host.ownerDocument = { querySelectorAll: () => [host] };
  return readChallenge(
    { host, setup: { rules: mines } },
    `#pastimes=${fields}.${hash(fields).toString(36).slice(-4)}`,
  );
}

const READERS = {
  schedules: [
    mutationOf(
      'mon-fri: difficulty=easy | sat sun: rows=7 | 2027-12-25: rows=5',
      'week | sun: difficulty=hard',
    ),
    (schedule) => readSchedule(mines, { schedule })('2027-12-25'),
  ],
  'dated levels': [
    mutationOf(`# 2027-01-04 One\n${PUZZLE}\n\n# 2027-01-05\nTx/oo`),
    (layout) => createGame(mines, { seed: '2027-01-04', layout }),
  ],
  notes: [mutationOf('0: The start | 3: Now, at 1:30; 2: so'), (text) => readNotes(text, 3)],
  'side lines': [
    mutationOf('1: flag 1,2; open 1,4 (A slip) | 2: open 1,5'),
    (text) => readVariations(text, main, 3),
  ],
  marks: [
    mutationOf('1,2 1,4', '1,2=A 1,4=B'),
    (text) =>
      readMarks(
        { [text.includes('=') ? 'labels' : 'highlight']: text },
        cellTargets((row) => row < 3),
      ),
  ],
  controls: [
    mutationOf('all -undo -hint', 'new, restart'),
    (text) => [readControls(text), checkControls(text)],
  ],
  'time limits': [
    mutationOf('1:30:00', '1 min 30 s'),
    (text) => readSetting('time-limit', TIME_LIMIT, text),
  ],
  links: [mutationOf('m0.1x2y3z.open_5-5..expert.1234.0.abcd'), openLink],
  records: [
    mutationOf(...bodies),
    (body) => Promise.all([verify(sealed(body)), loadGame(sealed(body))]),
  ],
  'records to review': [mutationOf(bodies[0]), (body) => reviewGame(sealed(body))],
};

describe('no text breaks the reader of', () => {
  for (const [name, [texts, read]] of Object.entries(READERS)) {
    it(name, async () => {
      let results = 0;
      const property = fc.asyncProperty(texts, async (text) => {
        try {
          await read(text);
          results++;
        } catch (error) {
          assert.ok(error instanceof GameError, error.stack);
        }
      });
      await check(property, 300);
      assert.ok(results > 0, 'Nothing was read, so the samples are wrong.');
    });
  }
});
