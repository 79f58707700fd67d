/** What `schedule="week"` stands for. A change to it changes the game that a date deals. */
export const WEEK = `
  mon-sun: mode=arcade
  mon: colors=3 pressure=8
  tue: colors=4 pressure=8
  wed sun: colors=4 pressure=6
  thu: colors=5 pressure=5
  fri: colors=6 pressure=4
  sat: colors=7 pressure=3`;
