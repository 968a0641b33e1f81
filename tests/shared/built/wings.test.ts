import { expect, test } from 'vitest';
import { placeBubbles } from '../../../shared/project/layout/placeBubbles';
import { createProject, type Bubble } from '../../../shared/project/schema';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

const gapM = (one: Bubble, other: Bubble) =>
  Math.hypot(one.x! - other.x!, one.y! - other.y!) - one.radius - other.radius;

test.each([
  ['land', 35],
  ['streets', 15],
])(
  'among %s, rooms without positions are laid out side by side, and the rest keep clear of them',
  async (space, clearM) => {
    const isRoom = ({ id }: { id: string }) => id >= 'r';
    const bubbles = [...'abcrstuv'].map((id) => ({ id, ...(isRoom({ id }) && { zone: 'keep', radius: 6 }) }));
    const routes = 'ab bc br rs st tu ur tv vc'.split(' ').map((id) => ({ id, from: id[0], to: id[1] }));
    const rest = { space, routes, zones: [{ id: 'keep', space: 'rooms' }] };
    const placed = await placeBubbles(createProject({ bubbles, ...rest }));
    const at = (id: string) => placed.bubbles.find((bubble) => bubble.id === id)!;
    for (const { from, to } of routes.filter(({ from, to }) => from >= 'r' && to >= 'r'))
      expect(gapM(at(from), at(to))).toBeLessThan(7);
    for (const room of placed.bubbles.filter(isRoom))
      for (const id of 'abc') expect(gapM(room, at(id))).toBeGreaterThan(clearM);
    const reversed = await placeBubbles(createProject({ bubbles: bubbles.toReversed(), ...rest }));
    expect(reversed.bubbles.toReversed()).toEqual(placed.bubbles);
  },
);

test('a door opens on the side of a ring of corridors where its path can be reached', () => {
  const room = (x: number, y: number) => [x, y, { zone: 'cloister', radius: 6 }];
  const project = sketch(
    { a: room(0, 0), b: room(70, -35), c: room(70, 35), d: room(0, 35), e: room(0, -35), far: [150, 0] },
    ['a-d', 'd-c', 'c-b', 'b-e', 'e-a', 'a-far'],
    { zones: [{ id: 'cloister', space: 'rooms' }] },
  );
  expect(buildWorld(project).report.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});
