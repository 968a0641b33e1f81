import { fingerprint } from '../cache/fingerprint';
import type { Memo } from '../cache/memo';
import { boxAround, boxOf, grown, inBox, type Box, type Point } from '../geometry/plane';
import { SpatialIndex } from '../geometry/spatialIndex';
import type { Mover } from '../project/abilities';
import type { Walk } from '../scene/floors';
import {
  markersOf,
  type BubbleMarker,
  type Position,
  type SightlineMarker,
  type ThresholdMarker,
} from '../scene/markers';
import { extentOf, sceneryOf } from '../scene/partScenery';
import { isSolid, meshesOf, type Scene, type ScenePart } from '../scene/scene';
import type { Footing, Scenery } from '../scene/scenery';
import type { Spot, TriangleGrid } from '../scene/triangleGrid';
import { areaVector } from '../scene/triangles';
import { AgilePlayer, footingAt, longestJumpM } from './agile';
import { whereStuck } from './clumsy';
import { pocketM2 } from './pockets';
import { Footprint, Roam, type Visit } from './roam';

/** The mesh, and the promise that it is held to. Its floors and walks say only where to look, and which road to try. */
export interface CheckedLand {
  scene: Scene;
  player: Mover;
}

/** A way that only some abilities open, or an obstacle that is passed without its own. The items are given by name. */
export type SequenceBreak = { with: string[] } | { without: string; way: string };

export type Fault = { at: Spot } & (
  | { kind: 'leak'; bubble: string; into?: string; takeOff: Spot; trail: Spot[]; breaks?: SequenceBreak }
  | { kind: 'trap' | 'no-ground'; bubble: string }
  | { kind: 'blocked'; way: string }
  | { kind: 'wrong-way'; way: string; bubble: string; into?: string }
  | { kind: 'view-blocked' | 'view-open'; sightline: string }
);

const LEAST_GROUND_M2 = { open: 50, roofed: 6 };
/** How far to either side of its line the clumsy player may try. */
const ASIDE_M = 5;
const LARGEST_HARMLESS_TRAP_M2 = 3;
/** A player who gets this far from a territory's floors has got out of it. */
const STRAY_M = 4;
/** A jump that clears an obstacle may land this far beyond it. */
const BEYOND_OBSTACLE_M = 12;
/** Enough for all of a level of 100 bubbles, or for a band right across one of 2,000. */
const MOST_BINNED_GRIDS = 600;

const spotOf = ([x, y, z]: Position): Spot => ({ x, y, z });
export const onMap = ([x, , y]: Position): Point => ({ x, y });

const leastGroundM2 = (scenery: Scenery, { x, y, z }: Spot): number =>
  LEAST_GROUND_M2[scenery.clearShare({ x, y: y + 0.3, z }, { x, y: y + 200, z }) < 1 ? 'roofed' : 'open'];

function coversOver(visits: readonly Visit[], areaM2: number): boolean {
  let sumM2 = 0;
  return visits.some(({ grid, triangle }) => {
    sumM2 += areaVector(grid.cornerOf(triangle, 0), grid.cornerOf(triangle, 1), grid.cornerOf(triangle, 2)).y / 2;
    return sumM2 > areaM2;
  });
}

/** Where the way to a visit climbs most in one jump, or else jumps furthest: the likeliest place for a breach. */
function breachBefore(end: Visit): Record<'at' | 'takeOff', Spot> {
  const last = { x: end.x, y: end.y, z: end.z };
  let [breach, mostM] = [{ at: last, takeOff: last }, 0];
  for (let visit: Visit | undefined = end; visit?.before; visit = visit.before) {
    const { x, y, z } = visit.before;
    const riseM = visit.y - y;
    const boldnessM = visit.takeOff ? Math.max(4 * riseM, -riseM) + Math.abs(visit.x - x) + Math.abs(visit.z - z) : 0;
    if (boldnessM > mostM) [breach, mostM] = [{ at: { x: visit.x, y, z: visit.z }, takeOff: { x, y, z } }, boldnessM];
  }
  return breach;
}

/** Where the player set foot on the way to a visit. */
function trailTo(end: Visit): Spot[] {
  const trail: Spot[] = [];
  for (let visit: Visit | undefined = end; visit; visit = visit.before)
    trail.push({ x: visit.x, y: visit.y, z: visit.z });
  return trail.reverse();
}

/** The first of a roam's dead ends that is one in short strides too, and has room to be stuck in. */
function trapAmong(roam: Roam, deadEnds: readonly Visit[], agile: AgilePlayer): Visit | undefined {
  const doubtful = new Set(deadEnds);
  const isFree = (footing: Footing): boolean => {
    const visit = roam.visitOf(footing);
    return visit !== undefined && !doubtful.has(visit) && agile.isWithMiddle(footing) && agile.hasRoom(visit);
  };
  return deadEnds.find((visit) => {
    if (!agile.canStand(visit) || !agile.hasRoom(visit)) return false;
    const areaM2 = pocketM2(visit, agile, isFree);
    if (areaM2 === 0) doubtful.delete(visit);
    return areaM2 > LARGEST_HARMLESS_TRAP_M2;
  });
}

