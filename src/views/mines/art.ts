// Everything here is drawn on a grid of 24.

/** Paths from back to front, by the class that colours each. */
export type Picture = Readonly<Record<string, string>>;

export const FLAG_PICTURE: Picture = {
  cloth: 'M8 5c4-2 6 2 10.5 0v7.5c-4.5 2-6.5-2-10.5 0z',
  pole: 'M7.5 4.5v14',
};

export const WRONG_FLAG_PICTURE: Picture = { ...FLAG_PICTURE, cross: 'M5 5l14 14M19 5 5 19' };

export const MINE_PICTURE: Picture = {
  shell: 'M12 6.8a5.2 5.2 0 1 0 .01 0M12 4v16M4 12h16M6.6 6.6l10.8 10.8m0-10.8L6.6 17.4',
  gleam: 'M10 10h.01',
};

const CIRCLE = 'M12 2a10 10 0 1 1-.01 0';
/** The progress of a long press. */
export const RING_PICTURE: Picture = { track: CIRCLE, progress: CIRCLE };

const SVG = 'http://www.w3.org/2000/svg';

const originals = new Map<Picture, Node>();

function createPicture(picture: Picture): Node {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  // Its first path names it, so that the styles can put an author's picture in its place.
  svg.setAttribute('data-picture', Object.keys(picture)[0]);
  for (const name in picture) {
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('class', name);
    path.setAttribute('d', picture[name]);
  }
  return svg;
}

/** A loss shows a hundred mines at once, and copying is quicker than making. */
export function drawPicture(picture: Picture): Node {
  if (!originals.has(picture)) originals.set(picture, createPicture(picture));
  return originals.get(picture)!.cloneNode(true);
}
