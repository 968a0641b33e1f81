import { fingerprint } from '../../cache/fingerprint';
import { keyedUnit } from '../../geometry/hash';
import { clamp, roundTo } from '../../geometry/maths';
import { boxOf, moved, perpendicular, type Point } from '../../geometry/plane';
import type { GraphNode } from '../../graph/elements';
import { positionOf } from '../../graph/read';
import { projectFields, type Inputs } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import type { Terrain } from '../../project/presets/terrains';
import { postAt, type Post } from '../../scene/post';
import { counted } from '../../text/wording';
import { BARRIER, COVER, GROUND, WILDLAND } from '../../vocabulary/landKinds';
import type { BorderForm, RouteForm } from '../../vocabulary/words';
import { offshoreM, shorelineOf } from '../layout/coast';
import { COURSES, type Course } from '../layout/course';
import { HEIGHTS } from '../layout/heights/solveHeights';
import { PLAN } from '../layout/plan';
import { PLATE_CELLS } from '../plates/cells';
import { GROUNDS, WILDERNESS, type Ground, type Landform, type WildCell } from '../shapes/features';
import { landform } from '../shapes/landform';
import { Lie, LIE } from '../shapes/lie';
import { PointLists } from '../shapes/pointLists';
import { COVER_READS, coverOf } from './coverOf';
import { RAYS } from './groundOutline';
import { withLevels } from './lakeLevels';

const READS = {
  ...COVER_READS,
  setting: projectFields('surroundings', 'relief', 'coast', 'river'),
  heights: HEIGHTS,
  plan: PLAN,
  terrains: projectPresets('terrains'),
  shapes: projectPresets('groundShapes', ['hasBackdrop']),
  cells: PLATE_CELLS,
  courses: COURSES,
  grounds: GROUNDS,
};
type Read = Inputs<typeof READS>;

/** A river runs through low land. Its water is laid later, once it has a course. */
const TERRAIN_OF_BORDER: Record<BorderForm, string> = {
  ridge: 'mountain',
  cliff: 'mesa',
  river: 'lowland',
  strait: 'sea',
};

function terrainOf({ terrains, themes }: Read, region: GraphNode): Terrain {
  const form = BARRIER.form(region);
  const { reliefM, terracing, water } = terrains.get(form ? TERRAIN_OF_BORDER[form] : WILDLAND.terrain(region));
  return { reliefM: WILDLAND.relief(region) * reliefM * themes.get(COVER.theme(region)).relief, terracing, water };
}

export const frontOf = (barrier: GraphNode): [Point, Point] => [
  BARRIER.from(barrier) ?? positionOf(barrier),
  BARRIER.to(barrier) ?? positionOf(barrier),
];

function barrierLandform(context: Read, barrier: GraphNode, height: number): Landform {
  const usual = terrainOf(context, barrier);
  const terrain = { ...usual, reliefM: usual.reliefM * height };
  const roomM = BARRIER.room(barrier);
  const radiusM = terrain.water ? clamp(0.2 * roomM, 6, 11) : clamp(0.34 * roomM, 8, 20);
  return landform(...frontOf(barrier), radiusM, 0.6 * radiusM, terrain, coverOf(context, barrier.id));
}

/** What lies to one side of a route of each form, and to the other. */
const FLANKS: Partial<Record<RouteForm, [string, string]>> = {
  pass: ['mountain', 'mountain'],
  tunnel: ['mountain', 'mountain'],
  causeway: ['sea', 'sea'],
  bridge: ['sea', 'sea'],
  ledge: ['mountain', 'sea'],
  path: ['lowland', 'lowland'],
};
const FLANK_STRIDE = 4;

function flanksOf({ terrains }: Read, { way, line, ramps, halfWidthM }: Course): Landform[] {
  const flanks = way.form && FLANKS[way.form];
  if (!flanks) return [];
  const firstSide = keyedUnit(0, way.id, 'flank') < 0.5 ? 1 : -1;
  return flanks.flatMap((id, at) => {
    const terrain = terrains.get(id);
    const radiusM = terrain.water ? 12 : 14;
    const sideM = (at === 0 ? firstSide : -firstSide) * (halfWidthM + radiusM - 5);
    const beside = (station: number): Point =>
      moved(line.points[station], perpendicular(line.tangentAt(station * line.spacing)), sideM);
    const inset = Math.min(3, Math.floor((ramps.last - ramps.first) / 2));
    const [first, last] = [ramps.first + inset, ramps.last - inset];
    return Array.from({ length: Math.floor((last - first) / FLANK_STRIDE) + 1 }, (_, step) => {
      const station = first + step * FLANK_STRIDE;
      return landform(beside(station), beside(Math.min(last, station + FLANK_STRIDE)), radiusM, 2.5, terrain);
    });
  });
}

/** The water that a ground's beach runs down to, and the high rock behind one whose shape asks for it. */
function backdropOf({ graph, terrains, shapes }: Read, ground: Ground): Landform[] {
  const region = graph.node(ground.region ?? '');
  const beach = { x: GROUND.beachX(region), y: GROUND.beachY(region) };
  const outside = (ray: number, byM: number): Point => moved(ground, RAYS[ray], ground.radiiM[ray] + byM);
  const coves = RAYS.flatMap((_, ray) =>
    ray % 4 === 0 && ground.dips[ray] > 0.3 ? [landform(outside(ray, 4), beach, 10, 2, terrains.get('sea'))] : [],
  );
  if (!shapes.get(GROUND.shape(region)).hasBackdrop || coves.length > 0) return coves;
  const deepest = ground.radiiM.indexOf(Math.max(...ground.radiiM));
  return [landform(outside(deepest, 4), outside(deepest, 10), 14, 3, terrains.get('mountain'))];
}

