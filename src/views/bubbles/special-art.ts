import { svg, type TemplateResult } from 'lit';

// Each fills a bubble's box, 44 across and centred on 0. All are plain paths, so that the canvas
// can paint the same shapes, and each has an outline that no colour's bubble has.

const stone = svg`
  <path d="M-9-20 8-21 20-10 21 8 10 20-10 21-21 9-20-9z" class="body" stroke="#2c2a28" />
  <path d="M-9-19 8-20 19-10 9-8-6-11-13 1-20 8-19-9z" fill="#fff5" />
  <path d="M19-10 20 8 10 19-10 20-20 8-13 1-6 11 10 7 9-8z" fill="#0004" />
  <path d="M3-9-1-3 4 1 1 9M-1-3-7-1" fill="none" stroke="#2c2a28" />`;

const bomb = svg`
  <path d="M7-11Q10-20 15-15" fill="none" stroke="#e9cf9b" stroke-width="3" />
  <path d="M-2-13H1L3-17 13-11 11-6A17 17 0 1 1-2-13" class="body" stroke="#fff" />
  <path d="M-14 0Q-12-7-5-9" fill="none" stroke="#fff9" stroke-width="3" />
  <path d="M-2-4 0 1 6-1 3 4 8 8 2 8 1 14-3 9-8 12-7 6-12 3-6 2z" fill="#ff5a36" />
  <path d="M16-22 18-18 22-17 19-14 20-10 16-12 12-11 13-15 11-19 15-18z" fill="#ffd52b"
    stroke="#c2360f" stroke-width="1" />`;

const band = (radius: number, fill: string): TemplateResult =>
  svg`<path d="M${-radius} 22V9a1 1 0 0 1 ${2 * radius} 0V22" fill=${fill} stroke="#fff"
    stroke-width="1" />`;

const rainbow = svg`
  ${['#f2384f', '#ff9420', '#ffe03d', '#55cc44', '#2b9bf7'].map((fill, i) => band(32 - 5.6 * i, fill))}
  <path d="M-22 22V14a6 6 0 0 1 11-1 6 6 0 0 1 11 1 6 6 0 0 1 11-1 6 6 0 0 1 11 1V22z" fill="#fff"
    stroke="#8a93b8" stroke-width="1" />
  <path d="M-21.5 0a1 1 0 0 1 43 0 1 1 0 0 1-43 0" fill="none" stroke="#00103077" />
  <path d="M-14-10Q-11-15-5-17" fill="none" stroke="#fffd" stroke-width="3" />`;

/** In the order of their numbers, which follow those of the colours. */
export const SPECIALS = [
  { name: 'stone', art: stone },
  { name: 'bomb', art: bomb },
  { name: 'rainbow', art: rainbow },
] as const;
