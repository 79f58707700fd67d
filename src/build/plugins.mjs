// The Rollup plugins that are not about one host.

import { resolve } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'esbuild';
import { walk } from 'estree-walker';
import { minify as terser } from 'terser';
import { foldersWith, messagesIn } from './catalogue.mjs';

/** @typedef {import('rollup').Plugin} Plugin */

/** By a pattern for the library's folder. */
const NOTICES = [
  [
    /node_modules.@?lit/,
    '/*! Includes Lit. Copyright 2017 Google LLC. SPDX-License-Identifier: BSD-3-Clause */',
  ],
  [
    /node_modules.modern-screenshot/,
    '/*! Includes modern-screenshot. Copyright 2021-present wxm. SPDX-License-Identifier: MIT */',
  ],
];

/** Styles with an expression in them are left as they are, since the plugin cannot read them all. */
const literals = minifyLiterals({
  include: /[\\/]dist[\\/]lib[\\/](builder|views|elements|features|kit)[\\/]/,
  failOnError: true,
  options: {
    shouldMinifyCSS: ({ tag, parts }) => tag === 'css' && parts.length === 1,
    // Without it, the shapes of an `svg` template would fall into one another.
    minifyOptions: { keepClosingSlash: true },
    generateSourceMap: false,
  },
});
const minifiedTemplates = new Map();

/** @type {Plugin} Minifies the templates of each module once, however many bundles hold it. */
export const minifyTemplates = {
  name: 'minify-templates',
  transform(code, id) {
    if (!minifiedTemplates.has(id)) {
      minifiedTemplates.set(
        id,
        code.includes('`') ? literals.transform.call(this, code, id) : null,
      );
    }
    return minifiedTemplates.get(id);
  },
};

/** @type {Plugin} Under `trusted-types lit-html` a second policy of that name throws, so all bundles share one. */
export const sharePolicy = {
  name: 'share-policy',
  transform(code, id) {
    if (!id.endsWith('lit-html.js')) return null;
    let call;
    walk(this.parse(code), {
      enter(node) {
        if (node.callee?.property?.name === 'createPolicy') call = node;
      },
    });
    if (!call) this.error('Lit no longer creates its policy as expected.');
    const shared = `(globalThis[Symbol.for("pastimes.policy.1")]??=${code.slice(call.start, call.end)})`;
    return code.slice(0, call.start) + shared + code.slice(call.end);
  },
};

/**
 * A page in another encoding would misread anything else. esbuild escapes strings, but leaves
 * regular expressions and tagged templates as they are.
 *
 * @param {string} code
 */
const toAscii = (code) =>
  code.replace(/[^\n -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** @type {Plugin} */
export const minify = {
  name: 'minify',
  async renderChunk(source, { moduleIds }) {
    const { code } = await transform(source, {
      minify: true,
      target: 'es2022',
      legalComments: 'none',
    });
    const due = NOTICES.filter(([folder]) => moduleIds.some((id) => folder.test(id)));
    const notice = due.map(([, text]) => text).join('');
    // The semicolon guards against an optimiser that joins this script to one that lacks its last.
    return `${notice};${toAscii(code)}`;
  },
};

/**
 * Minifies bundled code again, which takes a second for each 50 kB and makes it 3% smaller. That is
 * worth it only for what a reader must fetch before the first move.
 *
 * @param {string} code
 * @returns {Promise<string>}
 */
export async function minifyFurther(code) {
  const [notice] = /^(\/\*!.*?\*\/)*;/.exec(code);
  const format = { ascii_only: true, wrap_func_args: true };
  return notice + toAscii((await terser(code.slice(notice.length), { ecma: 2022, format })).code);
}

/**
 * Gives values to the names that a source file only declares.
 *
 * @param {() => object | Promise<object>} constants
 * @returns {Plugin}
 */
export const fillIn = (constants) => ({
  name: 'fill-in',
  async intro() {
    const entries = Object.entries(await constants());
    return entries.map(([name, value]) => `const ${name} = ${JSON.stringify(value)};`).join('');
  },
});

/** @type {Plugin} `import rooms from 'each:room'` gives, by tag, the export `room` of each `src/elements/<tag>/room.ts`. */
export const gather = {
  name: 'gather',
  resolveId: (source) => (source.startsWith('each:') ? source : null),
  load(id) {
    if (!id.startsWith('each:')) return null;
    const name = id.slice('each:'.length);
    const tags = foldersWith(`${name}.ts`);
    const path = (tag) => JSON.stringify(resolve(`dist/lib/elements/${tag}/${name}.js`));
    const imports = tags.map((tag, i) => `import { ${name} as tag${i} } from ${path(tag)};`);
    return `${imports.join('')}export default {${tags.map((tag, i) => `'${tag}': tag${i}`)}};`;
  },
};

/** @type {Plugin} Writes every English message, for an author to translate. */
export const emitMessagesTemplate = {
  name: 'emit-messages-template',
  async generateBundle() {
    const entries = Object.entries(await messagesIn('en'));
    entries.sort(([one], [other]) => one.localeCompare(other, 'en'));
    const source = `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
    this.emitFile({ type: 'asset', fileName: 'messages.json', source });
  },
};

/** @type {(code: string) => string} Code that can stand between a page's script tags. */
export const forInlining = (code) => code.replace(/<(?=\/script|!--)/g, '\\x3c');
