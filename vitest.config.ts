import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { directImports } from './build/directImports.ts';
import { player } from './build/player.ts';

const ENGINE = 'tests/shared/!(node)/**/*.test.ts';
/** `npm test` leaves these to `npm test -- --long`. */
const LONG = process.env.CRATON_QUICK ? ['tests/shared/**/{effects,anyAbilities,placeBubbles}.test.ts'] : [];

export default defineConfig({
  plugins: [directImports(), player()],
  test: {
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // The engine is pure, so its tests can share a process, where it is loaded and warmed up once.
      { extends: true, test: { name: 'engine', include: [ENGINE], exclude: LONG, isolate: false } },
      {
        extends: true,
        test: { name: 'shells', include: ['tests/**/*.test.ts'], exclude: [ENGINE, 'tests/programs/**'] },
      },
    ],
  },
});
