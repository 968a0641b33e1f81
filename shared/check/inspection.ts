import { fingerprint } from '../cache/fingerprint';
import type { Memo } from '../cache/memo';
import { remembered } from '../cache/remembered';
import { boxAround, boxOf, grown, inBox, type Box } from '../geometry/plane';
import { SpatialIndex } from '../geometry/spatialIndex';
import { resultOf, resultsOf, type JobResults, type Jobs } from '../pipeline/jobs';
import type { Mover } from '../project/abilities';
import type { Walk } from '../scene/floors';
import {
  markersOf,
  pointUnder,
  type BubbleMarker,
  type Position,
  type SightlineMarker,
  type ThresholdMarker,
} from '../scene/markers';
import type { TriangleGrid } from '../scene/meshes/triangleGrid';
import { vectorFrom } from '../scene/meshes/triangles';
import { extentOf, sceneryOf } from '../scene/partScenery';
import { isSolid, meshesOf, type Scene, type ScenePart } from '../scene/scene';
import { Scenery, spotBetween, type Footing } from '../scene/scenery';
import { AgilePlayer, footingAt, longestJumpM } from './agile';
import { breachBefore, type Breach } from './breach';
import { whereStuck } from './clumsy';
import { EXPLORE } from './explore';
import type { Fault } from './fault';
import { isOutside, Roam, type Visit } from './roam';
import { Territory, type PlannedExpedition } from './territory';

/** The mesh, and the promise that it is held to. Its floors and walks say only where to look, and which road to try. */
export interface CheckedLand {
  scene: Scene;
  player: Mover;
}

export type FloorBox = Box & { heightM: number };
/** By territory. */
export type Floors = Map<string, FloorBox[]>;

/** How far to either side of its line the clumsy player may try. */
const ASIDE_M = 5;
/** A player who gets this far from a territory's floors has got out of it. */
const STRAY_M = 4;
/** A jump that clears an obstacle may land this far beyond it. */
const BEYOND_OBSTACLE_M = 12;
/** Enough for all of a level of 100 bubbles, or for a band right across one of 2,000. */
const MOST_BINNED_GRIDS = 600;

/** Puts the questions of the promise to a level's triangles, and remembers the answers. */
export class Inspection {
  /** From the least recently used. */
  private readonly recentGrids = new Set<TriangleGrid>();
  private readonly sceneryOfPart = remembered((part: ScenePart) => sceneryOf([part], this.memo));
  private readonly partIndex: SpatialIndex<ScenePart>;
  private readonly bubbleIndex: SpatialIndex<BubbleMarker>;
  private readonly doorIndex: SpatialIndex<ThresholdMarker>;

  constructor(
    private readonly land: CheckedLand,
    private readonly memo: Memo,
  ) {
    const parts = land.scene.parts.filter((part) => meshesOf(part, isSolid).length > 0 || part.instances.some(isSolid));
    this.bubbleIndex = new SpatialIndex(markersOf(land.scene, 'bubble'), ({ position }) =>
      boxOf([pointUnder(position)]),
    );
    this.doorIndex = new SpatialIndex(markersOf(land.scene, 'threshold'), ({ a, b }) =>
      boxOf([pointUnder(a), pointUnder(b)]),
    );
    this.partIndex = new SpatialIndex(parts, (part) => extentOf(part, memo));
  }

  /** Sets the agile player loose in each territory. Yields the jobs for that, and shares of the work between two others. */
  *exploreAll(floors: Floors, shares: readonly [number, number]): Generator<Jobs | number, Territory[], JobResults> {
    const expeditions = [...floors].map(([id, boxes]) => this.expeditionOf(id, boxes));
    // Neighbours follow each other, so that they share their bins.
    const southward = expeditions.toSorted((one, other) => one.box.minY - other.box.minY);
    yield* resultsOf(EXPLORE, southward, this.memo, shares);
    return expeditions.map((each) => new Territory(each, resultOf(EXPLORE, each, this.memo)));
  }

  faultsIn(id: string, floors: readonly FloorBox[]): Fault[] {
    return resultOf(EXPLORE, this.expeditionOf(id, floors), this.memo).faults;
  }

