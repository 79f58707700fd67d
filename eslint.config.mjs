import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { structure } from './test/support/structure-rules.js';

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
  {
    files: ['src/**/*.ts'],
    plugins: { structure },
    rules: {
      'structure/layers': 'error',
      'structure/no-cycle': 'error',
      'structure/no-game-names': 'error',
    },
  },
  {
    files: ['src/{engine,formats,session}/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage'],
    },
  },
  {
    files: ['src/engine/**'],
    rules: {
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
