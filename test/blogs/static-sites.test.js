// Posts published by the real Hugo, Jekyll and Eleventy, each under a sub-path.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { assertShown, PIECES, written } from '../support/article.js';
import { drawn, usePages } from '../support/pages.js';
import { htmlPage, ROOT } from '../support/site.js';
import { fromBuilder, recipe, scratchFolder, SECRET, winForText } from './authors.js';

const pages = usePages();
const built = (name) => readFileSync(join(ROOT, 'dist', name));
const post = (body, head = '') => `---\ntitle: Post\n${head}---\n\nBefore.\n\n${body}\n\nAfter.\n`;
const [SLOT_EXAMPLE] = recipe('Text after a win').filter((code) => code.includes('slot="won">'));

function generate(files, program, ...values) {
  const cwd = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const { status, stdout, stderr, error } = spawnSync(program, values, { cwd, encoding: 'utf8' });
  assert.ifError(error);
  return { folder: join(cwd, 'out'), status, log: stdout + stderr };
}

/** Serves what was generated under `/blog/`, and gives a way to visit it. */
function publish({ folder, status, log }) {
  assert.equal(status, 0, log);
  const entries = readdirSync(folder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  for (const path of entries) pages.site.put(`/blog/${path}`, readFileSync(join(folder, path)));
  return async (path) => {
    pages.site.requests.length = 0;
    return pages.visit(`${pages.site.origin}/blog/${path}`);
  };
}

/** The test site also has the script at its root, where a real one would not. */
function assertOwnScript() {
  const scripts = pages.site.requests.filter((path) => /(?<!-texts\/\w+)\.js$/.test(path));
  assert.deepEqual(
    scripts.filter((path) => !path.startsWith('/blog/pastimes/')),
    [],
  );
  assert.ok(scripts.includes('/blog/pastimes/mine-field.js'));
  assert.doesNotMatch(scripts.join(), /-game\.js/);
}

describe('Hugo, with its default settings', () => {
  const hugo = (
    posts,
    files = {
      ...unzipSync(built('pastimes-folder.zip')),
      'pastimes.html': built('hugo/pastimes.html'),
    },
    { config = '', statics = 'static', ...others } = {},
  ) =>
    generate(
      {
        'config.toml': `baseURL = "${pages.site.origin}/blog/"\n${config}`,
        'layouts/_default/single.html': htmlPage('{{ .Content }}'),
        'layouts/_default/list.html': htmlPage(
          '{{ range .Pages }}<div>{{ .Summary }}</div>{{ end }}',
        ),
        'layouts/shortcodes/pastimes.html': files['pastimes.html'],
        ...Object.fromEntries(
          Object.entries(files).map(([path, bytes]) => [`${statics}/${path}`, bytes]),
        ),
        ...Object.fromEntries(posts.map((body, i) => [`content/post-${i}.md`, post(body)])),
        ...others,
      },
      process.env.HUGO_PATH ?? 'hugo',
      ...'--destination out'.split(' '),
    );

  it("publishes the recipe and the builder's snippet, and keeps the text out of summaries", async () => {
    const { snippet, files } = await fromBuilder(pages, 'Hugo');
    const site = hugo([recipe('Hugo')[0], snippet], files);
    assert.doesNotMatch(site.log, /WARN/);
    const visit = publish(site);
    await winForText(await visit('post-0/index.html'), 'Well found');
    assertOwnScript();
    await winForText(await visit('post-1/index.html'), SECRET);
    assert.doesNotMatch(readFileSync(join(site.folder, 'index.html'), 'utf8'), /plum|well found/i);
    assert.doesNotMatch(readFileSync(join(site.folder, 'index.xml'), 'utf8'), /plum|well found/i);
  });

  it('keeps typed signs as text, and passes on only our attributes', async () => {
    const site = hugo([
      '{{< pastimes game="Mine-Field" layout=".x.x./ooooo" won-text="a \\"<i>\\" ]" onclick="x()" persist=true >}}',
    ]);
    assert.match(site.log, /post-0.md:7.*mine-field has no setting "onclick"/);
    const page = await publish(site)('post-0/index.html');
    await winForText(page, 'a "<i>" ]');
    assert.equal(await page.getAttribute('mine-field', 'onclick'), null);
    assert.equal(await page.$eval('mine-field', (game) => game.statistics.won), 1);
  });

  it('speaks the language that is given', async () => {
    const text = ['de-AT', 'it'].map((lang) => `{{< pastimes game="mine-field" lang="${lang}" >}}`);
    const visit = publish(hugo(text));
    await (await visit('post-0/index.html')).getByRole('button', { name: 'Menü' }).waitFor();
    await visit('post-1/index.html');
    assertOwnScript();
  });

  it("speaks the page's language, from the files of a theme", async () => {
    const site = hugo(['{{< pastimes game="mine-field" >}}'], undefined, {
      config: 'theme = "paper"\ndefaultContentLanguage = "de"',
      statics: 'themes/paper/static',
    });
    assert.doesNotMatch(site.log, /WARN/);
    await (
      await publish(site)('post-0/index.html')
    )
      .getByRole('button', { name: 'Menü' })
      .waitFor();
  });

  it('finds a level file and the scores beside the post, on a list page too', async () => {
    const site = hugo([], undefined, {
      'content/lesson/index.md': post(
        '{{< pastimes game="mine-field" src="levels.txt" scores="scores" won-text="A fig." >}}',
      ),
      'content/lesson/levels.txt': '.x.x./ooooo',
      'layouts/_default/list.html': htmlPage('{{ range .Pages }}{{ .Content }}{{ end }}'),
    });
    const page = await publish(site)('index.html');
    await winForText(page, 'A fig.');
    assert.match(await page.getAttribute('mine-field', 'scores'), /^\/.*lesson\/scores$/);
  });

  it('keeps the zeros of an unquoted value, and reads true and false', async () => {
    const games = ['queue=04 persist=false', 'persist="true"', 'persist="False"'];
    const text = games.map((each) => `{{< pastimes game="bubble-grid" ${each} >}}`).join('\n\n');
    const page = await publish(hugo([text]))('post-0/index.html');
    for (const game of await page.locator('bubble-grid').all()) await drawn(game);
    const read = (all) => all.map((game) => [game.queue, game.statistics !== null]);
    assert.deepEqual(await page.$$eval('bubble-grid', read), [
      ['04', false],
      [null, true],
      [null, false],
    ]);
  });

  it('publishes diagrams and a commented replay', async () => {
    const text = PIECES.map((piece) => `{{< pastimes ${written(piece)} >}}`).join('\n\n');
    const page = await publish(hugo([text]))('post-0/index.html');
    for (const piece of PIECES) await assertShown(page, piece);
  });

  it('stops at a game that does not exist, and names the line', () => {
    const { status, log } = hugo(['{{< pastimes game="chess" >}}']);
    assert.notEqual(status, 0);
    assert.match(log, /post-0.md:7.*game="chess" is not allowed.*mine-field/);
  });
});

const GENERATORS = {
  Jekyll: (files) =>
    generate(
      {
        ...files,
        '_config.yml': 'baseurl: /blog',
        '_layouts/post.html': htmlPage('{{ content }}'),
      },
      ...'jekyll build --destination out'.split(' '),
    ),
  Eleventy: (files) =>
    generate(
      {
        ...files,
        'eleventy.config.mjs': recipe('Eleventy')[0],
        '_includes/post.html': htmlPage('{{ content }}'),
      },
      join(ROOT, 'node_modules/.bin/eleventy'),
      ...'--output out --pathprefix blog'.split(' '),
    ),
};

for (const [name, generator] of Object.entries(GENERATORS)) {
  it(`${name} publishes the recipe, the builder's snippet and the slot example`, async () => {
    const { snippet, files } = await fromBuilder(pages, 'Markdown', '/blog');
    const script = `${snippet.match(/^.*<\/script>/)}\n\n`;
    const bodies = [recipe(name).at(-1), snippet, script + SLOT_EXAMPLE];
    const posts = bodies.map((body, i) => [
      `post-${i}.md`,
      post(body, `layout: post${name === 'Jekyll' ? '' : '.html'}\npermalink: /post-${i}.html\n`),
    ]);
    const visit = publish(generator({ ...files, ...Object.fromEntries(posts) }));
    for (const [i, text] of ['Well found', SECRET, 'Well found'].entries()) {
      await winForText(await visit(`post-${i}.html`), text);
      assertOwnScript();
    }
  });
}
