import { Curve } from '../geometry/curve';
import { lerp, smoothstep, square } from '../geometry/maths';
import { boxOf, distance } from '../geometry/plane';
import { placeAt } from '../geometry/sphere/sphere';
import type { Vec3 } from '../geometry/vec3';
import type { GraphNode } from '../graph/elements';
import { positionOf } from '../graph/read';
import { GRAPH, projectFields } from '../pipeline/inputs';
import { defineLayer } from '../pipeline/layers';
import { defineOperator } from '../pipeline/operator';
import { projectPresets } from '../pipeline/projectPresets';
import { counted } from '../text/wording';
import { ELEMENT } from '../vocabulary/commonAttributes';
import { BY_LATITUDE, LAPSE_C_PER_M } from '../vocabulary/planet/latitudes';
import { habitatOf, type Habitat } from './habitats';

/** The sketch covers at most this much of the globe, so that its continents leave room for oceans. */
const MOST_SPAN_DEG = { longitude: 160, latitude: 80 };
const MOST_DEG_PER_M = 0.35;
/** Every bubble makes a craton of its plate, so a crowded sketch must be smaller still to leave the sea its share. */
const CROWDED = { bubbles: [15, 60], share: 0.8 };

export interface WrappedBubble {
  id: string;
  place: Vec3;
  /** An index into `zones`. */
  landmass: number;
  /** The bubble of its landmass that it is joined to by land. These joins make a tree, whose root has its own place. */
  joinedTo: Vec3;
  habitat: Habitat;
}

export interface WrappedSketch {
  bubbles: WrappedBubble[];
  /** The zone of each landmass. A sketch without zones is one landmass, of no zone. */
  zones: (string | undefined)[];
}

const apart = (one: GraphNode, other: GraphNode): number => distance(positionOf(one), positionOf(other));

const nearestTo = (bubble: GraphNode, others: readonly GraphNode[]): GraphNode | undefined =>
  others.reduce<GraphNode | undefined>(
    (best, other) => (best && apart(bubble, best) <= apart(bubble, other) ? best : other),
    undefined,
  );

/** Prim's shortest tree, as each bubble's parent. */
function shortestTree([root, ...others]: readonly GraphNode[]): Map<GraphNode, GraphNode> {
  const parents = new Map([[root, root]]);
  const waiting = others.map((bubble) => ({ bubble, parent: root, gap: apart(bubble, root) }));
  while (waiting.length > 0) {
    const at = waiting.reduce((best, { gap }, each) => (gap < waiting[best].gap ? each : best), 0);
    const [{ bubble, parent }] = waiting.splice(at, 1);
    parents.set(bubble, parent);
    for (const other of waiting) {
      const gap = apart(other.bubble, bubble);
      if (gap < other.gap) Object.assign(other, { parent: bubble, gap });
    }
  }
  return parents;
}

/** How far the sketch may slide north or south, the least first, and the latitude that no bubble is slid past. */
const SHIFTS_DEG = [0, 10, -10, 20, -20, 30, -30, 40, -40];
const MOST_LATITUDE_DEG = 66;

/** The slide that brings the places nearest to the belts that have the warmth that they ask for. */
function bestShiftDeg(places: readonly (Habitat & { latitudeDeg: number })[]): number {
  const belts = new Curve(BY_LATITUDE.seaLevelC);
  const misfitOf = (shiftDeg: number): number =>
    places.reduce((sum, { latitudeDeg, celsius, heightM = 0 }) => {
      const polewardDeg = Math.abs(latitudeDeg + shiftDeg);
      if (polewardDeg > MOST_LATITUDE_DEG) return Infinity;
      return celsius === undefined ? sum : sum + square(belts.at(polewardDeg) - LAPSE_C_PER_M * heightM - celsius);
    }, 0);
  return SHIFTS_DEG.reduce((best, each) => (misfitOf(each) < misfitOf(best) ? each : best));
}

export const WRAPPED_SKETCH = defineLayer<WrappedSketch>('wrapped sketch');

/** Lays the sketch on the globe, north up and centred on longitude 0. A bubble of no zone joins the nearest one. */
export const wrapSketch = defineOperator({
  id: 'wrap-sketch',
  reads: { graph: GRAPH, themes: projectPresets('themes'), project: projectFields('nesting') },
  writes: { sketch: WRAPPED_SKETCH },
  parameters: { size: { label: 'Size of the sketch on the globe', unit: '%', usual: 100, least: 20, most: 110 } },
  *run({ graph, themes, project }, { size }) {
    const all = graph.nodesOfType('bubble');
    const { minX, minY, maxX, maxY } = boxOf(all.map(positionOf));
    const roomShare = lerp(1, CROWDED.share, smoothstep(CROWDED.bubbles[0], CROWDED.bubbles[1], all.length));
    const scale =
      (size / 100) *
      roomShare *
      Math.min(MOST_DEG_PER_M, MOST_SPAN_DEG.longitude / (maxX - minX), MOST_SPAN_DEG.latitude / (maxY - minY));
    const habitats = new Map(all.map((bubble) => [bubble, habitatOf(bubble, graph, themes, project.nesting)]));
    const latitudeOf = (bubble: GraphNode): number => scale * ((minY + maxY) / 2 - positionOf(bubble).y);
    const northDeg = bestShiftDeg(all.map((bubble) => ({ latitudeDeg: latitudeOf(bubble), ...habitats.get(bubble) })));
    const placeOf = (bubble: GraphNode): Vec3 =>
      placeAt(scale * (positionOf(bubble).x - (minX + maxX) / 2), latitudeOf(bubble) + northDeg);
    const zoned = all.filter((bubble) => ELEMENT.parent(bubble) !== undefined);
    // A zone inside another is a part of that one's landmass.
    const outermost = (zone: string | undefined): string | undefined => {
      const parent = ELEMENT.parent(graph.node(zone ?? ''));
      return parent === undefined ? zone : outermost(parent);
    };
    const zoneOfEach = all.map((bubble) =>
      outermost(ELEMENT.parent(bubble) ?? ELEMENT.parent(nearestTo(bubble, zoned))),
    );
    const zones = [...new Set(zoneOfEach)];
    const bubbles = zones.flatMap((zone, landmass) =>
      [...shortestTree(all.filter((_, at) => zoneOfEach[at] === zone))].map(([bubble, parent]) => ({
        id: bubble.id,
        place: placeOf(bubble),
        landmass,
        joinedTo: placeOf(parent),
        habitat: habitats.get(bubble) ?? {},
      })),
    );
    yield {
      name: 'Wrap the sketch',
      detail: `${counted(bubbles.length, 'bubble')} on ${counted(zones.length, 'landmass', 'landmasses')}`,
      layers: { sketch: { bubbles, zones } },
    };
  },
});
