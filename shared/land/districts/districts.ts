import { boxOf, distance, inBox, signedDistance, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { elementId } from '../../graph/elementId';
import { leastBy } from '../../graph/lists';
import type { Project, Zone } from '../../project/schema';
import type { Corridor, Ground } from '../shapes/features';

/** A zone's kits cover the wilderness this far from its floors. */
export const DISTRICT_REACH_M = 20;

export const usesKits = ({ zones }: Pick<Project, 'zones'>): boolean => zones.some(({ kits }) => kits?.length);

/** The nearest zone, from this one outward, that has chosen kits. */
function chooserOf(zones: readonly Zone[], id: string | undefined): Zone | undefined {
  const zone = zones.find((each) => each.id === id);
  return zone && (zone.kits?.length ? zone : chooserOf(zones, zone.parent));
}

/** Which land belongs to which zone with kits: each place goes with the floor that is nearest. */
export class Districts {
  readonly boxes = new Map<Zone, Box>();
  private readonly edges: SpatialIndex<Point & { zone: Zone | undefined }>;
  private readonly grounds: (readonly [Ground, Zone | undefined])[];

  constructor(
    { zones, bubbles }: Pick<Project, 'zones' | 'bubbles'>,
    { grounds, corridors }: { grounds: Ground[]; corridors: Corridor[] },
  ) {
    const zoneOf = new Map(bubbles.map(({ id, zone }) => [elementId('bubble', id), chooserOf(zones, zone)]));
    this.grounds = grounds.map((ground) => [ground, zoneOf.get(ground.bubble)]);
    const edges = [
      ...this.grounds.flatMap(([{ outline }, zone]) => outline.map(({ x, y }) => ({ x, y, zone }))),
      ...corridors.flatMap(({ stations, ends, threshold = stations.length / 2 }) =>
        stations.map(({ x, y }, at) => ({ x, y, zone: zoneOf.get(ends[at < threshold ? 0 : 1]) })),
      ),
    ];
    this.edges = new SpatialIndex(edges, (edge) => boxOf([edge]), DISTRICT_REACH_M);
    for (const zone of zones) {
      const own = edges.filter((edge) => edge.zone === zone);
      if (own.length > 0) this.boxes.set(zone, boxOf(own, DISTRICT_REACH_M));
    }
  }

  at(point: Point, reachM = DISTRICT_REACH_M): { zone: Zone; awayM: number } | undefined {
    const { x, y } = point;
    const under = this.grounds.find(([{ box, outline }]) => inBox(box, x, y) && signedDistance(outline, x, y) < 0);
    if (under) return under[1] && { zone: under[1], awayM: 0 };
    const nearest = leastBy(this.edges.around(point, reachM), (edge) => distance(edge, point));
    return nearest?.zone && distance(nearest, point) < reachM
      ? { zone: nearest.zone, awayM: distance(nearest, point) }
      : undefined;
  }
}
