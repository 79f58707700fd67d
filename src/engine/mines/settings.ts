import { onOff, settingError, type OnOff, type SettingTable } from '../settings.js';
import { MAX_SIDE } from './rows.js';

export type Difficulty = 'beginner' | 'intermediate' | 'expert';
export type Guarantee = 'no-guess' | 'opening' | 'safe' | 'none';
/** What a no-guess board asks for: one number at a time, two together, or more. */
export type Grade = 'easy' | 'medium' | 'hard';

export type BoardSize = { rows: number; columns: number; mines: number };
export type MinesSettings = BoardSize & {
  /** `null` when the size or the mines match none. */
  difficulty: Difficulty | null;
  guarantee: Guarantee;
  logic: Grade | 'any';
};
export type MinesOptions = { marks: OnOff; odds: OnOff };

const MAX_NO_GUESS_PERCENT = 36;

export const BOARDS: Record<Difficulty, BoardSize> = {
  beginner: { rows: 9, columns: 9, mines: 10 },
  intermediate: { rows: 16, columns: 16, mines: 40 },
  expert: { rows: 16, columns: 30, mines: 99 },
};
const DIFFICULTIES = Object.keys(BOARDS) as Difficulty[];
/** The strongest first. Each includes the ones after it. */
const GUARANTEES: Guarantee[] = ['no-guess', 'opening', 'safe', 'none'];

export const SETTINGS: SettingTable<MinesSettings> = {
  difficulty: {
    default: null,
    choices: DIFFICULTIES,
    spellings: { easy: 'beginner', medium: 'intermediate', hard: 'expert', advanced: 'expert' },
    covers: ['rows', 'columns', 'mines'],
  },
  rows: { default: null, range: [1, MAX_SIDE] },
  columns: { default: null, range: [1, MAX_SIDE] },
  mines: { default: null, range: [1, MAX_SIDE * MAX_SIDE - 1] },
  guarantee: {
    default: null,
    choices: GUARANTEES,
    spellings: { noguess: 'no-guess', no_guess: 'no-guess', off: 'none' },
  },
  logic: {
    default: 'any',
    choices: ['any', 'easy', 'medium', 'hard'],
    applies: ({ guarantee }) => guarantee === 'no-guess',
    former: 'any',
  },
};

export const OPTIONS: SettingTable<MinesOptions> = { marks: onOff('off'), odds: onOff('off') };

/** The strongest guarantee that holds wherever the first click falls. */
function strongestGuarantee({ rows, columns, mines }: BoardSize): Guarantee {
  const cells = rows * columns;
  if (cells - mines < Math.min(rows, 3) * Math.min(columns, 3)) return 'safe';
  // No clue tells two cells across a strip apart, so its mines must form walls. Nothing is known
  // behind a wall either, so there can be just one on each side of the opening.
  const width = Math.min(rows, columns);
  const leavesRoomForLogic = width > 2 || mines === width || mines === 2 * width;
  return leavesRoomForLogic && mines * 100 <= cells * MAX_NO_GUESS_PERCENT ? 'no-guess' : 'opening';
}

/**
 * The mines with which boards of a grade are common enough to find. The chance that logic gets stuck
 * somewhere grows with the area, and with about the fifth power of the density.
 */
export function minesFor(
  grade: Grade,
  { rows, columns }: BoardSize,
): [least: number, most: number] {
  if (Math.min(rows, columns) < 6 || Math.max(rows, columns) > 30) return [1, 0];
  const cells = rows * columns;
  const isEasy = grade === 'easy';
  let most = Math.floor(cells / 4);
  while (most ** 5 > (isEasy ? 0.18 : 0.3) * cells ** 4) most--;
  return [isEasy ? 4 : Math.ceil(cells / 10), most];
}

export function resolve(given: Partial<MinesSettings>): MinesSettings {
  const base = BOARDS[given.difficulty ?? 'beginner'];
  const rows = given.rows ?? base.rows;
  const columns = given.columns ?? base.columns;
  const cells = rows * columns;
  const mines = given.mines ?? (Math.round((cells * base.mines) / (base.rows * base.columns)) || 1);
  const board = `on a board of ${rows} by ${columns}`;
  if (cells < 2) throw settingError('columns', columns, 'at least 2 with one row');
  if (mines >= cells) throw settingError('mines', mines, `at most ${cells - 1} ${board}`);

  const size = { rows, columns, mines };
  const possible = GUARANTEES.slice(GUARANTEES.indexOf(strongestGuarantee(size)));
  const guarantee = given.guarantee ?? possible[0];
  if (!possible.includes(guarantee)) {
    throw settingError(
      'guarantee',
      guarantee,
      `${possible.join(' or ')} for ${mines} mines ${board}`,
    );
  }
  const difficulty = DIFFICULTIES.find((name) => agree(BOARDS[name], size)) ?? null;
  const { logic = 'any' } = given;
  if (logic !== 'any') {
    if (guarantee !== 'no-guess')
      throw settingError('logic', logic, 'any, unless the guarantee is no-guess');
    const [least, most] = minesFor(logic, size);
    const others =
      least <= most ? `${least} to ${most} mines ${board}` : 'a board with sides from 6 to 30';
    if (mines < least || mines > most) throw settingError('logic', logic, `any, or have ${others}`);
  }
  return { difficulty, ...size, guarantee, logic };
}

/** Whether `all` has each of the values in `some`. */
export function agree<Values extends BoardSize>(some: Values, all: Values): boolean {
  return (Object.keys(some) as (keyof Values)[]).every((name) => some[name] === all[name]);
}
