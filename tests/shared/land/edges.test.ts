import { expect, test } from 'vitest';
import { hazardsOf } from '../../../shared/formats/glb/nodes/hazards';
import { gridOver, landHeightGrid } from '../../../shared/formats/raster/heightGrid';
import { moved, signedDistance } from '../../../shared/geometry/plane';
import { stretchesOf } from '../../../shared/land/edges/surveyStretches';
import { CORRIDORS, GROUNDS, RIVERS } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { EDGES } from '../../../shared/project/presets/edges';
import { TriangleGrid } from '../../../shared/scene/meshes/triangleGrid';
import { farLandIn, isOpenSea } from '../../../shared/scene/scene';
import { Scenery } from '../../../shared/scene/scenery';
import { buildWorld } from '../world/buildWorld';
import { example, sketch } from '../world/diagrams';
import { buildUpTo, median, tilesOf } from '../world/measures';

/** The land's triangles of one material. */
function sceneryOf(world, material) {
  const meshes = world
    .layer(SCENE)
    .parts.flatMap(({ meshes }) => meshes.filter(({ role }) => role === 'land' || role === 'building'));
  const grids = meshes.flatMap(({ positions, indices, materials, materialAt }) => {
    const own = indices.filter((_, at) => materials[materialAt?.[indices[at - (at % 3)]] ?? 0] === material);
    return own.length > 0 ? new TriangleGrid({ positions, indices: own }) : [];
  });
  return new Scenery(grids, []);
}

/** The share of the floors' edges at which a player who looks straight out faces this material. */
function shareFacing(world, material, isWanted = (_stretch) => true) {
  const [grounds, corridors] = [world.layer(GROUNDS), world.layer(CORRIDORS)];
  const stations = corridors.flatMap((corridor) => corridor.stations);
  const isFloor = ({ x, y }) =>
    grounds.some(({ outline }) => signedDistance(outline, x, y) < 0) ||
    stations.some((each) => Math.hypot(each.x - x, each.y - y) < Math.min(each.leftM, each.rightM));
  const posts = stretchesOf(grounds, corridors)
    .filter(isWanted)
    .flatMap((stretch) => stretch.posts.filter((post) => !isFloor(moved(post, post.outward, 1.5))));
  const scenery = sceneryOf(world, material);
  const facing = posts.filter((post) => {
    const [from, to] = [-1, 2.5].map((outM) => moved(post, post.outward, outM));
    const y = post.heightM + 0.9;
    return scenery.clearShare({ x: from.x, y, z: from.y }, { x: to.x, y, z: to.y }) < 1;
  });
  return facing.length / posts.length;
}

test.each(['sunken-temple', 'smugglers-cove', 'lighthouse-island'])(
  'sheer rock makes under two fifths of the edges of %s',
  (name) => {
    const share = shareFacing(buildUpTo('mesh', example(name)), 'rock');
    expect(share).toBeGreaterThan(0.05);
    expect(share).toBeLessThan(0.4);
  },
);

const PAIR = sketch({ a: [0, 0, { kind: 'start', height: 14 }], b: [110, 0, { kind: 'goal', height: 14 }] }, ['a-b']);
const riverY = buildUpTo('rivers', { ...PAIR, surroundings: 'plain' })
  .layer(RIVERS)
  .at(-1)
  .channel.find(({ x }) => Math.abs(x) < 3).y;
/** The side that is away from the river. */
const SIDE = riverY > 0 ? { name: 'north', sign: -1 } : { name: 'south', sign: 1 };
const MADE_OF = {
  cliff: 'rock',
  slope: 'ground',
  thicket: 'foliage',
  fence: 'masonry',
  wall: 'stonework',
  parapet: 'balusters',
};

test.each(EDGES.builtIn.map(({ id }) => id))('an edge chosen as %s is built, and keeps the player in', (edge) => {
  const target = `stretch:ground.a.${SIDE.name}`;
  const world = buildWorld({
    ...PAIR,
    surroundings: 'plain',
    overrides: [{ target, stage: 'edges', attributes: { edge } }],
  });
  expect([world.report.promise, world.report.problems]).toEqual(['kept', []]);
  // At each end of the stretch, the land of the next one has its say.
  if (edge in MADE_OF) expect(shareFacing(world, MADE_OF[edge], ({ id }) => id === target)).toBeGreaterThan(0.6);
  else {
    const outM = Math.max(...world.layer(GROUNDS)[0].outline.map(({ y }) => SIDE.sign * y));
    const before = tilesOf(world).filter(({ x, y }) => Math.hypot(x, SIDE.sign * y - outM - 7) < 4);
    expect(new Set(before.map(({ form }) => form))).toEqual(new Set(['water']));
  }
});

test('an edge that was chosen by hand and finds no room is reported', () => {
  const target = `stretch:way.${PAIR.routes[0].id}.left`;
  const overrides = [{ target, stage: 'edges', attributes: { edge: 'fence' } }];
  const { problems } = buildUpTo('rims', {
    ...PAIR,
    routes: [{ ...PAIR.routes[0], form: 'bridge' }],
    overrides,
  }).report;
  expect(problems).toMatchObject([{ kind: 'unbuilt', elements: [target] }]);
});

test('a valley has no sea, lies level with its floors, and has a river through it and ranges around it', () => {
  const [valley, plain] = ['valley', 'plain'].map((surroundings) => buildUpTo('mesh', { ...PAIR, surroundings }));
  const highestM = (world) =>
    farLandIn(world.layer(SCENE).parts)[0].positions.reduce((most, y, at) => (at % 3 === 1 && y > most ? y : most), 0);
  expect(highestM(valley)).toBeGreaterThan(300);
  expect(highestM(plain)).toBeLessThan(150);
  for (const world of [valley, plain]) {
    expect(world.layer(SCENE).parts.flatMap(({ meshes }) => meshes.filter(isOpenSea))).toEqual([]);
    const beside = tilesOf(world).filter(({ x, y, form }) => form === 'wild' && Math.hypot(x - 55, y) < 90);
    expect(Math.abs(median(beside.map(({ elevation }) => elevation)) - 14)).toBeLessThan(8);
    expect(hazardsOf(world.layer(SCENE), 1).map(({ name }) => name)).toContain('sea_hazard');
    const { channel } = world.layer(RIVERS).at(-1);
    expect(Math.abs(channel[0].x - channel.at(-1).x)).toBeGreaterThan(300);
    expect(channel.map(({ levelM }) => levelM)).toEqual(channel.map(({ levelM }) => levelM).sort((a, b) => b - a));
    expect(Math.min(...landHeightGrid(world, gridOver(world, [65])).heightsM)).toBeGreaterThan(-6);
  }
});
