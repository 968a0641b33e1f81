import fc from 'fast-check';
import { Line3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { CLEAR_SQUARE, VILLAGE_RULES } from '../../../../shared/land/settlements/villageRules';
import { CORRIDORS, FIXTURES, GROUNDS, VIEWS } from '../../../../shared/land/shapes/features';
import { CLIMATES } from '../../../../shared/vocabulary/words';
import { sketch } from '../../world/diagrams';
import { buildUpTo } from '../../world/measures';

const level = ({ lots = 24, radius = 50, kind = 'place', bearing = 2, ...more }) =>
  sketch(
    {
      village: [0, 0, { village: lots, radius, kind, grants: ['key'] }],
      east: [radius + 50, 0],
      other: [(radius + 50) * Math.cos(bearing), (radius + 50) * Math.sin(bearing)],
    },
    ['village-east', 'village-other'],
    { items: [{ id: 'key' }], sightlines: [{ id: 'view', from: 'east', to: 'other' }], ...more },
  );

const piecesOf = (world) =>
  world
    .finalGraph()
    .snapshot()
    .nodes.filter(({ attributes }) => attributes.home)
    .map(({ id, type, attributes }) => ({ id, type, ...attributes }));

const flat = ({ x, y }) => new Vector3(x, 0, y);
const away = (place, from, to = from) =>
  from === to
    ? flat(place).distanceTo(flat(from))
    : new Line3(flat(from), flat(to)).closestPointToPoint(flat(place), true, new Vector3()).distanceTo(flat(place));
const legsOf = (line) => line.slice(1).map((to, at) => [line[at], to]);

/** By the angle that the outline sweeps about the place. */
function isInside(outline, place) {
  const bearings = [...outline, outline[0]].map(({ x, y }) => Math.atan2(y - place.y, x - place.x));
  const swept = legsOf(bearings).reduce((sum, [one, next]) => sum + Math.asin(Math.sin(next - one)), 0);
  return Math.abs(swept) > Math.PI;
}

test('a village is a tree within its budget, and overlaps nothing', () => {
  const anyVillage = fc.record({
    seed: fc.nat(),
    lots: fc.integer({ min: 1, max: 40 }),
    radius: fc.integer({ min: 26, max: 60 }),
    kind: fc.constantFrom('place', 'hub', 'goal', 'arena'),
    bearing: fc.integer({ min: 15, max: 45 }).map((tenths) => tenths / 10),
    theme: fc.constantFrom(...CLIMATES),
  });
  const property = fc.property(anyVillage, (order) => {
    const world = buildUpTo('villages', level(order));
    const pieces = piecesOf(world);
    const { outline, cover } = world.layer(GROUNDS).find(({ bubble }) => bubble === 'bubble:village');
    const lots = pieces.filter(({ type }) => type === 'lot');
    expect(lots.length).toBeLessThanOrEqual(order.lots);
    if (order.radius >= 40) expect(lots.length).toBeGreaterThanOrEqual(Math.min(order.lots, 4));
    expect(pieces.filter(({ type }) => type === 'well')).toHaveLength(1);
    const ids = [cover.region, ...pieces.map(({ id }) => id)];
    expect(pieces.filter(({ parent }) => !ids.includes(parent))).toEqual([]);

    const discs = pieces.filter(({ type }) => type !== 'lane');
    const obstacles = [
      ...discs.map((disc) => [disc.radius, disc]),
      ...pieces.filter(({ type }) => type === 'lane').map((lane) => [1, { x: lane.backX, y: lane.backY }, lane]),
      ...world.layer(FIXTURES).map((fixture) => [fixture.footM, fixture]),
      ...world.layer(CORRIDORS).flatMap(({ stations }) => legsOf(stations).map((leg) => [1.5, ...leg])),
      ...world.layer(VIEWS).map(({ eye, target }) => [0.9, ...[eye, target].map(([x, , y]) => ({ x, y }))]),
      ...legsOf([...outline, outline[0]]).map((leg) => [1, ...leg]),
    ];
    for (const disc of discs) {
      expect(isInside(outline, disc)).toBe(true);
      const met = obstacles.filter(
        ([clearM, from, to]) => from !== disc && away(disc, from, to) < disc.radius + clearM - 1e-6,
      );
      expect(met, disc.type).toEqual([]);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 10 });
});

describe('switching a rule off takes away what its name promises', () => {
  const count = (wanted) => (world) =>
    piecesOf(world).filter((piece) => Object.entries(wanted).every(([name, value]) => piece[name] === value)).length;
  /** Pieces that lie ahead of their parent, and to its right, by these signs. */
  const lying = (type, ahead, right) => (world) => {
    const pieces = piecesOf(world);
    return pieces.filter((piece) => {
      const parent = pieces.find(({ id }) => id === piece.parent);
      if (piece.type !== type || !parent || piece.isRoute) return false;
      const { x, z } = flat(piece).sub(flat(parent)).normalize();
      const [forward, aside] = [x * parent.wayX + z * parent.wayY, z * parent.wayX - x * parent.wayY];
      return Math.round(forward) === ahead && (right === undefined || Math.round(aside) === right);
    }).length;
  };
  const deadEnds = (world) =>
    piecesOf(world).filter(
      ({ id, type, isRoute }, _, all) => type === 'lane' && !isRoute && all.every(({ parent }) => parent !== id),
    );
  const PROMISES = {
    'clear-square': (world) =>
      world.layer(FIXTURES).filter(({ model, x, y }) => model === 'lantern' && Math.hypot(x, y) < 12).length,
    'dig-well': count({ type: 'well' }),
    'lay-road': count({ type: 'lane' }),
    'extend-lane': lying('lane', 1, 0),
    'fork-lane': lying('lane', 0),
    'mark-left-lot': lying('lot', 0, -1),
    'mark-right-lot': lying('lot', 0, 1),
    'mark-end-lot': lying('lot', 1, 0),
    'prune-lane': (world) => Number(deadEnds(world).length === 0),
    'raise-hall': count({ use: 'hall' }),
    'sow-field': count({ use: 'field' }),
    'build-house': count({ use: 'house' }),
    'place-person': count({ type: 'person' }),
    'hide-chest': count({ type: 'chest' }),
    'plant-tree': count({ type: 'tree' }),
  };
  const order = { lots: 30, radius: 60, sightlines: [] };
  const whole = buildUpTo('villages', level(order));

  test.each([CLEAR_SQUARE, ...VILLAGE_RULES].map(({ id }) => id).filter((id) => id !== 'give-up-lot'))('%s', (id) => {
    expect(PROMISES[id](whole)).toBeGreaterThan(0);
    expect(PROMISES[id](buildUpTo('villages', level({ ...order, rulesOff: [id] })))).toBe(0);
  });

  test('give-up-lot', () => {
    const across = { ...order, bearing: 2.8, sightlines: [{ id: 'view', from: 'east', to: 'other' }] };
    const [given, kept] = [[], ['give-up-lot']].map((rulesOff) =>
      buildUpTo('villages', level({ ...across, rulesOff })),
    );
    expect(count({ type: 'lot' })(given)).toBeLessThan(count({ type: 'lot' })(kept));
  });
});

test('a ground with no space for a well says so', () => {
  const { problems } = buildUpTo('villages', sketch({ a: [0, 0, { radius: 6, village: 5, kind: 'junction' }] })).report;
  expect(problems.map(({ kind }) => kind)).toContain('no-village');
});
