import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { moveBubbles } from '../../../../shared/project/edits/sketch/move';
import { tidyPlaces } from '../../../../shared/project/edits/sketch/tidy';
import type { Bubble, Project } from '../../../../shared/project/schema';
import { twinsOf } from '../../../../shared/project/symmetry';
import { buildWorld } from '../../world/buildWorld';
import { sketch } from '../../world/diagrams';

async function tidied(project: Project, ids = project.bubbles.map(({ id }) => id)) {
  const { bubbles } = produce(project, moveBubbles(await tidyPlaces(project, new Set(ids))));
  return { project: { ...project, bubbles }, at: Object.fromEntries(bubbles.map((bubble) => [bubble.id, bubble])) };
}

const gapM = (one: Bubble, other: Bubble) =>
  Math.hypot(one.x! - other.x!, one.y! - other.y!) - one.radius - other.radius;

test('a tower stays a tower, and two rooms of one storey that lie on each other are parted', async () => {
  const project = sketch(
    {
      hall: [0, 0, { radius: 7 }],
      top: [2, 1, { radius: 5, storey: 2 }],
      a: [40, 0, { radius: 6 }],
      b: [41, 0, { radius: 6 }],
    },
    ['hall-top', 'hall-a', 'a-b'],
    { space: 'rooms' },
  );
  const { hall, top, a, b } = Object.fromEntries(await tidyPlaces(project, new Set(['hall', 'top', 'a', 'b'])));
  expect([top.x - hall.x, top.y - hall.y]).toEqual([2, 1]);
  expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(12);
});

describe.each([
  ['left-right', -1, 1],
  ['top-bottom', 1, -1],
  ['rotation', -1, -1],
] as const)('under %s symmetry', (kind, flipX, flipY) => {
  const symmetry = { kind, x: 100.5, y: -40 };
  /** Each red bubble is crushed against the next. The last three are in a zone. */
  function crushed(space: string, zoneSpace: string) {
    const places = [0, 1, 2, 3, 4].flatMap((at) => {
      const [x, y, more] = [-30 - at, -30 - 2 * at, { radius: 6, ...(at > 1 && { zone: 'keep' }) }];
      return [
        [`red${at}`, [symmetry.x + x, symmetry.y + y, more]],
        [`blue${at}`, [symmetry.x + flipX * x, symmetry.y + flipY * y, more]],
      ];
    });
    const routes = ['red', 'blue'].flatMap((team) => [
      `mid-${team}0`,
      ...['01', '12', '23', '24'].map(([from, to]) => `${team}${from}-${team}${to}`),
    ]);
    const zones = [{ id: 'keep', space: zoneSpace }];
    return sketch({ mid: [symmetry.x, symmetry.y, { radius: 6 }], ...Object.fromEntries(places) }, routes, {
      space,
      symmetry,
      zones,
    });
  }

  test.each([
    ['land', 'land', 30, 60],
    ['rooms', 'rooms', 2, 8],
    ['land', 'rooms', 2, 8],
  ])('twins stay twins, each with room, in %s and %s', async (space, zoneSpace, leastM, mostM) => {
    const { project, at } = await tidied(crushed(space, zoneSpace));
    for (const { id, x, y } of project.bubbles) {
      const twin = at[id.startsWith('red') ? id.replace('red', 'blue') : id.replace('blue', 'red')];
      expect(twin.x! - symmetry.x).toBeCloseTo(flipX * (x! - symmetry.x));
      expect(twin.y! - symmetry.y).toBeCloseTo(flipY * (y! - symmetry.y));
      for (const other of project.bubbles) if (other.id !== id) expect(gapM(at[id], other)).toBeGreaterThan(leastM);
    }
    expect(Math.max(gapM(at.red2, at.red3), gapM(at.red2, at.red4))).toBeLessThan(mostM);
    if (kind !== 'rotation') {
      const axis = flipX < 0 ? 'x' : 'y';
      for (const index of [0, 1, 2, 3, 4]) expect(at[`red${index}`][axis]).toBeLessThan(symmetry[axis]);
    }
  });

  test.each(['red', 'blue'])('a room with no twin is packed beside its %s neighbour', async (team) => {
    const project = crushed('rooms', 'rooms');
    const beside = project.bubbles.find(({ id }) => id === `${team}4`)!;
    project.bubbles.push({ ...beside, id: 'lone', x: beside.x! + 9, y: beside.y! + 7, radius: 4 });
    project.routes.push({ ...project.routes[0], id: 'spur', from: beside.id, to: 'lone' });
    const { at } = await tidied(project);
    expect(gapM(at.lone, at[beside.id])).toBeLessThan(8);
    for (const other of Object.values(at)) if (other !== at.lone) expect(gapM(at.lone, other)).toBeGreaterThan(2);
  });

  test('bubbles that no route joins are parted too', async () => {
    const { project } = await tidied({ ...crushed('rooms', 'rooms'), routes: [] });
    expect(twinsOf(project).size).toBe(project.bubbles.length);
    for (const [at, one] of project.bubbles.entries())
      for (const other of project.bubbles.slice(0, at)) expect(gapM(one, other)).toBeGreaterThan(2);
  });

  test('a selection takes its twins along, and nothing else', async () => {
    const places = await tidyPlaces(crushed('land', 'land'), new Set(['red4']));
    expect([...places.keys()].sort()).toEqual(['blue4', 'red4']);
  });
});

test('a wing that would lie on the centre of a turn leaves it to the bubble that is there', async () => {
  const room = { zone: 'keep', radius: 6 };
  const places = { mid: [0, 0], a: [-60, -10, room], b: [-10, 60, room], c: [60, 10, room], d: [10, -60, room] };
  const more = { symmetry: { kind: 'rotation' }, zones: [{ id: 'keep', space: 'rooms' }] };
  const { at } = await tidied(sketch(places, ['mid-a', 'mid-c', 'a-b', 'b-c', 'c-d', 'd-a'], more));
  for (const id of 'abcd') expect(gapM(at.mid, at[id])).toBeGreaterThan(20);
});

describe('a sightline can still be opened', () => {
  const problemsOf = (project: Project) => buildWorld(project).report.problems.map(({ message }) => message);

  test('up to a room that its neighbour would look at too steeply', async () => {
    const places = {
      yard: [0, 0, { radius: 7, roofed: false }],
      hall: [60, 0, { radius: 7 }],
      top: [60, 0, { radius: 7, storey: 4 }],
    };
    const more = { space: 'rooms', sightlines: [{ id: 'view', from: 'yard', to: 'top' }] };
    expect(problemsOf((await tidied(sketch(places, ['yard-hall', 'hall-top'], more))).project)).toEqual([]);
  });

  test('past a tower that would stand between its ends', async () => {
    const [room, sky] = [{ radius: 7 }, { radius: 7, roofed: false }];
    const places = {
      a: [0, 0, sky],
      b: [60, 0, room],
      roof: [60, 0, { ...sky, storey: 2 }],
      c: [30, 60, room],
      top: [30, 60, { ...room, storey: 1 }],
    };
    const more = { space: 'rooms', sightlines: [{ id: 'view', from: 'a', to: 'roof' }] };
    const { project, at } = await tidied(sketch(places, ['a-c', 'c-b', 'b-roof', 'c-top'], more), ['c', 'top']);
    expect(Math.abs(at.c.y!)).toBeGreaterThan(10);
    expect(problemsOf(project)).toEqual([]);
  });
});
