import { keyedUnit } from '../../geometry/hash';
import { lerp } from '../../geometry/maths';
import { placeByChance } from '../../geometry/sphere/sphere';
import { cross3, dot3, moved3, scaled3, unit3, vectorAt, type Vec3 } from '../../geometry/vec3';
import type { GraphEdge } from '../../graph/elements';
import { GRAPH, projectFields, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { PLANET_PLATE } from '../../vocabulary/planetKinds';
import { planetFields } from '../settings';
import { arrowAttributes, vectorAttributes } from './motion';

/** A rift runs for as long as it is within this cosine of its middle: 75° each way. */
const RIFT_REACH = 0.26;
const ROUNDS = 24;

/** A boundary on a long rift, and how its `to` plate must turn against its `from` plate for the two to part. */
type Partings = Map<GraphEdge, Vec3>;

const placeFor = (seed: number, ...keys: (string | number)[]): Vec3 =>
  placeByChance(keyedUnit(seed, ...keys, 0), keyedUnit(seed, ...keys, 1));

/** Each rift is an arc of a great circle, and takes the boundaries whose plates it passes between. */
function chooseRifts(
  seed: number,
  count: number,
  boundaries: readonly GraphEdge[],
  siteOf: (plate: string) => Vec3,
): Partings {
  const partings: Partings = new Map();
  for (let rift = 0; rift < count; rift++) {
    const middle = placeFor(seed, 'rift', rift);
    const across = unit3(cross3(middle, placeFor(seed, 'rift course', rift)));
    for (const boundary of boundaries) {
      const [from, to] = [siteOf(boundary.from), siteOf(boundary.to)];
      const between = unit3(moved3(from, to));
      if (dot3(from, across) * dot3(to, across) >= 0 || dot3(between, middle) < RIFT_REACH) continue;
      partings.set(boundary, scaled3(cross3(between, across), Math.sign(dot3(to, across))));
    }
  }
  return partings;
}

/** Brings two neighbours' poles a little nearer to differing by their parting. */
function ease({ from, to, parting }: Record<'from' | 'to' | 'parting', Float64Array>): void {
  for (let axis = 0; axis < 3; axis++) {
    const step = 0.1 * (parting[axis] - (to[axis] - from[axis]));
    from[axis] -= step;
    to[axis] += step;
  }
}

/** Plates part along the rifts, and otherwise each goes as its neighbours do. The answers are unit vectors. */
function solvePoles(boundaries: readonly GraphEdge[], partings: Partings): Map<string, Vec3> {
  const still: Vec3 = [0, 0, 0];
  const plates = new Map(boundaries.flatMap(({ from, to }) => [from, to]).map((id) => [id, new Float64Array(3)]));
  const links = boundaries.flatMap((boundary) => {
    const [from, to] = [plates.get(boundary.from), plates.get(boundary.to)];
    return from && to ? { from, to, parting: Float64Array.from(partings.get(boundary) ?? still) } : [];
  });
  for (let round = 0; round < ROUNDS; round++) links.forEach(ease);
  return new Map([...plates].map(([id, pole]) => [id, unit3(vectorAt(pole, 0))]));
}

export const turnPlates = defineOperator({
  id: 'turn-plates',
  reads: { graph: GRAPH, seedOf: SEEDS, project: projectFields('seed'), planet: planetFields('rifting') },
  parameters: {
    rifts: { label: 'Long rifts', usual: 4, least: 0, most: 12 },
    slowest: { label: 'Slowest plate, in mm a year', usual: 25, least: 1, most: 150 },
    fastest: { label: 'Fastest plate, in mm a year', usual: 75, least: 1, most: 150 },
  },
  *run({ graph, project, seedOf, planet }, { rifts, slowest, fastest }) {
    const [plates, boundaries] = [graph.nodesOfType('plate'), graph.edgesOfType('boundary')];
    const solvedShare = planet.rifting / 100;
    const siteOf = (plate: string): Vec3 => PLANET_PLATE.site(graph.node(plate));
    const partings: Partings = solvedShare > 0 ? chooseRifts(project.seed, rifts, boundaries, siteOf) : new Map();
    if (partings.size > 0) {
      yield {
        name: 'Choose long rifts',
        detail: counted(partings.size, 'boundary', 'boundaries'),
        edit: (draft) => partings.forEach((_, { id }) => draft.setAttributes(id, { isRift: true })),
      };
    }
    const solved = solvePoles(boundaries, partings);
    yield {
      name: 'Set plates turning',
      detail: counted(plates.length, 'plate'),
      edit(draft) {
        for (const { id } of plates) {
          const free = placeFor(seedOf(id), id, 'pole');
          const axis = unit3(moved3(scaled3(free, 1 - solvedShare), solved.get(id) ?? free, solvedShare));
          const speed = lerp(slowest, fastest, keyedUnit(seedOf(id), id, 'speed'));
          const pole = scaled3(axis, speed);
          draft.setAttributes(id, { ...vectorAttributes('pole', pole), ...arrowAttributes(siteOf(id), pole) });
        }
      },
    };
  },
});