/** Every few stations of a way are enough to say how the land lies. */
const MARK_STRIDE = 10;
/** Inland, a cell of water is a lake of this size. */
const CELL_LAKE_M = { radius: 24, ragged: 9 };

const roadsOf = ({ courses, heights }: Read): Post[][] =>
  courses.map(({ way, line }) =>
    line.points.map((point, at) => postAt(point, heights.profiles.get(way.id)?.heightsM[at] ?? 0)),
  );

function lieOf(context: Read): Lie {
  const marks = [
    ...context.grounds.map(({ x, y, heightM, box }) => ({
      x,
      y,
      heightM,
      radiusM: Math.round((box.maxX - box.minX + box.maxY - box.minY) / 4),
    })),
    ...roadsOf(context).flatMap((road) =>
      road.filter((_, at) => at % MARK_STRIDE === MARK_STRIDE / 2).map((post) => ({ radiusM: 0, ...post })),
    ),
  ];
  const setting = { ...context.setting, shoreline: shorelineOf(context.setting, context.plan, context.courses) };
  const bare = new Lie(marks, setting);
  const built = context.plan.keepOuts.map((disc) => ({ ...postAt(disc, bare.floorsAt(disc).heightM), radiusM: 0 }));
  return new Lie([...marks, ...built], setting);
}

/** Turns the wild regions, the barriers and the forms of the routes into shapes. */
export const placeLandforms = defineOperator({
  id: 'place-landforms',
  reads: READS,
  writes: { wilderness: WILDERNESS, lie: LIE },
  parameters: {
    relief: { label: 'Height of the wilderness', unit: '%', usual: 100, least: 0, most: 200 },
    barriers: { label: 'Height of ridges and cliffs between grounds', unit: '%', usual: 100, least: 0, most: 200 },
  },
  *run(context, parameters) {
    const { cells, courses, grounds } = context;
    const regions = context.graph.nodesOfType('region');
    const owners = new Map(regions.flatMap((region) => WILDLAND.cells(region).map((cell) => [cell, region])));
    const [lie, lakes] = [lieOf(context), [] as Landform[]];
    const wildCells = cells.flatMap(({ id, x, y }): WildCell[] => {
      const region = owners.get(id);
      if (!region && !lie.isInland) return [];
      const own = region && terrainOf(context, region);
      const cover = coverOf(context, region?.id ?? '');
      // Inland there is no sea under the cells, so water has to be held up by the land around it.
      const isOffshore = offshoreM(lie.shoreline, { x, y }) > 0;
      const isLake = lie.isInland && !isOffshore && own?.water !== null;
      if (isLake)
        lakes.push(
          landform({ x, y }, { x, y }, CELL_LAKE_M.radius, CELL_LAKE_M.ragged, context.terrains.get('lake'), cover),
        );
      const usual = own && !isLake ? own : context.terrains.get(isOffshore ? 'sea' : 'lowland');
      const terrain = usual.water
        ? usual
        : { ...usual, reliefM: ((usual.reliefM * parameters.relief) / 100) * (context.setting.relief / 100) };
      const lieM = roundTo(lie.at({ x, y }).heightM, 1 / 2);
      // Which region a cell was joined to shapes nothing, so it is left out of the key.
      const key = fingerprint(x, y, terrain, lieM, cover.biome, cover.theme, cover.seed);
      return [{ x, y, box: boxOf([{ x, y }]), terrain, cover, lieM, key }];
    });
    const barriers = regions
      .filter(BARRIER.is)
      .map((each) => barrierLandform(context, each, parameters.barriers / 100));
    const spots = regions.flatMap((region) => {
      const radiusM = WILDLAND.is(region) ? WILDLAND.radius(region) : undefined;
      const stretch = WILDLAND.stretch(region);
      const [from, to] = [-0.5, 0.5].map((share) => moved(positionOf(region), stretch, share));
      return radiusM
        ? [landform(from, to, radiusM, 0.6 * radiusM, terrainOf(context, region), coverOf(context, region.id))]
        : [];
    });
    // Later landforms lie over earlier ones, so what the designer asked for comes last.
    const dryFirst = (one: Landform, other: Landform): number =>
      Number(!!one.terrain.water) - Number(!!other.terrain.water);
    const laid = [
      ...lakes,
      ...spots,
      ...barriers.sort(dryFirst),
      ...grounds.flatMap((ground) => backdropOf(context, ground)),
      ...courses.flatMap((course) => flanksOf(context, course)).sort(dryFirst),
    ];
    const floors = (): PointLists<Post> => new PointLists([...grounds.map(({ posts }) => posts), ...roadsOf(context)]);
    const landforms = lie.isInland
      ? withLevels(laid, floors(), ({ from, to }) => Math.min(lie.at(from).heightM, lie.at(to).heightM) - 1)
      : laid;
    yield {
      name: 'Place landforms',
      detail: `${counted(barriers.length, 'barrier')}, ${counted(spots.length, 'small feature')}`,
      layers: { wilderness: { cells: wildCells, landforms }, lie },
    };
  },
});
