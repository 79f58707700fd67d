/**
 * What `schedule="week"` stands for. A change to it changes the game that a date deals. The dealer
 * proves each board within its `shots`, and test/bench/week.js measures how hard the days are.
 */
export const WEEK = `
  mon-sun: mode=arcade
  mon: colors=3 pressure=8 shots=24 par=9
  tue: colors=4 pressure=8 shots=21 par=11
  wed: colors=5 pressure=6 shots=21 par=13
  thu: colors=6 pressure=5 shots=20 par=14
  fri: colors=7 pressure=4 shots=21 par=15
  sat: colors=8 pressure=3 shots=18 par=15
  sun: colors=4 pressure=6 shots=22 par=11`;
