import { fingerprint } from '../../cache/fingerprint';
import { boxOfCapsule, type Capsule } from '../../geometry/capsule';
import { hashText } from '../../geometry/hash';
import { boxesMeet, boxOf, type Point } from '../../geometry/plane';
import { Polyline } from '../../geometry/polyline';
import { linearOf } from '../../geometry/rgb';
import { localIdOf } from '../../graph/elementId';
import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { positionOf } from '../../graph/read';
import { SCENE } from '../../layers/scene';
import { GRAPH, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { composed } from '../../scene/claims';
import { InstanceList } from '../../scene/instances';
import { vary } from '../../scene/models/shape';
import { oneOf } from '../../scene/models/village/masonry';
import { DECK_HALF_M, TOWER_RADIUS_M, WALL } from '../../scene/models/village/stonework';
import { PAINTS } from '../../scene/models/village/styles';
import type { ScenePart } from '../../scene/scene';
import { counted } from '../../text/wording';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { BORDER } from '../../vocabulary/landKinds';
import { LOT, PIECE } from '../../vocabulary/pieceKinds';
import { LOOKS } from '../../vocabulary/themes';
import { facing } from '../features/groundPlot';
import { placeFixture } from '../mesh/fixtures';
import { FIXTURES, keyed, type Fixture } from '../shapes/features';
import { CHUNK_M } from '../squares';
import { Land } from './land';
import { lanesOver, type WornStrip } from './lanes';
import { buildField, buildHouse, isHouse, stepToward } from './lots';
import { capsulesAlong, isPieceOf, PATH_RADIUS_M, PIECE_ROLES, piecesOf, themeOf, type PieceRole } from './pieces';
import { footprintOf } from './space';
import { contentsOf, type Built } from './triangles';
import { buildBridge, buildTower, buildWall } from './works';

const FOOTPATH_RADIUS_M = 0.7;
/** How far from a piece's footprint its builder may look at the land. */
const LOOK_M = 10;
const LINE_RADII_M: Partial<Record<string, number>> = { wall: WALL.halfM, bridge: DECK_HALF_M, path: PATH_RADIUS_M };

/** The ground that a piece covers. */
export function coverOf(piece: GraphNode): Capsule[] {
  const role = ELEMENT.role(piece) ?? '';
  const [line, radiusM] = [PIECE.line(piece), LINE_RADII_M[role]];
  if (radiusM !== undefined) return line.length > 1 ? capsulesAlong(new Polyline(line, 1.5).points, radiusM) : [];
  return [role === 'tower' ? { ...footprintOf(piece), radiusM: TOWER_RADIUS_M } : footprintOf(piece)];
}

/** Lanes, painted paths, and a footpath from each to every door and field that it leads to. */
function tracksOf(graph: Graph, having: (role: PieceRole) => GraphNode[]): WornStrip[] {
  const footpaths = (lot: GraphNode): Capsule[] =>
    graph
      .edgesAt(lot.id, 'border')
      .filter((edge) => BORDER.meets(edge) === 'end')
      .map((edge) => ({ from: positionOf(edge), to: stepToward(lot, positionOf(edge)), radiusM: FOOTPATH_RADIUS_M }));
  const worn = (pieces: GraphNode[], capsulesOf: (piece: GraphNode) => Capsule[]): WornStrip[] =>
    pieces.flatMap((piece) => capsulesOf(piece).map((capsule) => ({ ...capsule, theme: themeOf(piece) })));
  const lanes = having('lane').filter((lane) => !PIECE.isRoute(lane));
  return [...worn([...lanes, ...having('path')], coverOf), ...worn(having('lot'), footpaths)];
}

const STANDING = ['well', 'person', 'chest', 'tree'] as const;
type Standing = (typeof STANDING)[number];

function lookOf(piece: GraphNode, role: Standing, seed: number): Pick<Fixture, 'model' | 'scale' | 'tint' | 'part'> {
  if (role === 'well') return { model: 'well', scale: 1.2 };
  // People and chests are the game's, so each has a node of its own in an export.
  const part = { id: piece.id };
  if (role === 'person') return { model: 'villager', scale: 1, tint: oneOf(PAINTS, seed), part: { ...part, role } };
  if (role === 'chest') return { model: 'coffer', scale: 1, part: { ...part, role } };
  const [model, ...tints] = oneOf(LOOKS[themeOf(piece)].species.trees, seed);
  return { model, scale: vary(0.7, 0.95, seed, 1), tint: linearOf(oneOf(tints, seed, 2)) };
}

function fixtureOf(piece: GraphNode, role: Standing, land: Land, seed: number): Fixture {
  const { to: place, radiusM } = footprintOf(piece);
  return keyed({
    ...place,
    heightM: land.heightAt(place),
    box: boxOf([place], radiusM),
    ...lookOf(piece, role, seed),
    turn: facing(PIECE.way(piece)),
    footM: radiusM,
    isBuilding: false,
    theme: themeOf(piece),
  });
}

/** One for each square of the map, so that a change in one village is not a change in all. */
function partsOf(fixtures: readonly Fixture[]): ScenePart[] {
  const squareOf = ({ x, y }: Point): string => `${Math.floor(x / CHUNK_M)}_${Math.floor(y / CHUNK_M)}`;
  return [...grouped(fixtures.map((each) => [squareOf(each), each] as const))].map(([square, own]) => {
    const instances = new InstanceList();
    for (const fixture of own) placeFixture(instances, fixture);
    const id = `villagers_${square.replaceAll('-', 'n')}`;
    return { id, key: fingerprint(own), meshes: [], instances: instances.finish() };
  });
}

/** Models what the rules have made of villages, walls and paths, and fits it to the land's triangles. */
export const buildSettlements = defineOperator({
  id: 'build-settlements',
  reads: { graph: GRAPH, seedOf: SEEDS, scene: SCENE, fixtures: FIXTURES },
  writes: { scene: SCENE, fixtures: FIXTURES },
  *run({ graph, memo, seedOf, scene, fixtures }) {
    const pieces = piecesOf(graph, ...PIECE_ROLES);
    if (pieces.length === 0) return;
    const having = (role: PieceRole): GraphNode[] => pieces.filter((piece) => ELEMENT.role(piece) === role);
    const strips = tracksOf(graph, having);
    const seedFor = ({ id }: GraphNode): number => hashText(id, seedOf(id)) >>> 8;
    const endsOf = (capsules: readonly Capsule[]): Point[] => capsules.flatMap(({ from, to }) => [from, to]);
    const landUnder = (piece: GraphNode): Land =>
      new Land(memo, scene.parts, boxOf(endsOf(coverOf(piece)), footprintOf(piece).radiusM + LOOK_M));

    const built: ScenePart[] = [];
    const build = (piece: GraphNode, given: unknown, make: (land: Land, seed: number) => Built): void => {
      const [land, seed] = [landUnder(piece), seedFor(piece)];
      const key = fingerprint(piece, given, land.keys, seed);
      const id = `${LOT.use(piece) ?? ELEMENT.role(piece)}_${hashText(localIdOf(piece.id)).toString(36)}`;
      built.push(memo.recall('piece', key, () => ({ id, key, ...contentsOf(id, make(land, seed)) })));
    };
    const lots = having('lot').filter((lot) => isHouse(lot) || LOT.use(lot) === 'field');
    for (const [at, lot] of lots.entries()) {
      const box = boxOf([positionOf(lot)], footprintOf(lot).radiusM + 1);
      const paths = strips.filter((strip) => boxesMeet(box, boxOfCapsule(strip)));
      const doors = having('door').filter(isPieceOf(lot)).map(positionOf);
      build(lot, [doors, paths], (land, seed) =>
        isHouse(lot) ? buildHouse(lot, doors, paths, land, seed) : buildField(lot, paths, land, seed),
      );
      yield at / lots.length;
    }
    const [walls, bridges] = [having('wall'), having('bridge')].map((all) =>
      all.filter((each) => PIECE.line(each).length > 1),
    );
    for (const wall of walls) {
      const gates = having('gate').filter(isPieceOf(wall));
      build(wall, gates, (land, seed) => buildWall(wall, gates, land, seed));
    }
    for (const tower of having('tower')) build(tower, [], (land, seed) => buildTower(tower, land, seed));
    for (const bridge of bridges) build(bridge, [], (land) => buildBridge(bridge, land));

    const standing = STANDING.flatMap((role) =>
      having(role).map((piece) => fixtureOf(piece, role, landUnder(piece), seedFor(piece))),
    );
    const footprints = [...lots, ...walls, ...bridges, ...having('tower'), ...STANDING.flatMap(having)].flatMap(
      coverOf,
    );
    const added = [...lanesOver(scene.parts, strips, memo), ...built, ...partsOf(standing)];
    yield {
      name: 'Build settlements',
      detail: counted(built.length + standing.length, 'piece'),
      layers: {
        scene: composed(scene, added, { footprints: [...strips, ...footprints] }, memo),
        fixtures: [...fixtures, ...standing],
      },
    };
  },
});
