/**
 * The frame's geometry, in CSS pixels. Its own styles read this, and so do those that keep a game's
 * room before it has loaded.
 */
export const MEASURES = {
  border: 1,
  masthead: 48,
  dateline: 34,
  /** In one row, and in two. */
  toolbar: 52,
  longToolbar: 82,
  footer: 54,
  /** The board leaves this much of the window's height to the rest, but is never lower than `leastBoard`. */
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
