// Real input for element tests. A target is an element, for its centre, or a point `[x, y]`.

import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';

export function pointOf(target) {
  if (Array.isArray(target)) return target.map(Math.round);
  const { left, top, width, height } = target.getBoundingClientRect();
  return pointOf([left + width / 2, top + height / 2]);
}

export const mouse = {
  move: (target) => sendMouse({ type: 'move', position: pointOf(target) }),
  down: (button = 'left') => sendMouse({ type: 'down', button }),
  up: (button = 'left') => sendMouse({ type: 'up', button }),
  click: (target, button = 'left') =>
    sendMouse({ type: 'click', position: pointOf(target), button }),
};

const touch = (action, position = []) => executeServerCommand('touch', { action, position });

export const finger = {
  down: (target) => touch('touchStart', pointOf(target)),
  move: (target) => touch('touchMove', pointOf(target)),
  up: () => touch('touchEnd'),
  tap: (target) => touch('tap', pointOf(target)),
};

/** Drags with `mouse` or `finger`, by way of some points in between. */
export async function drag(pointer, from, to, steps = 3) {
  const [[x, y], [endX, endY]] = [pointOf(from), pointOf(to)];
  if (pointer === mouse) await mouse.move([x, y]);
  await (pointer === mouse ? mouse.down() : finger.down([x, y]));
  for (let step = 1; step <= steps; step++) {
    await pointer.move([x + ((endX - x) * step) / steps, y + ((endY - y) * step) / steps]);
  }
  await pointer.up();
}

/** Presses keys in turn. `Control+z` holds the one while it presses the other. */
export async function press(...keys) {
  for (const key of keys) {
    const [last, ...held] = key.split('+').reverse();
    for (const down of held) await sendKeys({ down });
    await sendKeys({ press: last });
    for (const up of held) await sendKeys({ up });
  }
}
