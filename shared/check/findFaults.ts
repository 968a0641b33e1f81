import type { Memo } from '../cache/memo';
import { lerp } from '../geometry/maths';
import { SpatialIndex } from '../geometry/spatialIndex';
import { grouped } from '../graph/grouped';
import { markersOf } from '../scene/markers';
import { Inspection, onMap, type CheckedLand, type Fault } from './inspection';

/** Asks about each item from north to south, so that neighbours share their bins, and answers in the items' own order. */
function* southward<Item, Answer>(
  items: readonly Item[],
  yOf: (item: Item) => number,
  ask: (item: Item) => Answer,
  from: number,
  to: number,
): Generator<number, Answer[]> {
  const answers = new Array<Answer>(items.length);
  const order = items.map((item, at) => ({ at, y: yOf(item) })).sort((one, other) => one.y - other.y);
  for (const [done, { at }] of order.entries()) {
    answers[at] = ask(items[at]);
    yield lerp(from, to, (done + 1) / items.length);
  }
  return answers;
}

/** Holds a level's triangles against its diagram. Yields the share of the work that is done. */
export function* findFaults(land: CheckedLand, memo: Memo): Generator<number, Fault[]> {
  const { scene } = land;
  const inspection = new Inspection(land, memo);
  const territoryIds = new Map(markersOf(scene, 'bubble').map(({ id, territory }) => [id, territory]));
  const territoryOf = (bubble: string): string => territoryIds.get(bubble) ?? bubble;
  const floors = grouped(
    (scene.floors ?? []).map(({ territory, box, heightM }) => [territory, { heightM, ...box }] as const),
  );
  const territories = yield* southward(
    [...floors],
    ([, boxes]) => boxes[0].minY,
    ([id, boxes]) => inspection.explore(id, boxes),
    0,
    0.8,
  );
  const faults = territories.flatMap((territory) => territory.faults);
  const index = new SpatialIndex(territories, ({ box }) => box);
  for (const threshold of markersOf(scene, 'threshold')) {
    const near = index.around(onMap(threshold.a), 20);
    // Where grounds run into each other, no route can be told from its neighbours.
    if (near.every((territory) => territory.faults.length === 0))
      faults.push(...inspection.tryDoor(threshold, near, territoryOf));
  }
  const blocked = new Set(faults.flatMap((fault) => (fault.kind === 'blocked' ? fault.way : [])));
  const untried = (scene.walks ?? []).filter(({ way, legs }) => legs.length > 0 && !blocked.has(way));
  const walks = yield* southward(
    untried,
    ({ legs }) => legs[0][0].y,
    (walk) => inspection.walk(walk),
    0.8,
    1,
  );
  return [...faults, ...walks.flat(), ...markersOf(scene, 'sightline').flatMap((view) => inspection.look(view))];
}
