/** What `schedule="week"` stands for in each game. Frozen: a day's game rests on it. docs/puzzle-page.md shows each ramp. */
export const WEEKS: Readonly<Record<string, string>> = {
  'mine-field': `
    mon: difficulty=beginner logic=easy
    tue: difficulty=beginner logic=medium
    wed: rows=12 columns=12 mines=22 logic=medium
    thu: difficulty=intermediate logic=medium
    fri: difficulty=intermediate logic=hard
    sat: difficulty=intermediate mines=54 logic=hard
    sun: difficulty=intermediate logic=easy`,
  'klondike-table': `
    mon: difficulty=easy draw=1
    tue: difficulty=easy draw=3
    wed sun: difficulty=medium draw=1
    thu: difficulty=medium draw=3
    fri: difficulty=any draw=3
    sat: difficulty=hard draw=3`,
  'bubble-grid': `
    mon-sun: mode=arcade
    mon: colors=3 pressure=8
    tue: colors=4 pressure=8
    wed sun: colors=4 pressure=6
    thu: colors=5 pressure=5
    fri: colors=6 pressure=4
    sat: colors=7 pressure=3`,
};