/** The search from one bubble, or from all the bubbles of an open zone. */
interface Territory {
  id: string;
  bubble: string;
  box: Box;
  footprint: Footprint;
  beyondDoors: Roam['beyondDoors'];
  faults: Fault[];
}

/** Puts the questions of the promise to a level's triangles, and remembers the answers. */
export class Inspection {
  /** From the least recently used. */
  private readonly recentGrids = new Set<TriangleGrid>();
  private readonly partIndex: SpatialIndex<ScenePart>;
  private readonly bubbleIndex: SpatialIndex<BubbleMarker>;
  private readonly doorIndex: SpatialIndex<ThresholdMarker>;

  constructor(
    private readonly land: CheckedLand,
    private readonly memo: Memo,
  ) {
    const parts = land.scene.parts.filter((part) => meshesOf(part, isSolid).length > 0 || part.instances.some(isSolid));
    this.bubbleIndex = new SpatialIndex(markersOf(land.scene, 'bubble'), ({ position }) => boxOf([onMap(position)]));
    this.doorIndex = new SpatialIndex(markersOf(land.scene, 'threshold'), ({ a, b }) => boxOf([onMap(a), onMap(b)]));
    this.partIndex = new SpatialIndex(parts, (part) => extentOf(part, memo));
  }

  /** Works out something about the scenery in some boxes, unless it is known already. */
  within<Result>(boxes: readonly Box[], kind: string, question: unknown, answer: (scenery: Scenery) => Result): Result {
    const parts = [...new Set(boxes.flatMap((box) => this.partIndex.within(box)))];
    // The grids are recalled even when the answer is known, since a roam names its triangles by them.
    const scenery = this.sceneryOf(parts);
    const key = fingerprint(
      question,
      this.land.player,
      parts.map((part) => part.key),
    );
    return this.memo.recall(kind, key, () => answer(scenery));
  }

  explore(id: string, floors: readonly (Box & { heightM: number })[]): Territory {
    const { player } = this.land;
    const bounds = floors.map((floor) => grown(floor, STRAY_M));
    const box = boxAround(bounds);
    const inReach = floors.map((floor) => grown(floor, STRAY_M + longestJumpM(player, floor.heightM)));
    const bubbles = this.bubbleIndex
      .within(box)
      .filter(({ position: [x, , z] }) => bounds.some((each) => inBox(each, x, z)));
    const doors = this.doorIndex.within(box);
    return this.within(inReach, 'roam', [id, floors, bubbles, doors], (scenery) => {
      const agile = new AgilePlayer(scenery, player, doors);
      const homes = bubbles.map((bubble) => {
        const footing = scenery.footingUnder({ ...spotOf(bubble.position), y: bubble.position[1] + 0.6 });
        return {
          ...bubble,
          footing: footing && footing.y > bubble.position[1] - 1 && agile.canStand(footing) ? footing : undefined,
        };
      });
      const own = homes.filter(({ territory }) => territory === id);
      const starts = own.flatMap(({ footing }) => footing ?? []);
      const hasStrayed = ({ x, z }: Visit): boolean => !bounds.some((each) => inBox(each, x, z));
      const roam = new Roam(agile, starts.slice(0, 1), doors, hasStrayed);
      const bubble = own[0].id;
      const faults: Fault[] = own
        .filter(
          ({ footing }) =>
            !footing || !roam.visitOf(footing) || !coversOver(roam.visits, leastGroundM2(scenery, footing)),
        )
        .map((home) => ({ kind: 'no-ground', bubble: home.id, at: spotOf(home.position) }));
      const [met] = homes.flatMap(({ id: into, territory, footing }) => {
        const visit = territory === id || !footing ? undefined : roam.visitOf(footing);
        return visit ? [{ into, visit }] : [];
      });
      const out = met?.visit ?? roam.visits.find(hasStrayed);
      const trap = out ? undefined : trapAmong(roam, roam.deadEnds(starts), agile);
      if (out) faults.push({ kind: 'leak', bubble, into: met?.into, trail: trailTo(out), ...breachBefore(out) });
      else if (trap) faults.push({ kind: 'trap', bubble, at: { x: trap.x, y: trap.y, z: trap.z } });
      return { id, bubble, box, footprint: new Footprint(roam.visits), beyondDoors: roam.beyondDoors, faults };
    });
  }

