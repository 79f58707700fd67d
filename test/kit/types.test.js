import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { it } from 'node:test';
import { ROOT } from '../support/site.js';

it("a TypeScript game, and Sudoku's JSDoc, compile strictly against the kit's types", () => {
  const flags =
    '--ignoreConfig --noEmit --strict --allowJs --checkJs --skipLibCheck --module nodenext --target es2023';
  const files = ['test/kit/typed-game.ts', 'demo/sudoku/index.js'];
  const { status, stdout } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', ...flags.split(' '), ...files],
    { cwd: ROOT, encoding: 'utf8' },
  );
  assert.equal(status, 0, stdout);
});
