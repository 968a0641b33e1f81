import { isOpen, type Place } from '../../flow/ways';
import { middleOf } from '../../geometry/plane';
import type { GraphEdge } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { standsOf, type Emplacement } from '../../obstacles/sideView';
import type { Post } from '../../scene/post';
import { PASSAGE, ROOM } from '../../vocabulary/builtKinds';
import { USUAL_ROOM_STYLE } from '../../vocabulary/builtWords';
import type { BuiltPlace, BuiltWay } from '../plan/builtSketch';
import { ownersOf } from '../plan/cellOwners';
import { postAtCell, type Compartment, type FloorPlan, type Opening, type Passage } from '../plan/floorPlan';
import { alongside, blockOf, fromBehind, middleOfSpan, opposite, type Block, type Side, type Span } from '../plan/grid';
import { emplacementIn } from '../plan/obstacleHalls';
import { nearestSpanTo, outerWallsOf, walkToDoor } from '../plan/roomWalls';
import { passageIdOf, roomIdOf } from '../rooms/divideRooms';
import { walkThrough, type Pieces } from './pieces';
import { doorOfWay } from './thresholds';

/** Makes compartments, openings and a walk of the pieces that were found for a way. */

export interface BuiltPassage {
  compartments: Compartment[];
  openings: Opening[];
  passage: Passage;
}

export interface Laying {
  graph: Graph;
  plan: FloorPlan;
  way: BuiltWay;
  passage: GraphEdge | undefined;
  /** From the way's first end to its second. */
  pieces: Pieces;
  forecourt?: Block;
  runM: number;
  seed: number;
  /** It is its own twin, and has its threshold on the mirror. */
  isHalved: boolean;
  /** Its threshold is at its second end, as its twin's is at its first. */
  isReversed: boolean;
}

/** A hewn corridor's roof is no higher than this over its doors. */
const OVER_HEWN_DOOR_M = 0.6;

/** The index of the piece whose entry is the threshold. One past the last stands for the exit. */
function thresholdIndexOf({ way, pieces: { pieces }, isHalved, isReversed }: Laying): number {
  const special = pieces.findIndex(({ kind }) => kind === 'drop' || kind === 'shaft');
  if (special >= 0) return special;
  // A one-way door before an obstacle would shut the player in between the two.
  if (way.obstacle) return way.oneWay ? pieces.length : pieces.findIndex(({ kind }) => kind === 'obstacle') + 1;
  if (isHalved) return pieces.length / 2;
  return isReversed && !way.oneWay ? pieces.length : 0;
}

function compartmentsOf(laying: Laying, threshold: number, holds: Emplacement | undefined): Compartment[] {
  const { graph, plan, way, passage, pieces, runM, seed } = laying;
  const indoor = [way.from, way.to].toSorted((one, other) => rankOf(one) - rankOf(other))[0];
  const [space, cover] = [PASSAGE.space(passage), PASSAGE.cover(passage)];
  const styleOf = ({ id }: BuiltPlace): string => ROOM.style(graph.node(roomIdOf(id))) ?? USUAL_ROOM_STYLE;
  // A street, and so the houses along it, are like its square, whatever building it leads to.
  const square = [way.from, way.to].find((end) => end.space === 'streets') ?? indoor;
  const element = passageIdOf(way);
  return pieces.pieces.flatMap(({ kind, blocks, side, entry: { storey } }, at) => {
    const isAired =
      kind === 'obstacle'
        ? cover === 'sky' && storey === 0 && way.obstacle?.kind !== 'ledge' && plan.grid.parapetM <= plan.grid.storeyM
        : kind === 'corridor' && (cover === 'parapet' ? storey >= 0 : storey === 0);
    const isRock = space === 'caves' && ['corridor', 'ramp', 'drop', 'obstacle'].includes(kind);
    const own: Compartment = {
      id: `${element}.${at}`,
      element,
      kind,
      space: isRock && (cover === 'roof' || !isAired) ? 'caves' : space === 'streets' && isAired ? 'streets' : 'rooms',
      style: styleOf(space === 'streets' && isAired ? square : indoor),
      plate: indoor.plate,
      territory: (at < threshold ? way.from : way.to).territory,
      blocks,
      cover: isAired ? cover : 'roof',
      side,
      runM,
      seed,
    };
    if (kind === 'corridor' && own.space !== 'caves' && own.cover === 'roof' && PASSAGE.hewn(passage))
      return { ...own, space: 'caves', isCased: true, ceilingM: plan.grid.doorHeightM + OVER_HEWN_DOOR_M };
    if (kind === 'obstacle' && holds)
      return isAired
        ? { ...own, holds: { ...holds, overheadM: plan.grid.storeyM }, blocks: [{ ...blocks[0], high: storey }] }
        : { ...own, holds };
    if (kind !== 'shaft') return own;
    // Nobody may fall down a shaft, so each storey of it has a floor.
    const [{ low, high }] = blocks;
    return Array.from({ length: high - low + 1 }, (_, up) => ({
      ...own,
      id: `${own.id}.${up}`,
      territory: (low + up === pieces.pieces[at].entry.storey ? way.from : way.to).territory,
      blocks: [blockOf(blocks[0], low + up)],
    }));
  });
}

