// `pastimes/formats`. Whatever is exported here is kept in every later release.

export { importGame } from './import-game.js';
export { hasDatedLevels, readLevelFile, writeLevelFile, type TitledLevel } from './level-file.js';
export type { GameTag, ImportedGame } from './reader.js';
