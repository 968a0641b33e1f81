import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const ROUNDED_DIFFERENTLY = 'Engines round this differently. Use shared/geometry/maths.ts.';
const INEXACT_MATHS =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow cbrt hypot';
const OUTSIDE_WORLD =
  'window document navigator self location localStorage indexedDB fetch process Buffer crypto ' +
  'Date performance setTimeout setInterval requestAnimationFrame';

const folders = (...names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'Imports point toward shared/.',
});
const node = { regex: '^node:|^(\\.\\./)+(shared/)?node(/|$)', message: 'This code also runs in a browser.' };
const electron = { regex: '^electron$', message: 'Only electron/ runs in Electron.' };
const interfaceLibraries = {
  regex: '^(react|react-dom|three|zustand|radix-ui|@xyflow/react)(/|$)',
  message: 'Only renderer/ draws.',
};
const banImports = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });
const outsideShared = folders('renderer', 'electron', 'cli', 'build', 'tests');

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  // tsc checks the names in these scripts.
  { files: ['build/**/*.js'], rules: { 'no-undef': 'off' } },
  {
    files: ['{shared,renderer,electron,cli,build}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['renderer/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },

  banImports(['shared/**'], outsideShared, interfaceLibraries, electron, node),
  banImports(['shared/node/**'], outsideShared, interfaceLibraries, electron),
  banImports(['renderer/**'], folders('electron', 'cli', 'build', 'tests'), electron, node),
  banImports(['electron/**'], folders('renderer', 'cli', 'build', 'tests'), interfaceLibraries),
  banImports(['cli/**'], folders('renderer', 'electron', 'build', 'tests'), interfaceLibraries, electron),
  {
    files: ['tests/**', 'build/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { name: 'electron', allowTypeImports: true, message: 'Importing it from Node downloads its runtime.' },
      ],
    },
  },

  {
    files: ['shared/**'],
    ignores: ['shared/node/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...OUTSIDE_WORLD.split(' ').map((name) => ({ name, message: 'The world depends on the project alone.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Chance is keyed. Use shared/geometry/hash.ts.' },
        { property: 'localeCompare', message: "The order would depend on the user's language." },
        ...INEXACT_MATHS.split(' ').map((property) => ({ object: 'Math', property, message: ROUNDED_DIFFERENTLY })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: ROUNDED_DIFFERENTLY }],
    },
  },
);
