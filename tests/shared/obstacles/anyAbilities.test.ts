import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCENE } from '../../../shared/layers/scene';
import { markersOf } from '../../../shared/scene/markers';
import { SPACES } from '../../../shared/vocabulary/builtWords';
import { buildWorld } from '../world/buildWorld';
import { anyLevelWithAbilities } from './anyAbilities';

const RUNS = { land: 2, rooms: 3, caves: 1, streets: 1 };
const MORE_RUNS = Number(process.env.CRATON_ABILITIES) || undefined;

test.each(SPACES)(
  'any abilities on any small diagram of %s are built as obstacles, and keep the promise',
  (space) => {
    const property = fc.property(anyLevelWithAbilities(space), (project) => {
      const world = buildWorld(project);
      const { problems, promise } = world.report;
      expect(problems.filter(({ severity, kind }) => severity === 'error' || kind === 'no-obstacle')).toEqual([]);
      expect(promise).toBe('kept');
      for (const { requires, obstacle } of markersOf(world.layer(SCENE), 'threshold'))
        expect(obstacle?.kind ?? '').toBe(requires);
    });
    fc.assert(property, { seed: 20, numRuns: MORE_RUNS ?? RUNS[space], endOnFailure: true });
  },
  MORE_RUNS ? 0 : undefined,
);
