import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Importing the real package from Node would download its runtime.
  resolve: { alias: { electron: fileURLToPath(new URL('tests/electron/standIn/electron.ts', import.meta.url)) } },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
