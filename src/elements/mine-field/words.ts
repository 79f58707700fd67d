// What stands around the board: the counters and the caption.

import type { MinesPosition } from '../../engine/mines/position.js';
import type { Wording } from '../../locales/wording.js';
import { minesMessages } from '../../views/mines/messages.js';
import type { Counter } from '../shared/descriptor.js';
import { frameMessages } from '../shared/messages.js';
import { teaches, type MinesSituation } from './compose.js';

export function counters({ minesLeft, targetsLeft }: MinesPosition, wording: Wording): Counter[] {
  const text = wording(minesMessages);
  const mines = { label: text('mines.minesLeft'), value: minesLeft };
  if (targetsLeft === null) return [mines];
  return [mines, { label: text('mines.targetsLeft'), value: targetsLeft }];
}

function howToPlay({ isSwitchOn: flagMode, wording }: MinesSituation): string {
  const text = wording(minesMessages);
  if (!matchMedia('(pointer: coarse)').matches) return flagMode ? '' : text('mines.howToClick');
  return text(flagMode ? 'mines.howToTapFlag' : 'mines.howToTap');
}

/** The goal or the guarantee, with either the gestures or what there is to say about the odds. */
export function caption(situation: MinesSituation, isBesideButton: boolean): string {
  const { position, settings, authored, odds, wording } = situation;
  const text = wording(minesMessages);
  const count = position.board.targets.size;
  const task = authored ? 'mines.clear' : (`mines.guarantee.${settings.guarantee}` as const);
  const goal = text(count ? 'mines.goal' : task, { count });
  const hasRoom = !odds && !isBesideButton;
  if (hasRoom && teaches(situation)) return `${howToPlay(situation)} ${goal}`.trim();
  if (!odds || position.outcome) return goal;
  if (odds.isSlow) return `${goal} ${wording(frameMessages)('thinking')}`;
  return `${goal} ${text(odds.found === null ? 'mines.tangled' : 'mines.odds')}`;
}