  /** Opens one door at a time, and sees who gets where. */
  tryDoor(
    { way, from, to, landing, a }: ThresholdMarker,
    territories: readonly Territory[],
    territoryOf: (bubble: string) => string,
  ): Fault[] {
    const at = spotOf(a);
    const ownerOf = (footing: Footing): Territory | undefined =>
      territories.find(({ footprint }) => footprint.has(footing));
    // A one-way door, unlike a drop, is a way back as far as its triangles go.
    const promised = [[from, to], ...(landing ? [] : [[to, from]])].map((ends) => ends.map(territoryOf).join('\n'));
    const found = territories.flatMap((start) => {
      let beyond: Footing[] = start.beyondDoors.get(way) ?? [];
      if (!beyond.every(ownerOf)) {
        const box = boxOf([onMap(a)], 20);
        const isEnd = (visit: Visit): boolean => ownerOf(visit) !== undefined || !inBox(box, visit.x, visit.z);
        const player = new AgilePlayer(this.sceneryOf(this.partIndex.within(box)), this.land.player);
        beyond = new Roam(player, beyond, this.doorIndex.within(box), isEnd).visits;
      }
      const ends = new Set(beyond.flatMap((footing) => ownerOf(footing) ?? []));
      return [...ends].filter((end) => end !== start).map((end) => ({ start, end, pair: `${start.id}\n${end.id}` }));
    });
    return [
      ...found
        .filter(({ pair }) => !promised.includes(pair))
        .map(({ start, end }): Fault => ({ kind: 'wrong-way', way, bubble: start.bubble, into: end.bubble, at })),
      ...(promised.every((pair) => found.some((each) => each.pair === pair))
        ? []
        : [{ kind: 'blocked', way, at } as const]),
    ];
  }

  /**
   * The way from one side of an obstacle to the other, if the player finds one with every other door shut. They may use all
   * of `floors` for it.
   */
  pass(
    threshold: ThresholdMarker,
    [start, end]: readonly Position[],
    floors: readonly (Box & { heightM: number })[],
  ): (Record<'at' | 'takeOff', Spot> & { trail: Spot[] }) | undefined {
    const { player } = this.land;
    const around = {
      heightM: start[1],
      ...boxOf([onMap(start), onMap(end)], floors.length > 0 ? BEYOND_OBSTACLE_M : 0),
    };
    const bounds = [around, ...floors].map((floor) => grown(floor, STRAY_M));
    const inReach = [around, ...floors].map((floor) => grown(floor, STRAY_M + longestJumpM(player, floor.heightM)));
    const doors = this.doorIndex.within(boxAround(bounds)).filter(({ way }) => way !== threshold.way);
    return this.within(inReach, 'pass', [threshold, start, floors, doors], (scenery) => {
      const [first, last] = [start, end].map((stand) => footingAt(scenery, stand));
      if (!first || !last) return undefined;
      const hasStrayed = ({ x, z }: Visit): boolean => !bounds.some((each) => inBox(each, x, z));
      const visit = new Roam(new AgilePlayer(scenery, player, [threshold]), [first], doors, hasStrayed).visitOf(last);
      return visit && { trail: trailTo(visit), ...breachBefore(visit) };
    });
  }

  walk({ way, legs, detourM = 0 }: Walk): Fault[] {
    const at = this.within([boxOf(legs.flat(), ASIDE_M + detourM)], 'walk', [legs, detourM], (scenery) =>
      legs.map((leg) => whereStuck(scenery, leg, detourM)).find((spot) => spot),
    );
    return at ? [{ kind: 'blocked', way, at }] : [];
  }

  look({ id: sightline, a, b, isHidden, screened }: SightlineMarker): Fault[] {
    const ends = [[a, b], ...screened];
    const lines = ends.map((line) => line.map(spotOf));
    const wrong = this.within([boxOf(ends.flat().map(onMap))], 'look', [lines, isHidden], (scenery) =>
      lines.find(([from, to]) => {
        const isClear = scenery.clearShare(from, to) === 1;
        // A hex may stand on the edge of a ground, and a line that stays inside the rock meets no triangle.
        return isHidden ? isClear && [from, to].every((end) => scenery.footingUnder(end)) : !isClear;
      }),
    );
    return wrong ? [{ kind: isHidden ? 'view-open' : 'view-blocked', sightline, at: wrong[0] }] : [];
  }

  private sceneryOf(parts: readonly ScenePart[]): Scenery {
    const { recentGrids } = this;
    const dry = sceneryOf(parts, this.memo);
    const scenery = this.land.player.swims ? dry.afloat() : dry;
    for (const grid of scenery.grids) {
      recentGrids.delete(grid);
      recentGrids.add(grid);
    }
    for (const oldest of recentGrids) {
      if (recentGrids.size <= MOST_BINNED_GRIDS) break;
      oldest.dropBins();
      recentGrids.delete(oldest);
    }
    return scenery;
  }
}
