import { nothing } from 'lit';
import type { MinesTypes } from '../../engine/mines/position.js';
import { toolButton } from '../buttons.js';
import type { Surface } from '../view.js';
import type { Actions } from './actions.js';
import { minesMessages } from './messages.js';
import type { MinesScene } from './scene.js';

// These are drawn on a grid of 24.

const FLAG_ICON = 'M7 20V4l12 4.5L7 13';

const EYES = 'M8.5 8.5v1m7-1v1';
const SMILE = 'M7.5 15q4.5 4.5 9 0';

const FACES = {
  calm: EYES + SMILE,
  tense: `${EYES}M12 14a2 2 0 1 0 .01 0`,
  won: `M2 9l3-1h14l3 1M6 9q2 5 4.5 0zm7.5 0q2.5 5 4.5 0z${SMILE}`,
  lost: 'm7 7 3 3m0-3-3 3m7-3 3 3m0-3-3 3M8 17q4-4 8 0',
};

function moodOf({ position: { outcome } }: MinesScene, { pressed }: Actions): keyof typeof FACES {
  if (outcome) return outcome === 'won' ? 'won' : 'lost';
  return pressed.length ? 'tense' : 'calm';
}

/** The face of the classic theme. */
export function renderFace(
  scene: MinesScene,
  actions: Actions,
  surface: Surface<MinesTypes>,
): unknown {
  if (scene.theme !== 'classic' || !scene.offersNew) return nothing;
  return toolButton({
    name: 'face',
    label: scene.wording(minesMessages)('new'),
    path: FACES[moodOf(scene, actions)],
    press: () => surface.startAnew(),
  });
}

export const renderFlagSwitch = (scene: MinesScene, surface: Surface<MinesTypes>): unknown =>
  toolButton({
    name: 'flag-mode',
    label: scene.wording(minesMessages)('mines.flagMode'),
    path: FLAG_ICON,
    pressed: scene.flagMode,
    press: () => surface.setSwitch(!scene.flagMode),
  });
