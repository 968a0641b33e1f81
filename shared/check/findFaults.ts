import type { Memo } from '../cache/memo';
import { lerp } from '../geometry/maths';
import { SpatialIndex } from '../geometry/spatialIndex';
import { grouped } from '../graph/grouped';
import type { Power } from '../obstacles/powers';
import type { JobResults, Jobs } from '../pipeline/jobs';
import type { Walk } from '../scene/floors';
import { markersOf, pointUnder } from '../scene/markers';
import type { Scene } from '../scene/scene';
import { AbilityTrial, roamersFor } from './abilityTrial';
import type { Fault } from './fault';
import { Inspection, type CheckedLand, type Floors } from './inspection';

/** Several players may find the same fault. */
const subjectOf = (fault: Fault): string =>
  [fault.kind, 'way' in fault && fault.way, 'bubble' in fault && fault.bubble].join();

/** What a player who tries everything finds, with every door shut and then with one open at a time. Only the ablest tries those of obstacles. */
function* faultsOfRoaming(
  inspection: Inspection,
  scene: Scene,
  floors: Floors,
  shares: readonly [number, number],
  isLesser: boolean,
): Generator<Jobs | number, Fault[], JobResults> {
  const territoryIds = new Map(markersOf(scene, 'bubble').map(({ id, territory }) => [id, territory]));
  const territoryOf = (bubble: string): string => territoryIds.get(bubble) ?? bubble;
  const territories = yield* inspection.exploreAll(floors, shares);
  const faults = territories.flatMap((territory) => territory.faults);
  const index = new SpatialIndex(territories, ({ box }) => box);
  for (const threshold of markersOf(scene, 'threshold').filter(({ obstacle }) => !obstacle || !isLesser)) {
    const near = index.around(pointUnder(threshold.a), 20);
    // Where grounds run into each other, no route can be told from its neighbours.
    if (near.every((territory) => territory.faults.length === 0))
      faults.push(...inspection.tryDoor(threshold, near, territoryOf));
  }
  return faults;
}

/**
 * Holds a level's triangles against its diagram. Yields its jobs, and the share of the work that is done. `powers` are the items whose
 * abilities its player may come to have.
 */
export function* findFaults(
  land: CheckedLand,
  memo: Memo,
  powers: readonly Power[] = [],
): Generator<Jobs | number, Fault[], JobResults> {
  const { scene, player } = land;
  const floors: Floors = grouped(
    (scene.floors ?? []).map(({ territory, box, heightM }) => [territory, { heightM, ...box }] as const),
  );
  const trial = new AbilityTrial(land, floors, powers, memo);
  const roamers = roamersFor(player, powers);
  const found = new Set<string>();
  const faults: Fault[] = [];
  for (const [at, roamer] of roamers.entries()) {
    const shares = [(0.8 * at) / roamers.length, (0.8 * (at + 1)) / roamers.length] as const;
    const own = yield* faultsOfRoaming(trial.inspectionFor(roamer), scene, floors, shares, at > 0);
    faults.push(...own.filter((fault) => !found.has(subjectOf(fault))).map((fault) => trial.explained(fault)));
    for (const fault of own) found.add(subjectOf(fault));
  }
  faults.push(...trial.faultsOfObstacles(faults));
  // The clumsy player neither jumps nor swims.
  const inspection = trial.inspectionFor(player.swims ? { ...player, swims: false } : player);
  const blocked = new Set(faults.flatMap((fault) => (fault.kind === 'blocked' ? fault.way : [])));
  const untried = (scene.walks ?? []).filter(({ way, legs }) => legs.length > 0 && !blocked.has(way));
  const stuck = new Map<Walk, Fault[]>();
  // Neighbours follow each other, so that they share their bins.
  for (const walk of untried.toSorted((one, other) => one.legs[0][0].y - other.legs[0][0].y)) {
    stuck.set(walk, inspection.walk(walk));
    yield lerp(0.8, 1, stuck.size / untried.length);
  }
  const walks = untried.map((walk) => stuck.get(walk) ?? []);
  return [...faults, ...walks.flat(), ...markersOf(scene, 'sightline').flatMap((view) => inspection.look(view))];
}
