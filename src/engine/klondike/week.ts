/** What `schedule="week"` stands for. A change to it changes the game that a date deals. */
export const WEEK = `
  mon: difficulty=easy draw=1
  tue: difficulty=easy draw=3
  wed sun: difficulty=medium draw=1
  thu: difficulty=medium draw=3
  fri: difficulty=any draw=3
  sat: difficulty=hard draw=3`;
