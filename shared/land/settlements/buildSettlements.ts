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
import { projectPresets } from '../../pipeline/projectPresets';
import { tintIn } from '../../placed/objectShapes';
import { masonryIn, type Theme } from '../../project/presets/themes';
import { composed } from '../../scene/claims';
import { InstanceList } from '../../scene/instances';
import { vary } from '../../scene/models/shape';
import { keyedPick } from '../../scene/models/village/masonry';
import { DECK_HALF_M, TOWER_RADIUS_M, WALL } from '../../scene/models/village/stonework';
import { PAINTS, type Masonry } from '../../scene/models/village/styles';
import type { ScenePart } from '../../scene/scene';
import { NAME_JOINT } from '../../scene/things';
import { counted } from '../../text/wording';
import { nodesOf } from '../../vocabulary/kind';
import { BORDER } from '../../vocabulary/landKinds';
import {
  BRIDGE,
  CHEST,
  DOOR,
  GATE,
  LANE,
  LOT,
  PAINTED_PATH,
  PAINTED_WALL,
  PERSON,
  PIECE,
  PIECE_KINDS,
  TOWER,
  TREE,
  WELL,
} from '../../vocabulary/pieceKinds';
import { facing } from '../features/groundPlot';
import { swatchesOf } from '../mesh/paint';
import { FIXTURES, keyed, placeFixture, type Fixture } from '../shapes/features';
import { CHUNK_M } from '../squares';
import { Land } from './land';
import { lanesOver, type WornStrip } from './lanes';
import { buildField, buildHouse, isHouse, stepToward } from './lots';
import { capsulesAlong, isPieceOf, PATH_RADIUS_M } from './pieces';
import { capsuleOfPiece } from './space';
import { contentsOf, type Built } from './triangles';
import { buildBridge, buildTower, buildWall } from './works';

const FOOTPATH_RADIUS_M = 0.7;
/** How far from a piece's footprint its builder may look at the land. */
const LOOK_M = 10;
const LINE_RADII_M: Partial<Record<string, number>> = { wall: WALL.halfM, bridge: DECK_HALF_M, path: PATH_RADIUS_M };

/** The ground that a piece covers. */
export function groundCoveredBy(piece: GraphNode): Capsule[] {
  const [line, radiusM] = [PIECE.line(piece), LINE_RADII_M[piece.type]];
  if (radiusM !== undefined) return line.length > 1 ? capsulesAlong(new Polyline(line, 1.5).points, radiusM) : [];
  return [TOWER.is(piece) ? { ...capsuleOfPiece(piece), radiusM: TOWER_RADIUS_M } : capsuleOfPiece(piece)];
}

type ThemeOf = (piece: GraphNode) => Theme;

/** Lanes, painted paths, and a footpath from each to every door and field that it leads to. */
function tracksOf(graph: Graph, themeOf: ThemeOf): WornStrip[] {
  const footpaths = (lot: GraphNode): Capsule[] =>
    graph
      .edgesAt(lot.id, 'border')
      .filter((edge) => BORDER.meets(edge) === 'end')
      .map((edge) => ({ from: positionOf(edge), to: stepToward(lot, positionOf(edge)), radiusM: FOOTPATH_RADIUS_M }));
  const worn = (pieces: GraphNode[], capsulesOf: (piece: GraphNode) => Capsule[]): WornStrip[] =>
    pieces.flatMap((piece) =>
      capsulesOf(piece).map((capsule) => ({ ...capsule, swatches: swatchesOf(themeOf(piece)) })),
    );
  const lanes = nodesOf(graph, LANE).filter((lane) => !PIECE.isRoute(lane));
  return [
    ...worn([...lanes, ...nodesOf(graph, PAINTED_PATH)], groundCoveredBy),
    ...worn(nodesOf(graph, LOT), footpaths),
  ];
}

const STANDING = [WELL, PERSON, CHEST, TREE];

function lookOf(piece: GraphNode, theme: Theme, seed: number): Pick<Fixture, 'model' | 'scale' | 'tint' | 'part'> {
  if (WELL.is(piece)) return { model: 'well', scale: 1.2, tint: tintIn(theme, 'well') };
  // People and chests are the game's, so each has a node of its own in an export.
  const { id } = piece;
  if (PERSON.is(piece))
    return { model: 'villager', scale: 1, tint: keyedPick(PAINTS, seed), part: { id, role: 'person' } };
  if (CHEST.is(piece)) return { model: 'coffer', scale: 1, tint: tintIn(theme, 'coffer'), part: { id, role: 'chest' } };
  const { model, tints } = keyedPick(theme.species.trees, seed);
  return { model, scale: vary(0.7, 0.95, seed, 1), tint: linearOf(keyedPick(tints, seed, 2)) };
}

