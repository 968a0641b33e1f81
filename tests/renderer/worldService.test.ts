import { isDeepStrictEqual } from 'node:util';
import { expect, test, vi } from 'vitest';
import { FrameLine } from '../../renderer/worker/FrameLine';
import { poolOf } from '../../renderer/worker/threads';
import { WorldService, type WorldEvent } from '../../renderer/worker/worldService';
import { createProject } from '../../shared/project/schema';
import type { BuildReport, Frame } from '../../shared/world/report';
import { buildWorld } from '../shared/world/buildWorld';
import { UNCHECKED } from '../shared/world/recipes';

const island = (seed: number, x = 0) => createProject({ seed, bubbles: [{ id: 'camp', x, y: 0 }] });

/** A worker's service, and what a page makes of its events. */
function listenedTo() {
  const [service, line, events] = [new WorldService(poolOf(1)), new FrameLine(), [] as WorldEvent[]];
  const worlds: { build: number; report: BuildReport; frame: Frame }[] = [];
  service.listen((sent) => {
    const event = structuredClone(sent);
    events.push(event);
    if (event.kind === 'parcel') line.receive(event.parcel);
    if (event.kind === 'world')
      worlds.push({ build: event.build, report: line.unpackReport(event.report), frame: line.unpack(event.frame) });
  });
  return { service, events, worlds };
}

test('a build that a newer one overtakes is dropped', async () => {
  const { service, events, worlds } = listenedTo();
  await Promise.all([service.build(1, island(1), 0), service.build(2, island(2), 0)]);
  expect(events.slice(0, 2)).toMatchObject([{ kind: 'flow' }, { kind: 'progress', build: 1 }]);
  expect(new Set(worlds.map(({ build }) => build))).toEqual(new Set([2]));
  expect(events.at(-1)).toMatchObject({ kind: 'world', isFinished: true });
});

test('what the page has already is not sent again, and it still ends with the whole world', async () => {
  const { service, events, worlds } = listenedTo();
  await service.build(1, island(1), 0);
  const first = worlds.at(-1)!.frame;
  events.length = 0;
  await service.build(2, island(1), 0);
  // The check's step, which the unchecked land lacks.
  expect(events.flatMap((event) => (event.kind === 'parcel' ? event.parcel : []))).toHaveLength(1);
  expect(worlds.at(-1)!.frame.picture.parts).toBe(first.picture.parts);

  await service.build(3, island(1, 9), 0);
  const [fresh, { report, frame }] = [buildWorld(island(1, 9)), worlds.at(-1)!];
  expect(report).toEqual(fresh.report);
  expect(isDeepStrictEqual(frame, structuredClone(fresh.frameAt(frame.step)))).toBe(true);
});

test('a slow level shows its map first, unless its land is on the screen', async () => {
  let nowMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += 200));
  const { service, worlds } = listenedTo();
  await service.build(1, island(1), 0);
  await service.build(2, island(2), 0);
  await service.build(3, island(3), 1);
  clock.mockRestore();
  const maps = worlds.filter(({ frame: { picture } }) => picture.cells && !picture.parts);
  expect(new Set(maps.map(({ build }) => build))).toEqual(new Set([1, 3]));
});

test('a large planet shows a draft first, and stays whole through an edit', async () => {
  const planet = createProject({ surface: 'planet', planet: { tiles: 151_000 } });
  const { service, worlds } = listenedTo();
  await service.build(1, planet, 0);
  await service.build(2, { ...planet, name: 'Renamed' }, 0);
  const isDraft = ({ frame }: (typeof worlds)[number]) => frame.picture.planet!.count < 100_000;
  expect(worlds.filter(isDraft).map(({ build }) => build)).toEqual([1]);
});

test('an export of land that was not checked says so', async () => {
  const { service } = listenedTo();
  const warningsOf = async (project: ReturnType<typeof island>) => {
    await service.build(1, project, 0);
    return (await service.export('json', {}, () => undefined)).warnings;
  };
  expect(await warningsOf(island(1))).toEqual([]);
  expect(await warningsOf({ ...island(1), flatRecipe: UNCHECKED })).toEqual([
    expect.stringContaining('has not been checked'),
  ]);
});
