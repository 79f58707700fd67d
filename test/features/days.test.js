import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { calendarIn } from '../../src/engine/day.ts';
import { bestDayStreak, dayStreak, minutesToMidnight } from '../../src/features/daily/days.ts';
import { check } from '../support/properties.js';

it('streaks are the runs of days won on time, through the ends of months and daylight saving', () =>
  check(
    fc.property(
      fc.array(fc.constantFrom('W', 'W', 'W', 'l', '-'), {
        minLength: 1,
        maxLength: 60,
        size: 'max',
      }),
      (marks) => {
        const dates = marks.map((_, i) =>
          new Date(Date.UTC(2028, 1, 20 + i)).toISOString().slice(0, 10),
        );
        const days = Object.fromEntries(
          marks.flatMap((mark, i) => (mark === '-' ? [] : [[dates[i], mark === 'W']])),
        );
        const text = marks.join('');
        assert.equal(
          bestDayStreak(days),
          Math.max(...text.split(/[^W]/).map(({ length }) => length)),
        );
        assert.equal(dayStreak(days, dates.at(-1)), /(W*)[^W]?$/.exec(text)[1].length);
      },
    ),
  ));

it('the wait for midnight is right on days of 23 and 25 hours', () => {
  const rome = calendarIn('Europe/Rome');
  assert.equal(minutesToMidnight(rome, Date.parse('2027-03-28T00:00+01:00')), 23 * 60);
  assert.equal(minutesToMidnight(rome, Date.parse('2027-10-31T00:00+02:00')), 25 * 60);
  assert.equal(minutesToMidnight(calendarIn(null), Date.parse('2027-03-01T23:59:30Z')), 1);
});

it('a zone is read as people type it, and a wrong one is named', () => {
  const moment = Date.parse('2027-03-01T03:00Z');
  for (const zone of ['America/New_York', ' america / new york ']) {
    assert.equal(calendarIn(zone)(moment), '2027-02-28');
  }
  for (const [zone, day] of [
    ['-03:01', '02-28'],
    ['UTC-3', '03-01'],
    ['gmt -0330', '02-28'],
  ]) {
    assert.equal(calendarIn(zone)(moment), `2027-${day}`);
  }
  assert.equal(calendarIn('+05:30')(Date.parse('2027-03-01T18:30Z')), '2027-03-02');
  assert.throws(() => calendarIn('Rome'), { attribute: 'timezone', message: /Europe\/Rome/ });
});