/** A way is built with the wing of the end that is most of a building. */
const rankOf = ({ space }: BuiltPlace): number => ['rooms', 'streets', 'caves', 'land'].indexOf(space);

function walkOf({ plan, way, passage, pieces }: Laying, doors: readonly Span[], stands: readonly Post[]): Post[][] {
  const { grid } = plan;
  const inRoom = ({ id }: Place, door: Span): Post[] => {
    const room = plan.rooms.find(({ bubble }) => bubble === id);
    return room ? walkToDoor(grid, ownersOf(plan), room, door) : [];
  };
  const legs = [inRoom(way.from, doors[0])];
  for (const [at, { kind, blocks }] of pieces.pieces.entries()) {
    const leg = legs[legs.length - 1];
    const middleOn = ({ storey }: Span): Post => postAtCell(grid, middleOf(blocks[0]), storey);
    if (kind === 'shaft') leg.push(middleOn(doors[at]));
    if (kind === 'shaft') legs.push([middleOn(doors[at + 1])]);
    else if (kind === 'obstacle') {
      leg.push(stands[0]);
      legs.push([stands[1]]);
    } else if (kind === 'drop')
      legs.push([postAtCell(grid, middleOfSpan(doors[at + 1], -1.5 / grid.gridM), doors[at + 1].storey)]);
    else leg.push(...walkThrough(grid, pieces, at, PASSAGE.space(passage) === 'caves'));
  }
  legs[legs.length - 1].push(...inRoom(way.to, fromBehind(doors[doors.length - 1])).reverse());
  return legs;
}

export function builtPassageOf(laying: Laying): BuiltPassage {
  const { graph, plan, way, passage, forecourt } = laying;
  const { grid } = plan;
  const owners = ownersOf(plan);
  const within = (span: Span, { id }: Place, side: Side): Span => {
    const room = plan.rooms.find(({ bubble }) => bubble === id);
    const walls = room ? outerWallsOf(owners, room).filter((wall) => wall.side === side) : [];
    return alongside(span, nearestSpanTo(walls, middleOfSpan(span)) ?? span);
  };
  const [first, ...rest] = laying.pieces.pieces;
  const { exit, corners } = laying.pieces;
  const pieces = {
    pieces: [{ ...first, entry: within(first.entry, way.from, first.entry.side) }, ...rest],
    exit: within(exit, way.to, opposite(exit.side)),
    corners,
  };
  const doors = [...pieces.pieces.map(({ entry }) => entry), pieces.exit];
  const threshold = thresholdIndexOf(laying);
  const hasThreshold = !way.link && !isOpen(way);
  const isDrop = pieces.pieces.at(threshold)?.kind === 'drop';
  const doorway = PASSAGE.doorway(passage);
  const openings = doors.map((span, at) => {
    const end = at === 0 ? way.from : at === doors.length - 1 ? way.to : undefined;
    const isThreshold = hasThreshold && at === threshold;
    const form = end ? (end.space === 'land' && doorway === 'none' ? 'arch' : doorway) : 'none';
    // An obstacle lies behind its false wall, wherever its threshold is.
    if (way.obstacle && form === 'secret') return doorOfWay(grid, graph, way, span, form, at === 0);
    // A drop is one-way by itself, so it needs a frame only for a lock.
    return doorOfWay(grid, graph, isDrop ? { ...way, oneWay: false } : way, span, form, isThreshold);
  });
  const hall = pieces.pieces.find(({ kind }) => kind === 'obstacle');
  const place = hall && way.obstacle && emplacementIn(grid, way.obstacle, hall.blocks[0], hall.entry);
  const legs = walkOf({ ...laying, pieces }, doors, place ? standsOf(place) : []);
  const compartments = compartmentsOf(laying, threshold, place);
  if (forecourt)
    compartments.push({
      ...compartments[0],
      id: `${compartments[0].element}.forecourt`,
      kind: 'gap',
      cover: 'sky',
      territory: undefined,
      blocks: [forecourt],
    });
  const portal =
    way.from.space === 'land' ? { ...openings[0], ...fromBehind(openings[0]) } : forecourt && openings.at(-1);
  return {
    compartments,
    openings,
    passage: {
      way,
      legs,
      threshold: hasThreshold && (way.oneWay || !place) ? openings[threshold] : undefined,
      obstacle: compartments.find(({ holds }) => holds)?.holds,
      landing: isDrop ? legs[1][0] : undefined,
      portal,
    },
  };
}
