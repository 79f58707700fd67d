// ESLint rules for the shape of src/: which layer may import which, and no cycles. Imports of types
// and `import()` count like any other.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

/** What each folder may import, besides itself. */
const LAYERS = {
  engine: [],
  locales: [],
  formats: ['engine'],
  session: ['engine'],
  features: ['engine', 'session', 'views', 'locales', 'elements', 'lit'],
  views: ['engine', 'locales', 'lit'],
  elements: ['engine', 'session', 'features', 'views', 'locales', 'lit'],
  kit: ['engine', 'elements', 'features', 'views', 'locales', 'lit'],
  server: ['engine', 'hono', '@hono', 'libsql'],
  builder: [
    'pastimes',
    'engine',
    'session',
    'features',
    'locales',
    'hosts',
    'lit',
    'modern-screenshot',
  ],
};

/** The engine's files whose values a view may use: they name things, and decide nothing. */
const VOCABULARY = /^engine\/\w+\/(symbols|cards|table|board|geometry)\.ts$/;

/** The files that are there to bring all the games together. */
const GATHERERS =
  /^((engine\/)?index|\w+\/games|builder\/editors|locales\/[\w-]+|hosts\/wordpress\/block)\.ts$/;
const TAG = /\b(mine-(field|diagram)|klondike-(table|diagram)|bubble-(grid|diagram))\b/;

/** `mine` for any folder mines/, and for elements/mine-field/ and elements/mine-diagram/. */
function gameOf(file) {
  const [layer, folder, more] = file.replace('builder/games/', 'builder-games/').split('/');
  if (!more) return null;
  if (layer === 'elements') return /^(?!pastimes)\w+(?=-)/.exec(folder)?.[0] ?? null;
  return ['engine', 'views', 'formats', 'builder-games'].includes(layer)
    ? folder.replace(/s$/, '')
    : null;
}

/** A path within src/, or the name of a package. */
function resolveImport(file, specifier) {
  if (!specifier.startsWith('.')) return specifier.split('/')[0];
  return join(dirname(file), specifier).replaceAll('\\', '/').replace(/\.js$/, '.ts');
}

function layerFault(file, target, isType) {
  const [layer, targetLayer] = [file, target].map((path) => path.split('/')[0]);
  if (target.startsWith('node:') && file.startsWith('server/node/')) return null;
  if (layer in LAYERS && layer !== targetLayer && !LAYERS[layer].includes(targetLayer)) {
    return `${layer}/ may not import ${targetLayer}.`;
  }
  if (
    layer === 'features' &&
    targetLayer === 'elements' &&
    !target.startsWith('elements/shared/')
  ) {
    return 'A feature knows an element only by what is in elements/shared/.';
  }
  if (layer === 'views' && targetLayer === 'engine' && !isType && !VOCABULARY.test(target)) {
    return 'A view knows no rule. Put what it needs in its scene.';
  }
  const isForeign = gameOf(target) && gameOf(target) !== gameOf(file) && !GATHERERS.test(file);
  return isForeign ? "Only a game's own files may import it." : null;
}

const importsByFile = new Map();

function importsOf(file) {
  const path = join(SOURCE, file);
  if (!importsByFile.has(file)) {
    const found = existsSync(path)
      ? ts.preProcessFile(readFileSync(path, 'utf8')).importedFiles
      : [];
    importsByFile.set(
      file,
      found.map(({ fileName }) => resolveImport(file, fileName)),
    );
  }
  return importsByFile.get(file);
}

function cycleFault(file, target) {
  const ways = new Map([[target, target]]);
  for (const [reached, way] of ways) {
    if (reached === file) return `This import leads back here: ${way}.`;
    for (const next of importsOf(reached)) if (!ways.has(next)) ways.set(next, `${way} → ${next}`);
  }
  return null;
}

const ruleOf = (faultOf) => ({
  create(context) {
    const file = relative(SOURCE, context.filename).replaceAll('\\', '/');
    const check = ({ source, importKind, exportKind }) => {
      if (!source?.value) return;
      const isType = importKind === 'type' || exportKind === 'type';
      const message = faultOf(file, resolveImport(file, source.value), isType);
      if (message) context.report({ node: source, message });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
    };
  },
});

const noGameNames = {
  create(context) {
    const file = relative(SOURCE, context.filename).replaceAll('\\', '/');
    if (gameOf(file) || GATHERERS.test(file)) return {};
    return {
      'Literal, TemplateElement'(node) {
        if (TAG.test(node.value?.raw ?? node.value))
          context.report({ node, message: 'Shared code names no game. Ask the list of games.' });
      },
    };
  },
};

export const structure = {
  rules: {
    layers: ruleOf(layerFault),
    'no-cycle': ruleOf(cycleFault),
    'no-game-names': noGameNames,
  },
};
