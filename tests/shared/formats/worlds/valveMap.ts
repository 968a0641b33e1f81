/** Reads a Valve 220 map as a compiler does. It shares nothing with the writer. */
import { Box3, Plane, Vector3 } from 'three';

export interface Entity {
  keys: Record<string, string>;
  brushes: Plane[][];
}

const POINT = String.raw`\( (\S+) (\S+) (\S+) \) `;
const AXIS = String.raw`\[ (\S+) (\S+) (\S+) \S+ \] `;
const FACE = new RegExp(String.raw`^${POINT.repeat(3)}\w+ ${AXIS.repeat(2)}\S+ \S+ \S+$`);

export function readMap(text: string): Entity[] {
  const entities: Entity[] = [];
  let depth = 0;
  for (const line of text.trimEnd().split('\n')) {
    const [entity, pair, face] = [entities.at(-1)!, /^"([^"\\]*)" "([^"\\]*)"$/.exec(line), FACE.exec(line)];
    if (line === '{' && depth === 0) depth += Math.sign(entities.push({ keys: {}, brushes: [] }));
    else if (line === '{' && depth === 1) depth += Math.sign(entity.brushes.push([]));
    else if (line === '}' && depth > 0) depth--;
    else if (pair && depth === 1 && !(pair[1] in entity.keys)) entity.keys[pair[1]] = pair[2];
    else if (face && depth === 2) {
      const [a, b, c, u, v] = [1, 4, 7, 10, 13].map((at) => new Vector3().fromArray(face.map(Number), at));
      const plane = new Plane().setFromCoplanarPoints(c, b, a);
      if (!(Math.abs(u.cross(v).dot(plane.normal)) > 0.5))
        throw new Error(`No plane, or a texture seen edge on: ${line}`);
      entity.brushes.at(-1)!.push(plane);
    } else if (!line.startsWith('//')) throw new Error(`Cannot read: ${line}`);
  }
  if (depth !== 0) throw new Error('A brace is left open.');
  return entities;
}

/** Each face's corners: a huge square in its plane, cut by all the other planes. */
export function windingsOf(brush: Plane[]): Vector3[][] {
  return brush.map((plane) => {
    const u = new Vector3(0.3, 0.5, 0.81).cross(plane.normal).setLength(1e6);
    const v = plane.normal.clone().cross(u);
    let corners = [u, v, u.clone().negate(), v.clone().negate()].map((way) =>
      plane.coplanarPoint(new Vector3()).add(way),
    );
    for (const other of brush.filter((each) => each !== plane))
      corners = corners.flatMap((from, at, all) => {
        const to = all[(at + 1) % all.length];
        const [here, there] = [from, to].map((point) => other.distanceToPoint(point));
        const crosses = Math.min(here, there) < -1e-4 && Math.max(here, there) > 1e-4;
        return [...(here <= 1e-4 ? [from] : []), ...(crosses ? [from.clone().lerp(to, here / (here - there))] : [])];
      });
    return corners;
  });
}

export const boundsOf = (brush: Plane[]) => new Box3().setFromPoints(windingsOf(brush).flat());

/** Whether every plane bounds it, it is finite, and each edge of a face is run the other way by just one other face. */
export function isClosed(brush: Plane[]): boolean {
  const windings = windingsOf(brush);
  const edges = windings.flatMap((corners) => corners.map((from, at) => [from, corners[(at + 1) % corners.length]]));
  return (
    windings.length >= 4 &&
    windings.every(({ length }) => length >= 3) &&
    edges.every(
      ([from, to]) =>
        from.length() < 1e5 && edges.filter(([a, b]) => a.distanceTo(to) + b.distanceTo(from) < 0.01).length === 1,
    )
  );
}

/** How far a ray goes before it is in a brush. */
export function reachTo(brush: Plane[], from: Vector3, way: Vector3): number {
  let [enters, leaves] = [0, Infinity];
  for (const plane of brush) {
    const [outside, closing] = [plane.distanceToPoint(from), -plane.normal.dot(way)];
    if (closing === 0 && outside > 0) return Infinity;
    if (closing > 0) enters = Math.max(enters, outside / closing);
    if (closing < 0) leaves = Math.min(leaves, outside / closing);
  }
  return enters <= leaves ? enters : Infinity;
}
