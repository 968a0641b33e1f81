import { describe, expect, test } from 'vitest';
import { FLOOR_PLAN, type Compartment } from '../../../shared/built/plan/floorPlan';
import { PLANNING_STAGES } from '../../../shared/built/recipe';
import { assemble } from '../../../shared/pipeline/assemble';
import type { Project } from '../../../shared/project/schema';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import type { World } from '../../../shared/world/world';
import { buildWorld } from '../world/buildWorld';
import { recipeOf, stagesUpTo } from '../world/recipes';
import { indoors } from './levels';
import { areaOfFaces, facesOf, modelsIn, topOfFaces } from './measures';

type Measure = (world: World) => number;
type Promises = Record<string, [level: Project, ...measures: Measure[]]>;

const room = (more = {}, ofProject = {}) => indoors({ a: [0, 0, more] }, [], ofProject);
const pair = (route = {}, { a = {}, b = {}, apartM = 30, ...ofProject } = {}) =>
  indoors({ a: [0, 0, a], b: [apartM, 0, b] }, [['a-b', route]], ofProject);
const SQUARE = room({}, { space: 'streets' });
const STREET = pair({}, { space: 'streets', apartM: 60 });
const A_VIEW = { sightlines: [{ id: 'view', from: 'b', to: 'a' }] };

const fewer =
  (measure: Measure): Measure =>
  (world) =>
    -measure(world);

/** Adds up something about the compartments whose ids begin so. */
const total =
  (prefix: string, of: (compartment: Compartment, world: World) => number | boolean = () => 1): Measure =>
  (world) =>
    world
      .layer(FLOOR_PLAN)
      .compartments.reduce((sum, each) => sum + (each.id.startsWith(prefix) ? Number(of(each, world)) : 0), 0);
const cellsOf = ({ blocks }: Compartment) =>
  blocks.reduce((sum, { minX, minY, maxX, maxY }) => sum + (maxX - minX) * (maxY - minY), 0);
const storeysOf = ({ blocks }: Compartment) => Math.max(...blocks.map(({ high }) => high)) + 1;
const pieces = (kind: string) => total('passage:', (each) => each.kind === kind);
const openings =
  (form: string): Measure =>
  (world) =>
    world.layer(FLOOR_PLAN).openings.filter((each) => each.form === form).length;
/** How far the nearest cell is from the middle of the first bubble, along the axis on which it is further. */
const awayOf = ({ blocks }: Compartment) =>
  Math.min(...blocks.map(({ minX, minY, maxX, maxY }) => Math.max(minX, minY, -maxX, -maxY)));
const annexes = (isWanted: (awayM: number) => boolean) =>
  total('room:', (each) => each.id !== 'room:a' && isWanted(awayOf(each)));

/** Each rule's level, and what its name promises that there is more of. */
const IN_THE_PLAN: Promises = {
  'close-gaps': [indoors({ a: [0, 0], b: [15, 0] }), total('mass:', cellsOf)],
  'open-gallery': [
    pair({}, { b: { storey: 1 }, a: { storey: 0 }, apartM: 11, ...A_VIEW }),
    openings('gallery'),
    total('room:a', storeysOf),
  ],
  'bar-window': [pair({}, A_VIEW), openings('grille')],
  // This room's walls are 7 m from its middle.
  'split-back-room': [room({ kind: 'puzzle', radius: 8, shape: 'box' }), annexes((awayM) => awayM < 7)],
  'add-closet': [room({ radius: 6, shape: 'box' }), annexes((awayM) => awayM >= 5)],
  'vary-shape': [room(), total('room:a', ({ blocks }) => blocks.length > 1)],
  'dig-tunnel': [
    pair({}, { space: 'caves', apartM: 50, a: { storey: 0 }, b: { storey: -1 } }),
    pieces('ramp'),
    fewer(openings('door')),
  ],
  'span-arch': [pair({}, { b: { kind: 'boss' } }), openings('arch')],
  'drop-down': [pair({ oneWay: true }, { a: { storey: 1 }, b: { storey: 0 } }), pieces('drop')],
  'wind-stairs': [pair({}, { a: { storey: 0 }, b: { storey: 2 }, apartM: 40 }), pieces('spiral')],
  'ease-steps': [
    pair({}, { a: { storey: 0, roofed: false }, b: { storey: 1, roofed: false }, apartM: 40 }),
    total('passage:', (each) => each.kind === 'flight' && cellsOf(each)),
  ],
  'bend-corridor': [
    pair(
      {},
      { a: { shape: 'box' }, b: { shape: 'box' }, sightlines: [{ id: 'view', from: 'a', to: 'b', hidden: true }] },
    ),
    total('passage:', ({ blocks }) => blocks.length),
  ],
  'draw-together': [pair({}, { apartM: 17, a: { shape: 'box' }, b: { shape: 'box' } }), fewer(pieces('corridor'))],
  'merge-rooms': [
    indoors({ a: [0, 0, { zone: 'z', shape: 'box' }], b: [10, 0, { zone: 'z', shape: 'box' }] }, [], {
      zones: [{ id: 'z', open: true }],
    }),
    openings('none'),
  ],
  'cut-door': [pair({}, { apartM: 10 }), fewer(pieces('corridor'))],
  'pave-street': [STREET, total('passage:', ({ cover }) => cover === 'sky'), total('passage:', cellsOf)],
  'merge-plots': [STREET, fewer(total('building:', (each) => cellsOf(each) < 70))],
  'raise-tower-block': [STREET, total('building:', (each) => storeysOf(each) >= 6)],
  'face-square': [SQUARE, total('building:', (each) => awayOf(each) <= 11 && storeysOf(each))],
  'line-street': [STREET, fewer(total('building:', (each) => storeysOf(each) === 1))],
};

