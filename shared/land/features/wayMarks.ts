import { angleOf, direction, distance, moved, signedDistance } from '../../geometry/plane';
import { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import { isModelName, type ModelName } from '../../scene/models/catalogue';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { CORRIDOR, GROUND } from '../../vocabulary/landKinds';
import { corridorRegionOf } from '../../vocabulary/regionIds';
import { leftAt, type Corridor, type Ground } from '../shapes/features';
import { GroundPlot, type Exit } from './groundPlot';

/** A way out, and how the player is led to it. */
export interface MarkedExit extends Exit {
  frame?: ModelName;
  isOvergrown: boolean;
  /** Where it leads, if a signpost says so. */
  sign?: string;
}

/** The station at which a road is taken to have its bearing. */
const BEARING_STATION = 5;
const FRAME_FOOT_M = 0.6;
const BUSHES = { scale: 2, asidesM: [-2.4, -0.8, 0.8, 2.4] };

/** The roads that start at a ground's centre. */
export function exitsFrom(ground: Ground, corridors: readonly Corridor[], graph: Graph): MarkedExit[] {
  const hasSigns = GROUND.signposts(graph.node(ground.region ?? ''));
  return corridors.flatMap(({ way, ends, stations, roadHalfWidthM, drop }) =>
    [stations, stations.toReversed()].flatMap((outward, end) => {
      if (roadHalfWidthM === 0 || distance(outward[0], ground) >= 0.01) return [];
      const region = graph.node(corridorRegionOf(way));
      const inside = outward.findIndex(({ x, y }) => signedDistance(ground.outline, x, y) > 0);
      const [frame = '', far] = [CORRIDOR.frame(region), graph.node(ends[1 - end])];
      const leadsOn = !CORRIDOR.secret(region) && !(drop !== undefined && end === 1);
      return {
        toward: direction(ground, outward[Math.min(BEARING_STATION, outward.length - 1)]),
        road: outward.slice(0, Math.max(2, inside)).map(({ x, y }) => ({ x, y })),
        frame: isModelName(frame) && (leadsOn || CORRIDOR.secret(region)) ? frame : undefined,
        isOvergrown: CORRIDOR.overgrown(region),
        sign: hasSigns && leadsOn && far && BUBBLE.is(far) ? nameOf(far) : undefined,
      };
    }),
  );
}

export function frameExits(plot: GroundPlot, exits: readonly MarkedExit[]): void {
  for (const exit of exits) if (exit.frame) plot.astride({ model: exit.frame, footM: FRAME_FOOT_M }, exit, 1);
}

export function overgrow(plot: GroundPlot, exits: readonly MarkedExit[]): void {
  for (const { road } of exits.filter(({ isOvergrown }) => isOvergrown))
    for (const asideM of BUSHES.asidesM)
      plot.stand(
        { model: 'bush', footM: 0.4, scale: BUSHES.scale },
        moved(road[road.length - 1], leftAt(road, road.length - 1), asideM),
      );
}

/** `hand` is -1 on a ground that mirrors another, whose signs stand on the other side of their roads. */
export function postSigns(plot: GroundPlot, exits: readonly MarkedExit[], hand: number): void {
  for (const { toward, sign: label } of exits)
    if (label)
      plot.put(
        { model: 'signpost', out: 0.4, footM: 0.5, scale: 1.25, label, mayShrink: false },
        angleOf(toward),
        0.9 * hand,
        toward,
      );
}