  /** Opens one door at a time, and sees who gets where. */
  tryDoor(
    { way, from, to, landing, a }: ThresholdMarker,
    territories: readonly Territory[],
    territoryOf: (bubble: string) => string,
  ): Fault[] {
    const at = vectorFrom(a);
    const ownerOf = (footing: Footing): Territory | undefined =>
      territories.find((territory) => territory.has(footing));
    // A one-way door, unlike a drop, is a way back as far as its triangles go.
    const promised = [[from, to], ...(landing ? [] : [[to, from]])].map((ends) => ends.map(territoryOf).join('\n'));
    const found = territories.flatMap((start) => {
      let beyond: Footing[] = start.beyondDoor(way);
      if (!beyond.every(ownerOf)) {
        const box = boxOf([pointUnder(a)], 20);
        const isEnd = (visit: Visit): boolean => ownerOf(visit) !== undefined || !inBox(box, visit.x, visit.z);
        const player = new AgilePlayer(this.used(this.sceneryOf(this.partIndex.within(box))), this.land.player);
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
  pass(threshold: ThresholdMarker, [start, end]: readonly Position[], floors: readonly FloorBox[]): Breach | undefined {
    const { player } = this.land;
    const around = {
      heightM: start[1],
      ...boxOf([pointUnder(start), pointUnder(end)], floors.length > 0 ? BEYOND_OBSTACLE_M : 0),
    };
    const bounds = [around, ...floors].map((floor) => grown(floor, STRAY_M));
    const inReach = [around, ...floors].map((floor) => grown(floor, STRAY_M + longestJumpM(player, floor.heightM)));
    const doors = this.doorIndex.within(boxAround(bounds)).filter(({ way }) => way !== threshold.way);
    return this.within(inReach, 'pass', [threshold, start, floors, doors], (scenery) => {
      const [first, last] = [start, end].map((stand) => footingAt(scenery, stand));
      if (!first || !last) return undefined;
      const hasStrayed = (visit: Visit): boolean => isOutside(bounds, visit);
      const visit = new Roam(new AgilePlayer(scenery, player, [threshold]), [first], doors, hasStrayed).visitOf(last);
      return visit && breachBefore(visit);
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
    const lines = ends.map((line) => line.map(vectorFrom));
    const wrong = this.within([boxOf(ends.flat().map(pointUnder))], 'look', [lines, isHidden], (scenery) => {
      const line = lines.find(([from, to]) => {
        const isClear = scenery.clearShare(from, to) === 1;
        // A hex may stand on the edge of a ground, and a line that stays inside the rock meets no triangle.
        return isHidden ? isClear && [from, to].every((end) => scenery.footingUnder(end)) : !isClear;
      });
      return line && { at: line[0], stoppedAt: spotBetween(line[0], line[1], scenery.clearShare(line[0], line[1])) };
    });
    if (!wrong) return [];
    return [isHidden ? { kind: 'view-open', sightline, at: wrong.at } : { kind: 'view-blocked', sightline, ...wrong }];
  }

  private expeditionOf(id: string, floors: readonly FloorBox[]): PlannedExpedition {
    const { player } = this.land;
    const bounds = floors.map((floor) => grown(floor, STRAY_M));
    const box = boxAround(bounds);
    const inReach = floors.map((floor) => grown(floor, STRAY_M + longestJumpM(player, floor.heightM)));
    const bubbles = this.bubbleIndex
      .within(box)
      .filter(({ position: [x, , z] }) => bounds.some((each) => inBox(each, x, z)));
    const question = { id, bounds, bubbles, doors: this.doorIndex.within(box) };
    const { key, scenery } = this.caseOf(inReach, question);
    return { id, box, scenery, key, input: () => ({ player, scenery: this.used(scenery).bare, ...question }) };
  }

  /** Works out something about the scenery in some boxes, unless it is known already. */
  private within<Result>(
    boxes: readonly Box[],
    kind: string,
    question: unknown,
    answer: (scenery: Scenery) => Result,
  ): Result {
    const { key, scenery } = this.caseOf(boxes, question);
    this.used(scenery);
    return this.memo.recall(kind, key, () => answer(scenery));
  }

  /** The scenery in some boxes, and a key for what it answers to a question. */
  private caseOf(boxes: readonly Box[], question: unknown): { key: string; scenery: Scenery } {
    const parts = [...new Set(boxes.flatMap((box) => this.partIndex.within(box)))];
    const key = fingerprint(
      question,
      this.land.player,
      parts.map((part) => part.key),
    );
    return { key, scenery: this.sceneryOf(parts) };
  }

  private sceneryOf(parts: readonly ScenePart[]): Scenery {
    const dry = Scenery.joined(parts.map(this.sceneryOfPart));
    return this.land.player.swims ? dry.afloat() : dry;
  }

  /** Makes room for its bins, by dropping those that were used longest ago. */
  private used(scenery: Scenery): Scenery {
    const { recentGrids } = this;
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
