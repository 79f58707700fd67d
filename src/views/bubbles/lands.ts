/** A campaign travels through one land for each set of levels, and then starts over. */
export const LANDS = ['meadow', 'coast', 'desert', 'forest', 'mountains', 'moon'] as const;

export type Land = (typeof LANDS)[number];

export const LEVELS_IN_A_LAND = 8;

/** A game without levels is played in the first land. */
export const landOf = (level: number | null): Land =>
  LANDS[Math.floor(((level ?? 1) - 1) / LEVELS_IN_A_LAND) % LANDS.length];
