export const clamp = (value: number, least: number, greatest: number): number =>
  Math.max(least, Math.min(greatest, value));
