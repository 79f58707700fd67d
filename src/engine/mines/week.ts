/**
 * What `schedule="week"` stands for. A change to it changes the game that a date deals.
 * No board has more than 12 columns, so each fits a phone 360 px wide with cells of at least 24 px.
 */
export const WEEK = `
  mon: difficulty=beginner logic=easy
  tue: difficulty=beginner logic=medium
  wed: rows=12 columns=12 mines=22 logic=medium
  thu: rows=16 columns=12 mines=36 logic=medium
  fri: rows=16 columns=12 mines=36 logic=hard
  sat: rows=16 columns=12 mines=44 logic=hard
  sun: rows=16 columns=12 mines=30 logic=easy`;
