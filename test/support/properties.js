import fc from 'fast-check';

/** Checks a property on the same cases each time. `FC_SEED` and `FC_SCALE` try others, and more. */
export function check(property, runs = 50) {
  return fc.assert(property, {
    seed: Number(process.env.FC_SEED ?? 1),
    numRuns: runs * Number(process.env.FC_SCALE ?? 1),
  });
}
