// Installs the package outside the checkout, from a tarball and from git, and uses it there.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { usePages, winSeeded } from '../support/pages.js';
import { TAGS } from '../support/puzzles.js';
import { htmlPage, ROOT } from '../support/site.js';

const pages = usePages();
const scratch = mkdtempSync(join(tmpdir(), 'pastimes-'));
after(() => rmSync(scratch, { recursive: true }));

function run(cwd, program, ...values) {
  try {
    return execFileSync(program, values, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    assert.fail(`${program} ${values.join(' ')}\n${stdout}${stderr}`);
  }
}
const tool = (name) => join(ROOT, 'node_modules/.bin', name);

const TYPED_USE = `
  import { MineField, type GameWinDetail } from 'pastimes';
  import { KlondikeTable } from 'pastimes/klondike-table';
  import 'pastimes/locales/ja';
  import { createGame, mines, verify } from 'pastimes/engine';

  const field: MineField = document.createElement('mine-field');
  const view: readonly string[] | undefined = field.state?.view;
  const stock: number | undefined = new KlondikeTable().state?.stock;
  document.addEventListener('game-win', ({ detail }) => verify((detail satisfies GameWinDetail).record));
  field.addEventListener('mine-explode', ({ detail }) => detail.row + 1);
  const rows: readonly string[] = (await createGame(mines, { seed: 'a' })).state.view;
  // @ts-expect-error A move is text.
  field.play(3);
  // @ts-expect-error The inside of a game is not part of its type.
  (await createGame(mines)).position;`;

const SOURCES = {
  'npm pack'() {
    run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz')),
    );
  },
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [source, locate] of Object.entries(SOURCES)) {
  describe(`installed from ${source}`, () => {
    const home = join(scratch, source.replaceAll(' ', '-'));
    const write = (name, text) => (writeFileSync(join(home, name), text), join(home, name));
    const openPost = (body) => pages.visit(pathToFileURL(write('post.html', htmlPage(body))).href);

    before(() => {
      mkdirSync(home);
      write('package.json', '{ "type": "module" }');
      run(home, 'npm', 'install', '--no-audit', locate());
    });

    it('a script tag works', async () => {
      const script = '<script src="node_modules/pastimes/dist/pastimes.js" defer></script>';
      const page = await openPost(`${script}<mine-field seed="a"></mine-field>`);
      await winSeeded(page.locator('mine-field'));
    });

    for (const tag of TAGS) {
      it(`a bundler's import of ${tag} works, and brings no other game`, async () => {
        const { metafile } = buildSync({
          entryPoints: [write('app.js', `import 'pastimes/${tag}'; import 'pastimes/locales/it';`)],
          outfile: join(home, 'bundle.js'),
          bundle: true,
          metafile: true,
        });
        const games = Object.keys(metafile.inputs)
          .join()
          .match(/(?<=\/)(mine|klondike|bubble)(?=[\w-]*\/)/g);
        assert.deepEqual([...new Set(games)], [tag.split('-')[0]]);
        const page = await openPost(
          `<script src="bundle.js"></script><${tag} seed="a" lang="it"></${tag}>`,
        );
        await winSeeded(page.locator(tag));
        assert.match(await page.innerText('[part~=won]'), /Hai vinto/);
      });
    }

    it('a Node import works, and offers what we mean to keep', () => {
      const script = `
        import * as engine from 'pastimes/engine';
        const game = await engine.createGame(engine.mines, { layout: 'x..' });
        await game.play('open 1,3');
        const inside = await import('pastimes/dist/lib/engine/random.js').catch(({ code }) => code);
        console.log((await engine.verify(game.save())).status, inside, ...Object.keys(engine));`;
      assert.equal(
        run(home, process.execPath, write('server.js', script)).trim(),
        'won ERR_PACKAGE_PATH_NOT_EXPORTED GameError bubbles createGame dealKey klondike loadGame ' +
          'mineProbabilities mines reviewGame solveKlondike splitByMove splitLayouts verify',
      );
    });

    it('its formats import in Node', () => {
      const script = `
        import * as formats from 'pastimes/formats';
        const { attributes } = await formats.importGame('###/121');
        console.log(attributes.layout, ...Object.keys(formats));`;
      assert.equal(
        run(home, process.execPath, write('import.js', script)).trim(),
        'xTx/ooo hasDatedLevels importGame readLevelFile writeLevelFile',
      );
    });

    it('its types resolve, for Node and for bundlers', () => {
      for (const module of ['nodenext', 'preserve']) {
        run(
          home,
          tool('tsc'),
          '--noEmit',
          '--strict',
          '--target',
          'es2022',
          '--module',
          module,
          write('use.ts', TYPED_USE),
        );
      }
    });

    it('publint finds nothing', () => {
      const report = run(
        home,
        tool('publint'),
        'node_modules/pastimes',
        '--pack',
        'false',
        '--strict',
      );
      assert.match(report, /All good/);
    });
  });
}
