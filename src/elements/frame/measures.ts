/**
 * The frame's geometry, in CSS pixels. Its own styles read this, and so do those that keep a game's
 * room before it has loaded.
 */
export const MEASURES = {
  border: 1,
  /** The line with the heading and the date. */
  head: 43,
  /** Counters and buttons in one row, and in two. */
  toolbar: 52,
  longToolbar: 82,
  /** Where this media query holds, the counters stand above the board and the buttons below it, near the thumb. */
  split: { media: '(pointer:coarse),(max-width:480px)', counters: 34, buttons: 48 },
  footer: 54,
  /** What the board also leaves free in a replay with notes, so that its controls stay in the window. */
  notes: 100,
  /** The gap below a game, which keeps it apart from the next one. */
  gap: 16,
  /** The board leaves this much of the window's height, and the head's, to the rest. It is never lower than `leastBoard`. */
  spared: 160,
  leastBoard: 280,
  /** In a frame narrower than these, the usual toolbar takes two rows, so does a crowded one, and a board takes its narrow shape. */
  longToolbarBelow: 410,
  crowdedToolbarBelow: 620,
  narrowBelow: 480,
  /** On a phone on its side, in a frame of at least `from`, a column stands beside the board. */
  side: {
    media: 'screen and (max-height:480px) and (min-width:560px)',
    from: 420,
    width: 200,
    spared: 16,
  },
};
