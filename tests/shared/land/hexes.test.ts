import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { hexKey, hexNeighbors, hexParents } from '../../../shared/geometry/hexGrid';
import { HEX_GRIDS } from '../../../shared/land/hexes/hexGrids';
import { HEXES } from '../../../shared/land/hexes/layHexes';
import { strokeSchema } from '../../../shared/project/records/strokeSchema';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { HARD_CASES, sketch } from '../world/diagrams';
import { geometryOf, polygonArea, tilesOf } from '../world/measures';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const anyHex = fc.record({ q: fc.integer({ min: -500, max: 500 }), r: fc.integer({ min: -500, max: 500 }) });

describe.each(HEX_GRIDS)('hexes $widthM m wide', (grid) => {
  test('are regular to 1%, cover the plane, and hold the points inside their corners', () => {
    fc.assert(
      fc.property(anyHex, (hex) => {
        const [centre, corners] = [grid.centreOf(hex), grid.cornersOf(hex)];
        for (const other of hexNeighbors(hex))
          expect(apart(centre, grid.centreOf(other)) / grid.widthM).toBeCloseTo(1.005, 1.9);
        expect(polygonArea(corners)).toBeCloseTo(grid.widthM * grid.rowM, 4);
        for (const { x, y } of corners)
          expect(grid.hexAt({ x: 0.99 * x + 0.01 * centre.x, y: 0.99 * y + 0.01 * centre.y })).toEqual(hex);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('are the parents of the smaller hexes that are nearest to them', () => {
    fc.assert(
      fc.property(anyHex, (child) => {
        const centre = grid.magnified().centreOf(child);
        const near = [grid.hexAt(centre), ...hexNeighbors(grid.hexAt(centre))];
        const nearest = near.filter((hex) => apart(grid.centreOf(hex), centre) < 0.6 * grid.widthM);
        expect(new Set(hexParents(child).map(hexKey))).toEqual(new Set(nearest.map(hexKey)));
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

test.each(['a loop of one-way routes', 'a crossing', 'every form'] as const)(
  'the promise is kept on hexes for %s',
  (name) => {
    const { report } = buildWorld({ ...HARD_CASES[name], tiling: 'hex' });
    expect(report.problems.filter(({ kind }) => kind !== 'moved')).toEqual([]);
    expect(report.promise).toBe('kept');
  },
);

describe('a level of hexes', () => {
  const project = sketch({ a: [0, 0], b: [75, 0] }, ['a-b'], { tiling: 'hex' });
  const builder = new LevelBuilder();
  const world = buildWorld(project, builder);
  const stepsNamed = (name: string) => world.report.steps.flatMap((step, at) => (step.name === name ? [at] : []));
  const sheetAt = (step: number) => {
    const { grid, hexes, lands } = world.stateAt(step).layers.get(HEXES)!;
    return { grid, hexes, landAt: (hex) => lands[hexes.findIndex(({ q, r }) => q === hex.q && r === hex.r)] };
  };

  test('is magnified twice on the timeline, each hex taking after a parent', () => {
    const steps = stepsNamed('Magnify the hexes');
    expect(steps).toHaveLength(2);
    for (const step of steps) {
      const [coarse, fine] = [sheetAt(step - 1), sheetAt(step)];
      expect(world.frameAt(step).picture.tiles![0].count).toBe(4 * coarse.hexes.length);
      const places = fine.hexes.flatMap((hex) => {
        const parents = hexParents(hex).map(coarse.landAt);
        return parents.includes(undefined) ? [] : [parents.indexOf(fine.landAt(hex))];
      });
      expect(new Set(places)).toEqual(new Set([0, 1]));
    }
  });

  test('has fewer specks of land and water after its clean-up', () => {
    const specksAt = (step: number) => {
      const { hexes, landAt } = sheetAt(step);
      return hexes.filter(
        (hex) => hexNeighbors(hex).filter((other) => landAt(other)?.isWater === landAt(hex).isWater).length < 2,
      ).length;
    };
    const step = stepsNamed('Clean up the hexes').at(-1)!;
    expect(specksAt(step)).toBeLessThan(specksAt(step - 1) / 2);
  });

  test('is exported with the area of a hex, and six neighbours, for each tile on land', async () => {
    const { tiles } = JSON.parse(new TextDecoder().decode(await exportWorld(world, 'json')));
    expect(new Set(tiles.area.map((area) => area.toFixed(1)))).toEqual(new Set([((64 * 64) / (14 * 16)).toFixed(1)]));
    const dry = [...tiles.area.keys()].filter((tile) => tiles.elevation[tile] > 0);
    expect(new Set(dry.map((tile) => tiles.neighbors[tile].length))).toEqual(new Set([6]));
  });

  test('changes only under a brush, and rebuilds from its cache as it would afresh', () => {
    const raise = strokeSchema.parse({
      id: 's',
      surface: 'flat',
      brush: 'raise',
      points: [[0, 0]],
      radius: 12,
      height: 1,
    });
    const sculpted = { ...project, strokes: [raise] };
    const [before, after] = [tilesOf(world), tilesOf(buildWorld(sculpted, builder))];
    const raised = after.filter(({ elevation }, at) => elevation !== before[at].elevation);
    expect(raised.length).toBeGreaterThan(10);
    expect(Math.max(...raised.map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(12);
    const moved = { ...sculpted, bubbles: [project.bubbles[0], { ...project.bubbles[1], x: 82 }] };
    expect(geometryOf(buildWorld(moved, builder))).toBe(geometryOf(buildWorld(moved)));
  });
});
