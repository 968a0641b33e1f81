import { clamp, lerp, square } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { moved } from '../../geometry/plane';
import { blend, linearOf, shade, type Rgb } from '../../geometry/rgb';
import type { InstanceList } from '../../scene/instances';
import type { TriangleList } from '../../scene/meshes/triangleList';
import type { Vertex } from '../../scene/meshes/triangles';
import { RAIL_HEIGHT_M, TUNNEL_HEIGHT_M } from '../features/carveCorridors';
import { facing } from '../features/groundPlot';
import type { Clearances } from '../layout/clearances';
import { leftAt, type Corridor, type Cover, type Structure } from '../shapes/features';
import { rockColor, surfaceColor, surfaceIndex, type Swatches } from './paint';
import { Railings, SILL_M } from './Railings';

/** A point of a cross-section, to the left of the centre line and over the floor, and the colour of the side after it. */
type Knot = [leftM: number, upM: number, color: Rgb];
type SwatchesFor = (cover: Cover) => Swatches;

const MASONRY = linearOf('#d8ccb4');
const DECK_THICKNESS_M = 0.7;
/** A parapet straddles the corridor's edge, so that no strip of ground is left outside it. */
const PARAPET = { insideM: 0.4, outsideM: 0.6 };
const DECK_LIFT_M = 0.04;
const ARCH_SPAN_M = 13;
const SLICES_PER_STATION = 2;
const TUNNEL_HEADROOM_M = 4.4;

/** How far a bridge's masonry reaches under its deck: a row of arches over water, and a thin slab elsewhere. */
function undersideM({ stations, channel }: Corridor, place: number, floorM: number): number {
  const at = Math.min(Math.floor(place), stations.length - 1);
  const isOverWater = (station: number): boolean => stations[station]?.under === 'water';
  if (!isOverWater(at) && !isOverWater(Math.ceil(place) - 1))
    return stations[at].under === 'way' ? DECK_THICKNESS_M : 1.4;
  let [first, last] = [at, at];
  while (isOverWater(first - 1)) first--;
  while (isOverWater(last)) last++;
  const arches = Math.max(1, Math.round((2 * (last - first)) / ARCH_SPAN_M));
  const across = 2 * ((((place - first) / (last - first)) * arches) % 1) - 1;
  const pierM = floorM - Math.min(...channel.map(({ levelM }) => levelM)) + 2;
  const springM = Math.min(pierM, 4.5);
  return Math.abs(across) > 0.84 ? pierM : DECK_THICKNESS_M + springM * (1 - Math.sqrt(1 - square(across / 0.85)));
}

function deckSection(
  corridor: Corridor,
  { kind, first, last }: Structure,
  place: number,
  floorM: number,
  clearances: Clearances,
  swatchesFor: SwatchesFor,
): Knot[] {
  const { stations } = corridor;
  const { leftM, x, y, cover } = stations[Math.round(place)];
  const stone = shade(
    blend(MASONRY, rockColor(swatchesFor(cover), x, floorM, y), 0.4),
    1 + 0.12 * noise(3, place * 1.7, 0.5),
  );
  const course = Math.round(place * SLICES_PER_STATION) % 2 ? 1.06 : 0.9;
  const paving = blend(stone, surfaceColor(swatchesFor(cover), surfaceIndex('road'), 5 * x, 5 * y), 0.45);
  // A wall must be too high to reach from any floor within a jump of it.
  const jump = Math.ceil((clearances.guardReachM - 4) / 2);
  const nearby = stations.slice(Math.max(0, Math.floor(place) - jump), Math.ceil(place) + jump + 1);
  const topM =
    kind === 'bridge'
      ? RAIL_HEIGHT_M
      : Math.max(...nearby.map(({ heightM }) => heightM)) - floorM + clearances.parapetM;
  const deckM = lerp(-0.06, DECK_LIFT_M, clamp(Math.min(place - first, last - place), 0, 1));
  const [innerM, outerM, footM] = [
    leftM - PARAPET.insideM,
    leftM + PARAPET.outsideM,
    -undersideM(corridor, place, floorM),
  ];
  const [cap, side] = [shade(stone, 1.15 * course), shade(stone, 0.9)];
  return [
    [outerM, footM, side],
    [outerM - 0.12, -0.25, shade(stone, 0.72)],
    [outerM, 0, stone],
    [outerM, topM, cap],
    [innerM, topM, side],
    [innerM, deckM, shade(paving, course)],
    [-innerM, deckM, side],
    [-innerM, topM, cap],
    [-outerM, topM, stone],
    [-outerM, 0, shade(stone, 0.72)],
    [-outerM + 0.12, -0.25, side],
    [-outerM, footM, shade(stone, 0.55)],
  ];
}

