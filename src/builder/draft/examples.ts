import type { GameTag } from '../games.js';

interface Example {
  readonly layout: string;
  readonly highlight?: string;
  readonly labels?: string;
}

/** What a puzzle and a diagram start as: something to change is easier than a blank page. */
export const EXAMPLES: Readonly<Record<GameTag, Record<'puzzle' | 'diagram', Example>>> = {
  'mine-field': {
    puzzle: { layout: '..x.x.../......../......../......x./x......./...o....' },
    diagram: { layout: '#####/11211/00000', highlight: '1,2 1,4', labels: '1,3=A' },
  },
  'klondike-table': {
    puzzle: {
      layout:
        't1: (JS) KH; t2: (JH QC) QD; t3: KS; t4: (KC) QS; stock: QH KD; foundations: JC JD TS TH',
    },
    diagram: { layout: 't1: (3) 9D 8S; t2: (1) TC; t3: KH', highlight: '9D' },
  },
  'bubble-grid': {
    puzzle: { layout: '00224400/0.2.4.0/......../......./......../.......' },
    diagram: { layout: '002244/0.2.4/......', highlight: '1,3 1,4 2,3' },
  },
};