const models =
  (...names: string[]): Measure =>
  (world) =>
    modelsIn(world).filter(({ model }) => names.includes(model)).length;
const areaIn =
  (material: string, element?: string): Measure =>
  (world) =>
    areaOfFaces(facesOf(world, element).filter((face) => face.material === material));
const height: Measure = (world) => topOfFaces(facesOf(world, 'room:a'));
const pavedM2: Measure = (world) =>
  areaOfFaces(facesOf(world, 'room:a').filter((face) => face.role === 'decoration' && topOfFaces([face]) < 0.1));
const LIBRARY = room({ kind: 'puzzle', shape: 'box' });
const CISTERN = room({ kind: 'junction', storey: -1 });

const IN_THE_SCENE: Promises = {
  'glaze-skyscraper': [room({ storey: 7 }), areaIn('glass')],
  'build-modern': [SQUARE, areaIn('concrete')],
  'sink-cellar': [room({ storey: -1 }, { style: 'timber' }), areaIn('ashlar', 'room:a')],
  'ring-parapet': [room({ storey: 1, roofed: false }), fewer(height)],
  'lay-yard': [SQUARE, models('statue', 'streetTree')],
  'raise-throne-hall': [room({ kind: 'boss' }), models('throne'), height],
  'raise-chapel': [room({ kind: 'shrine' }), models('altar'), height],
  'raise-stair-hall': [room({ kind: 'hub' }), models('statue'), height],
  'seal-vault': [room({ kind: 'treasure' }), models('hoard'), fewer(height)],
  'open-lobby': [
    pair({}, { space: 'streets', zones: [{ id: 'z', space: 'rooms' }], a: { zone: 'z', radius: 8 }, apartM: 40 }),
    models('reception'),
    height,
  ],
  'flood-cistern': [CISTERN, areaIn('glass', 'room:a')],
  'furnish-by-kind': [indoors({ a: [0, 0, { kind: 'puzzle' }], b: [20, 0, { kind: 'task' }] }), models('bookcase')],
  'furnish-by-chance': [room(), (world) => modelsIn(world, 'room:a').filter(({ role }) => role === 'prop').length],
  'stand-columns': [
    room({ kind: 'puzzle', radius: 9, shape: 'octagon' }),
    // Only a column has faces this near the middle that reach from the floor to over head height.
    (world) =>
      facesOf(world, 'room:a').filter(
        (face) =>
          Math.hypot(face.a.x, face.a.z) < 7 && Math.min(face.a.y, face.b.y, face.c.y) < 0.1 && topOfFaces([face]) > 3,
      ).length,
  ],
  'lift-cavern': [room({ radius: 6 }, { space: 'caves' }), height],
  'hide-door': [pair({ secret: true }), (world) => facesOf(world).filter(({ role }) => role === 'falseWall').length],
  'free-floor': [room({ kind: 'shrine', radius: 8 }), models('pew')],
  'line-walls': [LIBRARY, models('bookcase')],
  'edge-floor': [room({ kind: 'start' }), pavedM2],
  'lay-carpet': [LIBRARY, areaIn('cloth', 'room:a')],
  'fill-pool': [CISTERN, areaIn('glass', 'room:a')],
  'lay-pavement': [SQUARE, pavedM2],
};

/** These act by chance, or on what chance has left, so one seed may show no difference. */
const BY_CHANCE = [
  'split-back-room',
  'add-closet',
  'vary-shape',
  'raise-tower-block',
  'face-square',
  'furnish-by-kind',
];

describe('switching a rule of built spaces off takes away what its name promises', () => {
  test.each(assemble(PLANNING_STAGES).rules.map(({ id }) => id))('%s', (id) => {
    const [level, ...measures] = IN_THE_PLAN[id] ?? IN_THE_SCENE[id];
    const [flatRecipe, builder] = [
      recipeOf(stagesUpTo(id in IN_THE_PLAN ? 'buildings' : 'masonry')),
      new LevelBuilder(),
    ];
    function leastGainAt(seed: number) {
      const [on, off] = [[], [id]].map((rulesOff) => buildWorld({ ...level, seed, flatRecipe, rulesOff }, builder));
      expect(on.report.problems).toEqual([]);
      return Math.min(...measures.map((measure) => measure(on) - measure(off)));
    }
    const gains = [leastGainAt(1)];
    while (BY_CHANCE.includes(id) && gains.length < 20 && gains.at(-1) === 0) gains.push(leastGainAt(gains.length + 1));
    expect(gains.at(-1)).toBeGreaterThan(0);
  });
});
