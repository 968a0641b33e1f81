import { fingerprint } from '../../cache/fingerprint';
import { neighborsOf } from '../../geometry/adjacency';
import { mix } from '../../geometry/hash';
import { lerp, square, TAU } from '../../geometry/maths';
import { shade, type Rgb } from '../../geometry/rgb';
import { cross3, dot3, moved3, scaled3, unit3, vectorAt } from '../../geometry/vec3';
import { chooseKits, KIT_FIELDS, problemsOfFill } from '../../kits/chooseKits';
import { fillSlots, type Slot } from '../../kits/fillCells';
import { Fitter } from '../../kits/fitter';
import { SCENE } from '../../layers/scene';
import { ART, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { COLOR_STEPS } from '../../scene/meshes/packed';
import type { Vector } from '../../scene/meshes/triangles';
import type { KitMesh } from '../../scene/scene';
import { counted } from '../../text/wording';
import { GLOBE, ROADS, TOWNS, valuesOf, type Globe } from '../globe';
import { planetFields } from '../settings';
import { riversOf } from '../tiles/drainLand';
import { globeMeshIn } from './globeMesh';
import { GLOBE_RADIUS_M, liftOf } from './globeTiles';

/** The highest tiles are taken first. */
const MOST_PIECES = 12_000;
/** As a share of the radius: keeps a piece's ground from flickering with the planet's. */
const LIFT = 0.0002;
/** In cells. A kit with taller pieces is flattened to this, or it would stand out into space. */
const TALLEST = 1.3;
/** The lowest tiles favour pieces up to this share of the tallest, and those this much higher favour them all. */
const FOOTHILLS = { share: 0.6, riseM: 2000 };
const NO_ROUTE: ReadonlySet<number> = new Set();

/** The tile across each side, clockwise from outside. A pentagon's sixth side has no length, and nothing across it. */
function ringOf(globe: Globe, tile: number): number[] {
  const ring = neighborsOf(globe, tile);
  const [own, first, second] = [tile, ring[0], ring[1]].map((each) => vectorAt(globe.sites, each));
  return dot3(cross3(first, second), own) > 0 ? ring.reverse() : ring;
}

/** Each is as high as the highest of its three tiles, so that no ground shows through a piece. */
function cornersOf(globe: Globe, tile: number, ring: readonly number[]): Vector[] {
  const elevation = valuesOf(globe, 'elevation');
  return [0, 1, 2, 3, 4, 5].map((side) => {
    const trio = [tile, ring[side % ring.length], ring[(side + ring.length - 1) % ring.length]].sort(
      (one, other) => one - other,
    );
    const place = unit3(trio.map((each) => vectorAt(globe.sites, each)).reduce((sum, site) => moved3(sum, site)));
    const [x, y, z] = scaled3(
      place,
      GLOBE_RADIUS_M * (1 + LIFT + Math.max(...trio.map((each) => liftOf(elevation[each])))),
    );
    return { x, y, z };
  });
}

/** Fits the pieces of hex kits to a hex planet's high ground, around its rivers, roads and towns. */
export const layPlanetKits = defineOperator({
  id: 'lay-planet-kits',
  reads: {
    project: projectFields(...KIT_FIELDS, 'tiling', 'seed'),
    planet: planetFields('kits'),
    art: ART,
    globe: GLOBE,
    scene: SCENE,
    roads: ROADS,
    towns: TOWNS,
  },
  writes: { scene: SCENE },
  parameters: { lowestM: { label: 'Lowest tile', unit: 'm', usual: 1200, least: 0, most: 8000 } },
  *run(context, { lowestM }) {
    const { globe, scene, roads, towns } = context;
    const { project, report } = context;
    const { kits = [] } = context.planet;
    if (kits.length > 0 && project.tiling !== 'hex') {
      return report({
        kind: 'kit',
        severity: 'warning',
        elements: [],
        message: 'Kits need hex tiles on a planet. Set its tiling to Hex.',
      });
    }
    const { palette } = chooseKits(context, kits, 'The planet', [], 6) ?? {};
    if (!palette) return;
    const [elevation, water, isRiver] = [valuesOf(globe, 'elevation'), valuesOf(globe, 'water'), riversOf(globe)];
    const taken = new Set([...roads.flatMap(({ tiles }) => tiles), ...towns.map(({ tile }) => tile)]);
    const tiles = [...elevation.keys()]
      .filter((tile) => elevation[tile] >= lowestM && !water[tile] && !taken.has(tile) && !isRiver[tile])
      .sort((one, other) => elevation[other] - elevation[one])
      .slice(0, MOST_PIECES)
      .sort((one, other) => one - other);
    const slotOf = new Map(tiles.map((tile, slot) => [tile, slot]));
    const rings = tiles.map((tile) => ringOf(globe, tile));
    const allowed = palette.tilesWhere(() => true);
    const slots = tiles.map((tile, slot): Slot => ({
      across: [0, 1, 2, 3, 4, 5].map((side) => slotOf.get(rings[slot][side]) ?? -1),
      routeSides: NO_ROUTE,
      allowed,
      key: mix(globe.keys[tile], project.seed),
      name: `tile ${tile}`,
    }));
    const tallest = Math.max(...palette.pieces.map(({ height }) => height));
    const roomOf = (slot: number): number =>
      tallest * lerp(FOOTHILLS.share, 1, (elevation[tiles[slot]] - lowestM) / FOOTHILLS.riseM);
    // This is high ground, so a piece counts for more the higher it stands, if its tile is high enough for it.
    const { filled, ...faults } = fillSlots(
      palette,
      slots,
      ({ piece }, slot) => 1e-4 + (piece.height <= roomOf(slot) ? square(square(piece.height)) : 0),
    );
    problemsOfFill(faults, 'The planet', 'tile', []).forEach(report);
    const fitter = new Fitter(6);
    const cellM = GLOBE_RADIUS_M * Math.sqrt((2 * TAU) / globe.count);
    const riseM = cellM * Math.min(1, TALLEST / tallest);
    const colorOf = (tile: number): Rgb => shade(vectorAt(globeMeshIn(scene).colors, tile), 1 / COLOR_STEPS);
    filled.forEach(({ tile: { piece, turn }, openSides }, slot) => {
      const corners = cornersOf(globe, tiles[slot], rings[slot]);
      fitter.add(piece, turn, corners, riseM, openSides, colorOf(tiles[slot]));
    });
    const laid: KitMesh[] = [{ id: 'kits', role: 'building', pieces: fitter.finish() }];
    const part = { id: 'kits', key: fingerprint(laid), isOnGlobe: true, meshes: [], instances: [], kits: laid };
    yield {
      name: 'Lay kits',
      detail: counted(tiles.length, 'piece'),
      layers: { scene: { ...scene, parts: [...scene.parts, part] } },
    };
  },
});
