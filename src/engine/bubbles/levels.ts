export const LEVELS: readonly string[] = [
  // Bunting
  `
4 4 4 2 2 0 0 0
 4 4 2 2 2 0 0
. 4 . 2 2 . 0 .`,
];
