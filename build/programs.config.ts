// `npm run trial:programs` opens exports in the programs that they are for. These tests are not part of `npm test`.
import { defineConfig } from 'vitest/config';
import { directImports } from './directImports.ts';
import { fromRoot } from './project.js';

export default defineConfig({
  root: fromRoot(''),
  plugins: [directImports()],
  // The verbose reporter gives the reason for each test that is skipped.
  test: { include: ['tests/programs/*.test.ts'], testTimeout: 600_000, fileParallelism: false, reporters: 'verbose' },
});
