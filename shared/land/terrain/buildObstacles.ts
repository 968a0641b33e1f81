import { fingerprint } from '../../cache/fingerprint';
import { boxesMeet, boxOf, type Point } from '../../geometry/plane';
import { blend, linearOf, type Rgb } from '../../geometry/rgb';
import { SCENE } from '../../layers/scene';
import { emplaced, INTO_WALL_M, meshObstacle } from '../../obstacles/meshObstacle';
import { footprintOfObstacle, postOn, withObstacle, type Emplacement } from '../../obstacles/sideView';
import { projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { colorOfItem } from '../../project/colors';
import type { Theme } from '../../project/presets/themes';
import type { Item } from '../../project/schema';
import { carvedMesh } from '../../scene/carve';
import { fitsWhere } from '../../scene/fitted';
import { copiesWhere } from '../../scene/instances';
import { trianglesOf } from '../../scene/models/shape';
import { extentOf } from '../../scene/partScenery';
import { isSolid, meshOf, type SceneMesh, type ScenePart } from '../../scene/scene';
import { counted } from '../../text/wording';
import { emplacementOn } from '../features/emplacements';
import { PLAN } from '../layout/plan';
import { flanksOfObstacle } from '../mesh/flanks';
import { rockColor, surfaceColor, surfaceIndex, swatchesOf } from '../mesh/paint';
import { CORRIDORS, type Corridor } from '../shapes/features';

/** The land runs on so far under each end of an obstacle's floor, and is cut away up to this height. */
const CUT_M = { under: 0.5, over: 0.7 };
/** Nothing solid is strewn this near to either end, where it would be a step. */
const CLEAR_M = 8;
/** How far the rocks beside an obstacle reach past the edge of its corridor. */
const FLANK_M = 2.6;

/** A point of the map in an obstacle's own frame: across its way, and along it. */
const inFrameOf = ({ start, along }: Emplacement, x: number, z: number): Point => ({
  x: (x - start.x) * along.y - (z - start.y) * along.x,
  y: (x - start.x) * along.x + (z - start.y) * along.y,
});

/** A volume is square to the axes, so the mesh is carved in the obstacle's frame. Its own vertices stay exactly as they were. */
function carved(mesh: SceneMesh, place: Emplacement): SceneMesh {
  const { start, lengthM, halfWidthM, chasmM } = place;
  const local = mesh.positions.slice();
  for (let at = 0; at < local.length; at += 3) {
    const { x, y } = inFrameOf(place, local[at], local[at + 2]);
    [local[at], local[at + 2]] = [x, y];
  }
  const turned = { ...mesh, positions: local };
  const cut = carvedMesh(turned, [
    [
      [-halfWidthM - INTO_WALL_M, halfWidthM + INTO_WALL_M],
      [start.heightM - chasmM - 1, start.heightM + CUT_M.over],
      [CUT_M.under, lengthM - CUT_M.under],
    ],
  ]);
  if (cut === turned) return mesh;
  const { positions } = cut;
  positions.set(mesh.positions);
  for (let at = local.length; at < positions.length; at += 3) {
    const { x, y } = postOn(place, positions[at + 2], -positions[at]);
    [positions[at], positions[at + 2]] = [x, y];
  }
  return cut;
}

function withRoomFor(part: ScenePart, key: string, place: Emplacement, outerM: number): ScenePart {
  const isWithin = (x: number, z: number, halfM: number, moreM: number): boolean => {
    const spot = inFrameOf(place, x, z);
    return Math.abs(spot.x) < halfM && spot.y > -moreM && spot.y < place.lengthM + moreM;
  };
  const kits = part.kits?.map((kit) => ({
    ...kit,
    pieces: kit.pieces.map((piece) => fitsWhere(piece, (x, z) => !isWithin(x, z, outerM, 2))),
  }));
  return {
    ...part,
    key,
    kits,
    meshes: part.meshes.map((mesh) => carved(mesh, place)).filter(({ indices }) => indices.length > 0),
    instances: part.instances.flatMap((each) =>
      each.givesWay || each.role === 'undergrowth'
        ? copiesWhere(each, (x, _, z) => !isWithin(x, z, outerM, isSolid(each) ? CLEAR_M : 0))
        : each,
    ),
  };
}

function partOf(
  key: string,
  { way }: Corridor,
  place: Emplacement,
  outerM: number,
  look: Look,
): Omit<ScenePart, 'element'> {
  const id = `obstacle_${way.replace(':', '_')}`;
  const { rock, cover } = flanksOfObstacle(place, outerM, look);
  const meshes = [
    ...meshObstacle(id, place, place.halfWidthM + INTO_WALL_M, 'land', {
      floor: { material: 'ground', color: look.floor },
      face: { material: 'rock', color: look.rock },
      verge: look.cover,
      isMasonry: false,
      wallM: place.halfWidthM,
      color: look.item,
    }),
    ...meshOf(`${id}_flanks`, 'land', trianglesOf(emplaced(place, rock), 'rock')),
    ...meshOf(`${id}_crests`, 'land', trianglesOf(emplaced(place, cover), 'ground')),
  ];
  return { id, key, meshes, instances: [] };
}

type Look = Record<'rock' | 'cover' | 'floor' | 'item', Rgb>;

function lookOf(
  { stations, isTrodden }: Corridor,
  { start, obstacle }: Emplacement,
  theme: Theme,
  items: readonly Item[],
): Look {
  const swatches = swatchesOf(theme);
  const [cover, road] = [stations[0].cover.biome, 'road' as const].map((surface) =>
    surfaceColor(swatches, surfaceIndex(surface), start.x, start.y),
  );
  return {
    rock: rockColor(swatches, start.x, start.heightM, start.y),
    cover,
    floor: blend(cover, road, isTrodden ? 1 : 0.1),
    item: linearOf(colorOfItem({ items }, obstacle.item)),
  };
}

/** Cuts the land away under each obstacle, and builds it there to its exact measures, which tiles are too coarse to keep. */
export const buildObstacles = defineOperator({
  id: 'build-obstacles',
  reads: {
    project: projectFields('items'),
    themes: projectPresets('themes'),
    plan: PLAN,
    corridors: CORRIDORS,
    scene: SCENE,
  },
  writes: { scene: SCENE },
  *run({ project: { items }, themes, plan: { clearances, ways }, corridors, scene, memo }) {
    const places = new Map<string, Emplacement>();
    let { parts } = scene;
    for (const corridor of corridors) {
      const [place, span] = [emplacementOn(corridor, clearances), corridor.obstacle];
      if (!place || !span) continue;
      places.set(corridor.way, place);
      const stations = corridor.stations.slice(span.first, span.last + 1);
      const outerM =
        Math.max(...stations.flatMap(({ leftM, rightM }) => [leftM, rightM])) + FLANK_M + clearances.overreachM;
      const reach = boxOf(footprintOfObstacle(place, CLEAR_M), outerM);
      const look = lookOf({ ...corridor, stations }, place, themes.get(stations[0].cover.theme), items);
      const key = fingerprint(corridor.way, place, outerM, look);
      parts = parts.map((part) => {
        if (!boxesMeet(extentOf(part, memo), reach)) return part;
        const own = fingerprint(part.key, key);
        return memo.recall('room for an obstacle', own, () => withRoomFor(part, own, place, outerM));
      });
      const element = ways.find(({ id }) => id === corridor.way)?.route;
      parts = [
        ...parts,
        memo.recall('obstacle', key, () => ({ element, ...partOf(key, corridor, place, outerM, look) })),
      ];
    }
    if (places.size === 0) return;
    const markers = scene.markers.map((marker) => {
      const place = marker.role === 'threshold' && places.get(marker.way);
      return place ? withObstacle(marker, place) : marker;
    });
    yield {
      name: 'Build obstacles',
      detail: counted(places.size, 'obstacle'),
      layers: { scene: { ...scene, parts, markers } },
    };
  },
});
