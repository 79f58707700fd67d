// The upper halves of the court cards, in flat layers from the back to the front.

type Ink = 'arch' | 'robe' | 'trim' | 'gold' | 'skin' | 'paper' | 'ink' | 'lips' | 'pen' | 'beads';
type Layer = readonly [ink: Ink, outline: string];

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a1 1 0 0 1 ${2 * radius} 0 1 1 0 0 1 ${-2 * radius} 0`;

const ARCH: Layer = ['arch', 'M-28 0v-37a1 1 0 0 1 56 0V0z'];
const ROBE: Layer = ['robe', 'M-36 0C-36-13-24-21-9-23H9C24-21 36-13 36 0z'];
const FACE: Layer = ['skin', 'M-4-26h8v5l-4 4-4-4zM-10-47h20v12a10 11 0 0 1-20 0z'];
const EYES = disc(-4.5, -38, 1.3) + disc(4.5, -38, 1.3);
const NOSE = 'M.5-38v5h-1.5';

/** With a beard, an ermine stole and a sword. */
const KING: Layer[] = [
  ARCH,
  ROBE,
  ['trim', 'M-12-22h24L8 0H-8z'],
  ['paper', 'M-20-20l9-3L-7 0h-8zM20-20l-9-3L7 0h8z'],
  [
    'ink',
    `M-13-47h26v16q6 8-3 9h-20q-9-1-3-9z${[-1, 1].map((side) => disc(side * 13.5, -14, 1.2) + disc(side * 11.8, -5, 1.2)).join('')}`,
  ],
  FACE,
  ['ink', `M-10-35q3 6 10 3 7 3 10-3v9Q9-17 0-10-9-17-10-26z${EYES}`],
  ['skin', 'M-3.5-28.5h7q-3.5 4-7 0'],
  ['trim', 'M-11-48v-3a11 9 0 0 1 22 0v3zM23-18v-31l2.5-6 2.5 6v31z'],
  [
    'gold',
    `m-13-44-4-15 9 7 8-11 8 11 9-7-4 15zM-5 0l5-6 5 6zM19-21h13v3.5h-5V-8h-3v-9.5h-5z${disc(25.5, -7, 2.5)}`,
  ],
  ['lips', disc(0, -50, 2.2)],
  ['pen', `M-7-41h4m6 0h4${NOSE}`],
];

/** With long hair, a necklace and a tulip. */
const QUEEN: Layer[] = [
  ARCH,
  ['ink', 'M-14-38a1 1 0 0 1 28 0q0 7 4 11t-3 10h-30q-7-6-3-10t4-11'],
  ROBE,
  ['trim', 'M-18-21 0-24l18 3L7 0H-7z'],
  ['gold', 'M-21-20l4-1.5L-6 0h-4zM21-20l-4-1.5L6 0h4z'],
  ['skin', 'M-11-22l7-2h8l7 2a11 11 0 0 1-22 0'],
  FACE,
  ['ink', `M-11-36v-12h22v12Q3-39 0-45q-3 6-11 9${EYES}`],
  [
    'gold',
    `M-11-47l-4-10 6 3 3-5 3 3 3-7 3 7 3-3 3 5 6-3-4 10q-11-4-22 0${disc(-11, -30, 1.8) + disc(11, -30, 1.8)}M-3 0a1 1 0 0 1 6 0`,
  ],
  ['lips', 'M-3-29.5q3-1.5 6 0-3 4-6 0M20-43l3.5 3 2.5-5 2.5 5 3.5-3v6a1 1 0 0 1-12 0z'],
  ['beads', 'M-6.5-21a7 7 0 0 0 13 0'],
  ['pen', `M26-31v22m0-12q0-5 5-6${NOSE}`],
];

/** With a feathered cap, a sash and a halberd. */
const JACK: Layer[] = [
  ARCH,
  ROBE,
  ['trim', 'M0-23h9C24-21 36-13 36 0H0z'],
  ['gold', 'M-13-46h26v15q4 7-5 7H-8q-9 0-5-7zM-21-19l6-3L6 0H-6z'],
  ['paper', 'M-10-24h20l3 7-9 1-4-4-4 4-9-1z'],
  FACE,
  ['trim', 'M0-52q3-14 19-12-2 12-19 12'],
  ['robe', 'M-13-45q-9-9 4-12 18-4 23 4 2 4-2 8z'],
  ['ink', `M-13-47h26v4h-26z${EYES}M24-48l1.2-7 1.2 7v40H24z`],
  [
    'gold',
    `m18-38 5-2.5h4l5-4.5q5 7 0 14l-5-4.5h-4z${disc(7, -50, 2.2) + disc(14, -13, 1.6) + disc(14, -6, 1.6)}`,
  ],
  ['pen', `M-3-29.5q3 2.5 6 0${NOSE}`],
];

/** From the king down. */
export const COURTS: readonly (readonly Layer[])[] = [KING, QUEEN, JACK];