function tunnelSection({ stations }: Corridor, place: number, floorM: number, swatchesFor: SwatchesFor): Knot[] {
  const { leftM, x, y, cover } = stations[Math.round(place)];
  const swatches = swatchesFor(cover);
  const rock = rockColor(swatches, x, floorM, y);
  const [top, vault] = [surfaceColor(swatches, surfaceIndex(cover.biome), x, y), shade(rock, 0.55)];
  const rough = (salt: number): number => 0.7 * noise(salt, place / 2.5, 0.5);
  const wideM = leftM + 4;
  return [
    [wideM, 2.6, rock],
    [wideM, TUNNEL_HEIGHT_M, top],
    [0.4 * wideM, TUNNEL_HEIGHT_M + 1 + rough(1), top],
    [-0.4 * wideM, TUNNEL_HEIGHT_M + 1 + rough(2), top],
    [-wideM, TUNNEL_HEIGHT_M, rock],
    [-wideM, 2.6, vault],
    [-leftM - 0.3, 2.7, vault],
    [-0.5 * leftM, TUNNEL_HEADROOM_M + 0.4 * rough(3), vault],
    [0.5 * leftM, TUNNEL_HEADROOM_M + 0.4 * rough(4), vault],
    [leftM + 0.3, 2.7, vault],
  ];
}

/** Each end is closed by triangles between these knots. */
const CAPS = {
  deck: [
    [2, 3, 4],
    [2, 4, 5],
    [6, 7, 8],
    [6, 8, 9],
    [0, 2, 9],
    [0, 9, 11],
  ],
  tunnel: [
    [0, 1, 9],
    [1, 8, 9],
    [1, 2, 8],
    [2, 7, 8],
    [2, 3, 7],
    [3, 4, 7],
    [4, 6, 7],
    [4, 5, 6],
  ],
};

/** The first of the two knots on top of each parapet, and a knot of the deck. */
const [PARAPET_TOPS, DECK_KNOT] = [[3, 7], 5];

const cutToSills = (ring: readonly Vertex[]): Vertex[] =>
  ring.map(({ x, y, z, color }) => ({ x, y: Math.min(y, ring[DECK_KNOT].y + SILL_M), z, color }));

/** Sweeps the cross-section of a bridge or a tunnel along its stations. */
export function addStructure(
  solid: TriangleList,
  railings: Railings,
  corridor: Corridor,
  structure: Structure,
  clearances: Clearances,
  swatchesFor: SwatchesFor,
): void {
  const { stations } = corridor;
  const { first, last, kind } = structure;
  solid.of(kind === 'tunnel' ? 'rock' : 'stonework');
  const slices = kind === 'tunnel' ? 1 : SLICES_PER_STATION;
  const rings = Array.from({ length: (last - first) * slices + 1 }, (_, slice): Vertex[] => {
    const place = first + slice / slices;
    const [before, after, share] = [Math.floor(place), Math.ceil(place), place % 1];
    const [x, y, floorM] = (['x', 'y', 'heightM'] as const).map((name) =>
      lerp(stations[before][name], stations[after][name], share),
    );
    const [leftBefore, leftAfter] = [leftAt(stations, before), leftAt(stations, after)];
    const left = { x: lerp(leftBefore.x, leftAfter.x, share), y: lerp(leftBefore.y, leftAfter.y, share) };
    const section =
      kind === 'tunnel'
        ? tunnelSection(corridor, place, floorM, swatchesFor)
        : deckSection(corridor, structure, place, floorM, clearances, swatchesFor);
    return section.map(([leftM, upM, color]) => {
      const point = moved({ x, y }, left, leftM);
      return { x: point.x, y: floorM + upM, z: point.y, color };
    });
  });
  rings.slice(1).forEach((ring, at) => {
    const [before, after] = [rings[at], ring].map((each) => (kind === 'overpass' ? cutToSills(each) : each));
    ring.forEach((knot, side) => {
      const next = (side + 1) % ring.length;
      const painted = ({ x, y, z }: Vertex): Vertex => ({ x, y, z, color: knot.color });
      const [from, to] = PARAPET_TOPS.includes(side) ? [rings[at], ring] : [before, after];
      solid.addQuad(painted(from[side]), painted(to[side]), painted(to[next]), painted(from[next]));
    });
    for (const top of kind === 'overpass' ? PARAPET_TOPS : [])
      railings.add(
        { tops: [rings[at][top], rings[at][top + 1]], sillM: before[top].y },
        { tops: [ring[top], ring[top + 1]], sillM: after[top].y },
      );
  });
  const [start, end] = [rings[0], rings[rings.length - 1]];
  for (const cap of CAPS[kind === 'tunnel' ? 'tunnel' : 'deck']) {
    const [[a, b, c], [d, e, f]] = [start, end].map((ring) =>
      cap.map((knot) => ({ ...ring[knot], color: ring[0].color })),
    );
    solid.addFacet(a, b, c);
    solid.addFacet(f, e, d);
  }
}

/** A lantern stands at each corner of a deck. */
export function addLanterns(instances: InstanceList, { stations }: Corridor, { first, last, kind }: Structure): void {
  if (kind === 'tunnel') return;
  for (const at of [first, last]) {
    const [station, left] = [stations[at], leftAt(stations, at)];
    for (const side of [-1, 1]) {
      const { x, y } = moved(station, left, side * (station.leftM + 0.1));
      instances.add(
        'lantern',
        { x, y: station.heightM + RAIL_HEIGHT_M, z: y },
        facing({ x: -side * left.x, y: -side * left.y }),
        1,
      );
    }
  }
}
