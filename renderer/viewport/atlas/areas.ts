import { Vector3 } from 'three';
import { remembered } from '../../../shared/cache';
import { boxOf, signedDistance, SpatialIndex, type Point } from '../../../shared/geometry';
import { grouped } from '../../../shared/graph';
import type { Trace } from '../../../shared/scene';

/** A stretch of the line where one owner's area ends. */
export interface Side {
  ends: [Vector3, Vector3];
  inside: string;
  outside: string | undefined;
}

/** A map that is divided among plates or regions. */
export interface Areas {
  owners: readonly string[];
  /** Those that have this owner on their inside. */
  sidesOf(owner: string): Side[];
  at(x: number, z: number): { owner: string | undefined; heightM: number } | undefined;
}

/** A side may have several neighbours, so each stretch of this length asks for its own. */
const STRETCH_M = 8;
const PROBE_M = 0.05;

export const pointsOf = (coordinates: Float32Array): Vector3[] =>
  Array.from({ length: coordinates.length / 3 }, (_, at) => new Vector3().fromArray(coordinates, at * 3));

const onMap = ({ x, z }: Vector3): Point => ({ x, y: z });

const pieceOf = remembered(({ element, points }: Trace) => {
  const corners = pointsOf(points);
  const outline = corners.map(onMap);
  return { owner: element, corners, outline, box: boxOf(outline) };
});

/** Works out ahead what every frame asks of a trace. */
export const measureTrace = (trace: Trace): void => void pieceOf(trace);

/** A later trace lies over an earlier one. */
export function areasOfTraces(traces: readonly Trace[]): Areas {
  const pieces = traces.map(pieceOf);
  const byOwner = grouped(pieces.map((piece) => [piece.owner, piece]));
  const index = new SpatialIndex(pieces, ({ box }) => box);
  const at: Areas['at'] = (x, y) => {
    const piece = index.around({ x, y }, 0).findLast(({ outline }) => signedDistance(outline, x, y) < 0);
    return piece && { owner: piece.owner, heightM: piece.corners[0].y };
  };
  const sidesAlong = (inside: string, from: Vector3, to: Vector3): Side[] => {
    const count = Math.ceil(from.distanceTo(to) / STRETCH_M);
    const pointAt = (stretch: number): Vector3 => from.clone().lerp(to, stretch / count);
    const sideways = new Vector3(from.z - to.z, 0, to.x - from.x).setLength(PROBE_M);
    return Array.from({ length: count }, (_, stretch): Side[] => {
      const { x, z } = pointAt(stretch + 0.5);
      const owners = [1, -1].map((sign) => at(x + sign * sideways.x, z + sign * sideways.z)?.owner);
      if (owners[0] === owners[1] || !owners.includes(inside)) return [];
      const [ends, outside] = [
        [pointAt(stretch), pointAt(stretch + 1)] as Side['ends'],
        owners.find((owner) => owner !== inside),
      ];
      return [{ ends, inside, outside }];
    }).flat();
  };
  const sidesAround = remembered(({ owner, corners }: (typeof pieces)[number]): Side[] =>
    corners.flatMap((corner, next) => sidesAlong(owner, corner, corners[(next + 1) % corners.length])),
  );
  return { at, owners: [...byOwner.keys()], sidesOf: (owner) => byOwner.get(owner)?.flatMap(sidesAround) ?? [] };
}
