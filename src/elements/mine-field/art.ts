// Everything here is drawn on a grid of 24.

/** Paths from back to front, by the class that colours each. */
export type Picture = Readonly<Record<string, string>>;

export const FLAG_PICTURE: Picture = {
  cloth: 'M9 4.5c3-1 5 3 10 3-2 4-6 5.5-10 5.5z',
  pole: 'M8.5 4.5V18M6 18.5h6',
};

export const WRONG_FLAG_PICTURE: Picture = { ...FLAG_PICTURE, cross: 'M5 5l14 14M19 5 5 19' };

export const MINE_PICTURE: Picture = {
  shell: 'M12 7a5 5 0 1 0 .01 0M12 4v16M4 12h16M6.5 6.5l11 11m0-11-11 11',
  gleam: 'M10 10h.01',
};

export const FLAG_ICON = 'M7 20V4l12 4.5L7 13';

const EYES = 'M8.5 8.5v1m7-1v1';
const SMILE = 'M7.5 15q4.5 4.5 9 0';

export const FACES = {
  calm: EYES + SMILE,
  tense: `${EYES}M12 14a2 2 0 1 0 .01 0`,
  won: `M2 9l3-1h14l3 1M6 9q2 5 4.5 0zm7.5 0q2.5 5 4.5 0z${SMILE}`,
  lost: 'm7 7 3 3m0-3-3 3m7-3 3 3m0-3-3 3M8 17q4-4 8 0',
};

const SVG = 'http://www.w3.org/2000/svg';

export function drawPicture(picture: Picture): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  for (const name in picture) {
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('class', name);
    path.setAttribute('d', picture[name]);
  }
  return svg;
}
