// `pastimes/formats`. Whatever is exported here is kept in every later release.

import type { GameTag } from './games.js';
import type { ImportedGame as Imported } from './reader.js';

export { importGame } from './import-game.js';
export { hasDatedLevels, readLevelFile, type TitledLevel } from './level-file.js';
export { writeLevelFile } from './level-writer.js';
export type { GameTag };
export type ImportedGame = Imported<GameTag>;
