import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const GAMES = { mines: 'mine-field', klondike: 'klondike-table', bubbles: 'bubble-grid' };
const gameFolders = Object.entries(GAMES).flat();
const ABOVE_ENGINE = ['lit', 'shell', 'elements', 'locales'];

/** Forbids the files to import from any of the named folders or packages. */
const layer = (files, forbidden) => ({
  files: [files],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `(^|/)(${forbidden.join('|')})(/|$)`,
            message: 'Imports point elements → shell → engine, and no game imports another.',
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strict],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'off',
      eqeqeq: ['error', 'smart'],
    },
  },
  {
    files: ['**/*.{js,mjs,jsx}'],
    languageOptions: {
      globals: { ...globals.browser, ...globals.node, ...globals.mocha },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  layer('src/engine/*.ts', ABOVE_ENGINE),
  layer('src/shell/**', ['elements', 'locales', ...gameFolders]),
  ...Object.entries(GAMES).flatMap(([engine, element]) => {
    const others = gameFolders.filter((folder) => folder !== engine && folder !== element);
    return [
      layer(`src/engine/${engine}/**`, [...ABOVE_ENGINE, ...others]),
      layer(`src/elements/${element}/**`, ['locales', ...others]),
    ];
  }),
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage'],
      'no-restricted-properties': [
        'error',
        ...['sin', 'cos', 'tan', 'atan', 'atan2', 'pow', 'hypot'].map((property) => ({
          object: 'Math',
          property,
          message: 'Its last bits differ between browsers, and a seed must give one game.',
        })),
      ],
    },
  },
);
