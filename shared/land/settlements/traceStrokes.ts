import { gapTo } from '../../geometry/capsule';
import { digest } from '../../geometry/hash';
import { boxesMeet, boxOf, cross, distance, type Point } from '../../geometry/plane';
import { lengthOf, Polyline } from '../../geometry/polyline';
import { elementId } from '../../graph/elementId';
import type { Attributes, GraphEdge, GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { leastBy } from '../../graph/lists';
import { positionOf } from '../../graph/read';
import { SCENE } from '../../layers/scene';
import { GRAPH, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { MOST_BUILT_M } from '../../project/records/strokeSchema';
import { counted } from '../../text/wording';
import { nodesOf } from '../../vocabulary/kind';
import { LANE, LOT, PIECE } from '../../vocabulary/pieceKinds';
import { corridorRegionOf } from '../../vocabulary/regionIds';
import { spansWhere } from '../layout/course';
import { CORRIDORS, FIXTURES, GROUNDS, type Corridor } from '../shapes/features';
import { CHUNK_M, squareKey } from '../squares';
import { TILES } from '../tiles/tileMap';
import { Land } from './land';
import { isHouse, outsideHouseM } from './lots';
import { lineValue, PATH_RADIUS_M } from './pieces';
import { capsuleOfPiece } from './space';
import { strokeLines, turnDegOf, type Bend, type StrokeLine } from './strokeLines';

/** A line's end this near to a wall or a house has reached it. */
const REACH_M = 2.5;
const WET_M = 0.25;
/** A bridge lands this many points of its path beyond the water, and goes on to the top of a steep bank. */
const LANDING = { least: 4, most: 16, riseM: 0.15 };

interface Traced {
  id: string;
  line: Polyline;
  radiusM: number;
}

const meeting = (from: string, to: string, turn: number, { x, y }: Point, attributes: Attributes): GraphEdge => ({
  id: elementId('border', digest(from, to, String(turn))),
  type: 'border',
  from,
  to,
  attributes: { kind: 'meeting', x, y, ...attributes },
});

/** The roads that are there without being painted: those of routes, and a village's own lanes. */
const roadsOf = (graph: Graph, corridors: readonly Corridor[]): Traced[] => [
  ...corridors
    .filter(({ roadHalfWidthM }) => roadHalfWidthM > 0)
    .map(({ way, stations, roadHalfWidthM }) => ({
      id: corridorRegionOf(way),
      line: new Polyline(stations, 1),
      radiusM: roadHalfWidthM,
    }))
    .filter(({ id }) => graph.node(id)),
  ...nodesOf(graph, LANE)
    .filter((lane) => !PIECE.isRoute(lane))
    .map((lane) => {
      const { from, to, radiusM } = capsuleOfPiece(lane);
      return { id: lane.id, line: new Polyline([from, to], 1), radiusM };
    }),
];

/** Each has the `width` of wall that the road needs, which is more at a slant, and how far the road goes on `beyond`. */
function crossingsOf(wall: Traced, road: Traced): GraphEdge[] {
  if (!boxesMeet(boxOf(wall.line.points), boxOf(road.line.points))) return [];
  return wall.line.crossings(road.line).map(([onWall, onRoad], turn) => {
    const squareness = Math.abs(cross(wall.line.tangentAt(onWall), road.line.tangentAt(onRoad)));
    const width = (2 * road.radiusM) / Math.max(0.3, squareness);
    const beyond = Math.min(onRoad, road.line.length - onRoad);
    return meeting(road.id, wall.id, turn, wall.line.at(onWall), { meets: 'across', width, beyond });
  });
}

/** Where a wall ends on another, or on its own start. */
function junctionsOf({ line }: Traced, walls: readonly Traced[]): Bend[] {
  return [0, line.length].flatMap((alongM) => {
    const end = line.at(alongM);
    return walls.flatMap(({ line: other }) => {
      const farM = line.length - alongM;
      const near = other === line ? { along: farM, distance: distance(end, line.at(farM)) } : other.nearest(end);
      if (near.distance > REACH_M || (other === line && line.length < 4 * REACH_M)) return [];
      const turnDeg = turnDegOf(line.tangentAt(alongM), other.tangentAt(near.along));
      return [{ ...end, turnDeg: Math.min(turnDeg, 180 - turnDeg) }];
    });
  });
}

/** Each stretch of a path that lies over water, with its landings. */
function fordsOf({ points }: Polyline, land: Land): { line: Point[]; banks: number }[] {
  const isWet = points.map((point) => land.depthAt(point) > WET_M);
  const isSpanned = [...isWet];
  for (const { first, last } of spansWhere(points.length, (at) => isWet[at])) {
    for (const [shore, step] of [
      [first, -1],
      [last, 1],
    ]) {
      for (let out = 1, at = shore + step; out <= LANDING.most && points[at]; out++, at += step) {
        if (out > LANDING.least && land.heightAt(points[at]) - land.heightAt(points[at - step]) < LANDING.riseM) break;
        isSpanned[at] = true;
      }
    }
  }
  return spansWhere(points.length, (at) => isSpanned[at]).map(({ first, last }) => ({
    line: points.slice(first, last + 1),
    banks: Number(!isWet[first]) + Number(!isWet[last]),
  }));
}

/** Where a path goes into a house or comes out of it, or else ends beside it. */
function arrivalsAt(house: GraphNode, { id, line: { points } }: Traced): GraphEdge[] {
  if (!boxesMeet(boxOf(points), boxOf([positionOf(house)], LOT.radius(house) + REACH_M))) return [];
  const inside = spansWhere(points.length, (at) => outsideHouseM(house, points[at]) < 0);
  const places =
    inside.length > 0
      ? inside.flatMap(({ first, last }) => [first - 1, last + 1].flatMap((at) => points[at] ?? []))
      : [points[0], points[points.length - 1]].filter((end) => outsideHouseM(house, end) < REACH_M);
  return places.map((place, turn) => meeting(id, house.id, turn, place, { meets: 'end' }));
}

/** Puts painted walls and paths into the graph, with their corners and fords and where they meet what. Rules do the rest. */
export const traceStrokes = defineOperator({
  id: 'trace-strokes',
  reads: {
    graph: GRAPH,
    project: projectFields('strokes', 'theme'),
    grounds: GROUNDS,
    corridors: CORRIDORS,
    fixtures: FIXTURES,
    tiles: TILES,
    scene: SCENE,
  },
  *run({ graph, project, memo, report, grounds, corridors, fixtures, tiles, scene }) {
    const buildings = fixtures
      .filter(({ isBuilding }) => isBuilding)
      .map((at) => ({ from: at, to: at, radiusM: at.footM }));
    const squares = new Set(tiles.chunks.map(({ column, row }) => squareKey(column, row)));
    const hasRoom = (point: Point): boolean =>
      squares.has(squareKey(Math.floor(point.x / CHUNK_M), Math.floor(point.y / CHUNK_M))) &&
      gapTo(buildings, point) > 0;
    const nodes: GraphNode[] = [];
    const add = (key: string, type: string, label: string, { x, y }: Point, more: Attributes): string => {
      const id = elementId('region', `${type}.${digest(key)}`);
      const { theme = project.theme, plate = '' } =
        graph.node(leastBy(grounds, (ground) => distance(ground, { x, y }))?.cover.region ?? '')?.attributes ?? {};
      nodes.push({ id, type, attributes: { label, x, y, theme, plate, ...more } });
      return id;
    };
    const builtOf = (role: 'wall' | 'path'): StrokeLine[] => {
      let lengthM = 0;
      const lines = strokeLines(project, role, hasRoom).filter(
        ({ points }) => (lengthM += lengthOf(points)) <= MOST_BUILT_M[role],
      );
      if (lengthM > MOST_BUILT_M[role]) {
        const cause = `The painted ${role}s come to ${Math.ceil(lengthM / 100) / 10} km, and at most ${MOST_BUILT_M[role] / 1000} km are built.`;
        report({
          kind: 'unbuilt',
          severity: 'warning',
          message: `${cause} The last are left out until you erase some.`,
          elements: [],
        });
      }
      return lines;
    };
    const trace = (role: 'wall' | 'path', label: string): (Traced & StrokeLine)[] =>
      builtOf(role).map((stroke) => {
        const line = new Polyline(stroke.points, 0.5);
        const id = add(stroke.key, role, label, line.at(line.length / 2), {
          line: lineValue(stroke.points),
          length: line.length,
        });
        return { ...stroke, id, line, radiusM: PATH_RADIUS_M };
      });
    const [walls, paths] = [trace('wall', 'Wall'), trace('path', 'Path')];
    if (nodes.length === 0) return;

    for (const wall of walls) {
      [...wall.corners, ...junctionsOf(wall, walls)].forEach((bend, at) =>
        add(`${wall.id} ${at}`, 'corner', 'Corner', bend, { parent: wall.id, turn: bend.turnDeg }),
      );
    }
    for (const path of paths) {
      fordsOf(path.line, new Land(memo, scene.parts, boxOf(path.points))).forEach(({ line, banks }, at) => {
        const ford = { parent: path.id, line: lineValue(line), length: lengthOf(line), banks };
        add(`${path.id} ${at}`, 'ford', 'Ford', line[line.length >> 1], ford);
      });
    }
    const roads = [...paths, ...roadsOf(graph, corridors)];
    const houses = nodesOf(graph, LOT).filter(isHouse);
    const meetings = [
      ...walls.flatMap((wall) => roads.flatMap((road) => crossingsOf(wall, road))),
      ...houses.flatMap((house) => paths.flatMap((path) => arrivalsAt(house, path))),
    ];
    yield {
      name: 'Trace walls and paths',
      detail: `${counted(walls.length, 'wall')}, ${counted(paths.length, 'path')}`,
      edit(draft) {
        for (const node of nodes) draft.addNode(node);
        for (const edge of meetings) draft.addEdge(edge);
      },
    };
  },
});