function fixtureOf(piece: GraphNode, theme: Theme, land: Land, seed: number): Fixture {
  const { to: place, radiusM } = capsuleOfPiece(piece);
  return keyed({
    ...place,
    heightM: land.heightAt(place),
    box: boxOf([place], radiusM),
    ...lookOf(piece, theme, seed),
    name: piece.id + NAME_JOINT + piece.type,
    turn: facing(PIECE.way(piece)),
    footM: radiusM,
    isBuilding: false,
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
  reads: { graph: GRAPH, seedOf: SEEDS, themes: projectPresets('themes'), scene: SCENE, fixtures: FIXTURES },
  writes: { scene: SCENE, fixtures: FIXTURES },
  *run({ graph, memo, seedOf, themes, scene, fixtures }) {
    if (PIECE_KINDS.every(({ about }) => graph.countNodes(about.type) === 0)) return;
    const themeOf: ThemeOf = (piece) => themes.get(PIECE.theme(piece));
    const masonryOf = (piece: GraphNode): Masonry => masonryIn(themeOf(piece));
    const strips = tracksOf(graph, themeOf);
    const seedFor = ({ id }: GraphNode): number => hashText(id, seedOf(id)) >>> 8;
    const endsOf = (capsules: readonly Capsule[]): Point[] => capsules.flatMap(({ from, to }) => [from, to]);
    const landUnder = (piece: GraphNode): Land =>
      new Land(memo, scene.parts, boxOf(endsOf(groundCoveredBy(piece)), capsuleOfPiece(piece).radiusM + LOOK_M));

    const built: ScenePart[] = [];
    const build = (piece: GraphNode, given: unknown, make: (land: Land, seed: number) => Built): void => {
      const [land, seed] = [landUnder(piece), seedFor(piece)];
      const key = fingerprint(piece, themeOf(piece), given, land.keys, seed);
      const id = `${LOT.use(piece) ?? piece.type}_${hashText(localIdOf(piece.id)).toString(36)}`;
      built.push(memo.recall('piece', key, () => ({ id, key, ...contentsOf(id, piece.id, make(land, seed)) })));
    };
    const lots = nodesOf(graph, LOT).filter((lot) => isHouse(lot) || LOT.use(lot) === 'field');
    for (const [at, lot] of lots.entries()) {
      const box = boxOf([positionOf(lot)], capsuleOfPiece(lot).radiusM + 1);
      const paths = strips.filter((strip) => boxesMeet(box, boxOfCapsule(strip)));
      const doors = nodesOf(graph, DOOR).filter(isPieceOf(lot)).map(positionOf);
      build(lot, [doors, paths], (land, seed) =>
        isHouse(lot)
          ? buildHouse(lot, doors, paths, themeOf(lot).species, land, seed)
          : buildField(lot, paths, land, seed),
      );
      yield at / lots.length;
    }
    const [walls, bridges] = [nodesOf(graph, PAINTED_WALL), nodesOf(graph, BRIDGE)].map((all) =>
      all.filter((each) => PIECE.line(each).length > 1),
    );
    for (const wall of walls) {
      const gates = nodesOf(graph, GATE).filter(isPieceOf(wall));
      build(wall, gates, (land, seed) => buildWall(wall, gates, masonryOf(wall), land, seed));
    }
    for (const tower of nodesOf(graph, TOWER))
      build(tower, [], (land, seed) => buildTower(tower, masonryOf(tower), land, seed));
    for (const bridge of bridges) build(bridge, [], (land) => buildBridge(bridge, masonryOf(bridge), land));

    const standing = STANDING.flatMap((kind) =>
      nodesOf(graph, kind).map((piece) => fixtureOf(piece, themeOf(piece), landUnder(piece), seedFor(piece))),
    );
    const footprints = [
      ...lots,
      ...walls,
      ...bridges,
      ...nodesOf(graph, TOWER),
      ...STANDING.flatMap((kind) => nodesOf(graph, kind)),
    ].flatMap(groundCoveredBy);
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
