import { expect, test } from 'vitest';
import { FrameLine } from '../../renderer/worker/framePacking';
import { WorldService, type WorldEvent } from '../../renderer/worker/worldService';
import { createProject } from '../../shared/project/schema';

const island = (seed: number) => createProject({ seed, bubbles: [{ id: 'camp', x: 0, y: 0 }] });

function listenedTo() {
  const [service, events] = [new WorldService(), [] as WorldEvent[]];
  service.listen((event) => events.push(structuredClone(event)));
  return { service, events, worlds: () => events.filter((event) => event.kind === 'world') };
}

test('a build that a newer one overtakes is dropped', async () => {
  const { service, events, worlds } = listenedTo();
  await Promise.all([service.build(1, island(1)), service.build(2, island(2))]);
  expect(events.slice(0, 2)).toMatchObject([{ kind: 'flow' }, { kind: 'progress', build: 1 }]);
  expect(new Set(worlds().map(({ build }) => build))).toEqual(new Set([2]));
  expect(events.at(-1)).toMatchObject({ kind: 'world', isFinished: true });
});

test('land that the page has already is not sent again', async () => {
  const { service, worlds } = listenedTo();
  await service.build(1, island(1));
  await service.build(2, island(1));
  const page = new FrameLine();
  const parts = worlds().map(({ frame }) => page.unpack(frame).picture.parts!);
  expect(
    new Set(
      worlds()
        .at(-1)!
        .frame.parts!.map((part) => typeof part),
    ),
  ).toEqual(new Set(['string']));
  expect(parts.at(-1)![0]).toBe(parts[0][0]);
});
