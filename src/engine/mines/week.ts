/** What `schedule="week"` stands for. A change to it changes the game that a date deals. */
export const WEEK = `
  mon: difficulty=beginner logic=easy
  tue: difficulty=beginner logic=medium
  wed: rows=12 columns=12 mines=22 logic=medium
  thu: difficulty=intermediate logic=medium
  fri: difficulty=intermediate logic=hard
  sat: difficulty=intermediate mines=54 logic=hard
  sun: difficulty=intermediate logic=easy`;
