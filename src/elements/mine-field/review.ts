import type { MinesTypes } from '../../engine/mines/position.js';
import type { Advice, Findings } from '../../engine/rules.js';
import type { Wording } from '../../locales/wording.js';
import type { HintSpot, MinesScene } from '../../views/mines/scene.js';
import type { HintPage, Judged, Sight } from '../shared/descriptor.js';
import { wordPlaces } from './hint-words.js';
import { explain, hintText } from './hints.js';
import { percentOf } from './percent.js';
import { minesReviewMessages } from './review-messages.js';

export { review } from '../../engine/mines/reviewer.js';
export * from './hints.js';

type Page = HintPage<MinesScene>;
type Kind = 'first' | 'best' | 'forced' | 'needless' | 'sure' | 'chord' | 'unknown';

function kindOf({ verdict, chance, better, move }: Judged<MinesTypes>): Kind {
  if (verdict === 'forced') return better ? 'forced' : 'best';
  if (verdict !== 'risky') return verdict === 'good' ? 'first' : 'unknown';
  if (chance! < 1) return 'needless';
  return move.action === 'chord' ? 'chord' : 'sure';
}

/** The verdict leads the hint that the player could have had, and its proof leads back to both. */
export function wordVerdict(judged: Judged<MinesTypes>, sight: Sight<MinesTypes>): Page {
  const { move, number, chance = 0, better, isTurningPoint } = judged;
  const text = sight.wording(minesReviewMessages);
  const kind = kindOf(judged);
  const hit = isTurningPoint && chance > 0 && chance < 1 ? ` ${text('mines.review.hit')}` : '';
  const verdict = text(`mines.review.${kind}`, { number, percent: percentOf(chance) }) + hit;
  const played: HintSpot = {
    cell: move,
    tokens: 'played',
    content: move.action === 'open' ? '✕' : undefined,
    name: text('mines.review.yours'),
  };
  const place = wordPlaces([played], hintText(sight));
  if (!better) return { text: verdict, spoken: place, scene: { marks: [played] } };
  return explain(better, sight, (answer) => {
    const isPlayed = ({ cell }: HintSpot): boolean =>
      cell.row === move.row && cell.column === move.column;
    const marks = answer.scene.marks!;
    const own = marks.find(isPlayed);
    const both = own ? { ...own, tokens: `${own.tokens} played` } : played;
    return {
      ...answer,
      text: `${verdict}\n${answer.text}`,
      spoken: `${place} ${answer.spoken}`,
      scene: { marks: [both, ...marks.filter((mark) => mark !== own)] },
    };
  });
}

export function wordSummary(
  { judgements }: Findings<MinesTypes>,
  _: boolean,
  wording: Wording,
): string {
  const text = wording(minesReviewMessages);
  const [forced, needless, unknown] = ['forced', 'risky', 'unknown'].map(
    (each) => judgements.filter(({ verdict }) => verdict === each).length,
  );
  const count = forced + needless;
  const guesses = count ? text('mines.review.guesses', { count, needless }) : '';
  if (unknown) return `${guesses} ${text('mines.review.unjudged')}`.trim();
  return guesses || text('mines.review.clean');
}

/** The cell is open by now, so it keeps its number. */
export function wordStep(advice: Advice<MinesTypes>, sight: Sight<MinesTypes>): Page {
  const answer = explain(advice, sight);
  const proof = answer.scene.marks!.slice(0, -1);
  return {
    ...answer,
    scene: { marks: [...proof, { cell: advice.reason.cell, tokens: 'played' }] },
  };
}
