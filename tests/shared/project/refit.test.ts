import { produce } from 'immer';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../../shared/formats/craton';
import { addStage, moveStage, removeStage } from '../../../shared/grammar/edits/programs';
import { recipeFor } from '../../../shared/grammar/library';
import { changeFields } from '../../../shared/project/edits/change';
import { buildAs } from '../../../shared/project/edits/sketch/group';
import { laidOutAfresh, misfitAfter, rescaled } from '../../../shared/project/edits/sketch/refit';
import { createProject } from '../../../shared/project/schema';
import { spaceOfZone } from '../../../shared/project/spaces';
import { bubblesInZone } from '../../../shared/project/zones';
import { buildWorld } from '../world/buildWorld';

const TEMPLE = readProject(readFileSync('examples/sunken-temple.craton', 'utf8'), 'temple');
const AS_ROOMS = { ...TEMPLE, space: 'rooms' } as const;

const overlapsIn = ({ bubbles }) =>
  bubbles.flatMap((one, at) =>
    bubbles.slice(0, at).filter((other) => Math.hypot(one.x - other.x, one.y - other.y) < one.radius + other.radius),
  );

test.each([rescaled, laidOutAfresh])('a sketch of land becomes a level of rooms that builds: %o', async (fit) => {
  const fitted = await fit(AS_ROOMS, misfitAfter(TEMPLE, AS_ROOMS)!);
  expect(overlapsIn(fitted)).toEqual([]);
  expect(Math.max(...fitted.bubbles.map(({ radius }) => radius))).toBeLessThan(12);
  expect(misfitAfter(TEMPLE, fitted)).toBeUndefined();
  expect(buildWorld(fitted).report.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('scaling keeps what lay east of what, and leaves the other zones alone', async () => {
  const zone = TEMPLE.zones[0].id;
  const after = produce(TEMPLE, changeFields('zones', [zone], { space: 'caves' }));
  const fitted = await rescaled(after, misfitAfter(TEMPLE, after)!);
  const eastward = (project) =>
    bubblesInZone(project, zone)
      .toSorted((one, other) => one.x! - other.x!)
      .map(({ id }) => id);
  expect(eastward(fitted)).toEqual(eastward(TEMPLE));
  expect(fitted.bubbles.filter((bubble, at) => bubble !== TEMPLE.bubbles[at])).toEqual(bubblesInZone(fitted, zone));
});

test('rooms that lay over each other are parted on land, and lose the forms that land lacks', async () => {
  const house = createProject({
    space: 'rooms',
    bubbles: [
      { id: 'hall', x: 0, y: 0, radius: 6 },
      { id: 'loft', x: 0, y: 0, radius: 4, storey: 1 },
      { id: 'yard', x: 16, y: 0, radius: 6 },
    ],
    routes: [
      { id: 'up', from: 'hall', to: 'loft', form: 'stairs' },
      { id: 'out', from: 'hall', to: 'yard', form: 'bridge' },
    ],
  });
  const after = { ...house, space: 'land' } as const;
  const fitted = await rescaled(after, misfitAfter(house, after)!);
  expect(overlapsIn(fitted)).toEqual([]);
  expect(fitted.bubbles[0].radius).toBe(20);
  expect(fitted.routes.map(({ form }) => form)).toEqual([undefined, 'bridge']);
});

test('bubbles get a space by their own zone, or by a new one', () => {
  const newZone = { id: 'new', label: 'Crypt' };
  const alone = produce(TEMPLE, buildAs('rooms', [TEMPLE.bubbles[0].id], newZone));
  expect(alone.bubbles.filter(({ zone }) => spaceOfZone(alone, zone) === 'rooms')).toEqual([alone.bubbles[0]]);
  const again = produce(alone, buildAs('caves', [TEMPLE.bubbles[0].id], { ...newZone, id: 'other' }));
  expect(again.zones).toHaveLength(alone.zones.length);
  expect(spaceOfZone(again, again.bubbles[0].zone)).toBe('caves');
});

test('in a level of rooms, stages are added, moved and removed among those that it runs', () => {
  const house = createProject({ space: 'rooms', bubbles: [{ id: 'hall', kind: 'start', x: 0, y: 0, radius: 6 }] });
  const idsAfter = (edit) => recipeFor(produce(house, edit)).stages.map(({ id }) => id);
  const ids = idsAfter(() => undefined);
  expect(idsAfter(removeStage('check'))).toEqual(ids.filter((id) => id !== 'check'));
  const moved = idsAfter(moveStage('masonry', 'before', 'furniture'));
  expect(moved.indexOf('masonry') + 1).toBe(moved.indexOf('furniture'));
  const blank = addStage({ id: 'mine', name: 'Mine', level: 'tiles', program: { kind: 'sequence', steps: [] } });
  expect(idsAfter(blank)).toEqual(ids.toSpliced(ids.indexOf('paving') + 1, 0, 'mine'));
  expect(buildWorld(produce(house, blank)).report.promise).toBe('kept');
});
