import { clamp, lerp, square } from '../../geometry/maths';
import { between, direction, distance, moved, perpendicular, type Point } from '../../geometry/plane';
import { Polyline } from '../../geometry/polyline';
import type { GraphNode } from '../../graph/elements';
import { positionOf } from '../../graph/read';
import type { BoxSize } from '../../scene/models/made';
import { join } from '../../scene/models/shape';
import {
  bridgeShape,
  DECK_HALF_M,
  GATE_PIER_M,
  gateShape,
  stood,
  TOWER_RADIUS_M,
  towerShape,
  WALL,
  wallShape,
  type WallSection,
} from '../../scene/models/village/stonework';
import type { Masonry } from '../../scene/models/village/styles';
import { GATE, PIECE, TOWER } from '../../vocabulary/pieceKinds';
import type { Land } from './land';
import { PIECE_FOOTING_M, type Built } from './triangles';

const WALL_SECTION_M = 1.4;
const DECK_SECTION_M = 0.6;
const ARCH_M = 9;
/** A hump of this share of its length keeps a bridge under 17°. */
const HUMP = { share: 0.075, mostM: 1.6 };

type Opening = [fromM: number, toM: number];

/** Where gates stand along a wall. Those that would touch are one. */
function openingsOf(line: Polyline, gates: readonly GraphNode[]): Opening[] {
  const each = gates.map((gate): Opening => {
    const [{ along }, halfM] = [line.nearest(positionOf(gate)), GATE.width(gate) / 2];
    return [along - halfM, along + halfM];
  });
  const openings: Opening[] = [];
  for (const [fromM, toM] of each.sort(([one], [other]) => one - other)) {
    const last = openings.at(-1);
    if (last && fromM < last[1] + 2 * GATE_PIER_M) last[1] = Math.max(last[1], toM);
    else openings.push([fromM, toM]);
  }
  return openings;
}

/** A line is carried straight on beyond its ends, for a gate that stands at one. */
const placeOn = (line: Polyline, alongM: number): Point =>
  moved(line.at(alongM), line.tangentAt(clamp(alongM, 0, line.length)), alongM - clamp(alongM, 0, line.length));

export function buildWall(
  wall: GraphNode,
  gates: readonly GraphNode[],
  masonry: Masonry,
  land: Land,
  seed: number,
): Built {
  const line = new Polyline(PIECE.line(wall), 0.25);
  const openings = openingsOf(line, gates);
  const sectionAt = (place: Point): WallSection => {
    const groundM = land.heightAt(place);
    const fromY = land.heightsAround(place, WALL_SECTION_M / 2)[0] - PIECE_FOOTING_M;
    return { ...place, fromY, toY: groundM + land.depthAt(place) + WALL.heightM };
  };
  const ends = [
    0,
    ...openings.flatMap(([fromM, toM]) => [fromM - GATE_PIER_M / 2, toM + GATE_PIER_M / 2]),
    line.length,
  ];
  const stretches = Array.from({ length: ends.length / 2 }, (_, at) => [ends[2 * at], ends[2 * at + 1]])
    .filter(([fromM, toM]) => toM - fromM > 0.3)
    .map(([fromM, toM]) => {
      const count = Math.ceil((toM - fromM) / WALL_SECTION_M);
      return Array.from({ length: count + 1 }, (_, at) => sectionAt(line.at(lerp(fromM, toM, at / count))));
    });
  const arches = openings.map((opening) => {
    const [from, to] = opening.map((alongM) => placeOn(line, alongM));
    const middle = between(from, to, 0.5);
    const lowM = Math.min(...[from, to].map((pier) => land.heightsAround(pier, GATE_PIER_M)[0]));
    const floorM = land.heightAt(middle) + land.depthAt(middle);
    const shape = gateShape(distance(from, to), floorM - lowM + PIECE_FOOTING_M, masonry, seed);
    return stood(shape, middle, floorM, perpendicular(direction(from, to)));
  });
  return { shape: join(...stretches.map((sections) => wallShape(sections, masonry)), ...arches) };
}

export function buildTower(tower: GraphNode, masonry: Masonry, land: Land, seed: number): Built {
  const place = positionOf(tower);
  const floorM = land.heightAt(place) + land.depthAt(place);
  const footingM = floorM - land.heightsAround(place, TOWER_RADIUS_M)[0] + PIECE_FOOTING_M;
  const shape = towerShape(TOWER.height(tower), footingM, masonry, seed);
  const size: BoxSize = [2 * TOWER_RADIUS_M, TOWER.height(tower), 2 * TOWER_RADIUS_M];
  return {
    shape: shape.move(place.x, floorM, place.y),
    made: { model: 'turret', size, look: { seed }, x: place.x, y: floorM, z: place.y, turn: 0 },
  };
}

/** A humped deck from bank to bank, on arches whose piers stand on the bed. */
export function buildBridge(bridge: GraphNode, masonry: Masonry, land: Land): Built {
  const line = new Polyline(PIECE.line(bridge), DECK_SECTION_M);
  const { points, length } = line;
  const [startM, endM] = [0, length].map((alongM) => land.heightAt(line.at(alongM)) - 0.02);
  const arches = Math.max(1, Math.round((length - 4) / ARCH_M));
  const sections = points.map((place, at): WallSection => {
    const share = at / (points.length - 1);
    const humpM = Math.min(HUMP.mostM, HUMP.share * length) * 4 * share * (1 - share);
    const [bedM, depthM] = [land.heightAt(place), land.depthAt(place)];
    const toY = Math.max(lerp(startM, endM, share) + humpM, bedM + depthM - 0.02);
    // From -1 to 1 under an arch, and beyond that in a pier.
    const inArch = 1.15 * (2 * ((clamp((share * length - 2) / (length - 4 || 1), 0, 1) * arches) % 1) - 1);
    const isOpen = depthM > 0 && Math.abs(inArch) < 1;
    const fromY = isOpen
      ? lerp(Math.min(bedM + depthM, toY) - 0.5, toY - 0.3, Math.sqrt(1 - square(inArch)))
      : land.heightsAround(place, DECK_HALF_M)[0] - PIECE_FOOTING_M;
    return { ...place, fromY, toY };
  });
  return { shape: bridgeShape(sections, masonry) };
}
