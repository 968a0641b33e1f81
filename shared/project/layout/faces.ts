/** Whether a graph can be drawn without crossings, by Demoucron, Malgrange and Pertuiset's method of adding paths. */

/** For each vertex, its neighbours. */
export type NeighbourLists = readonly (readonly number[])[];

/** A part that is still to be drawn: the drawn vertices that it touches, and a path through it between two of them. */
interface Fragment {
  contacts: number[];
  path: number[];
}

/** Everything that can be reached from `start` without passing through a barred vertex, each with its way back. */
function reach(adjacency: NeighbourLists, start: number, isBarred: (vertex: number) => boolean): Map<number, number> {
  const cameFrom = new Map([[start, start]]);
  for (const vertex of cameFrom.keys()) {
    if (isBarred(vertex)) continue;
    for (const next of adjacency[vertex]) if (!cameFrom.has(next)) cameFrom.set(next, vertex);
  }
  return cameFrom;
}

/** Adds an edge round each vertex whose loss would split the graph. That never spoils a drawing without crossings. */
function biconnected(adjacency: NeighbourLists): NeighbourLists {
  const braced = adjacency.map((neighbours) => [...neighbours]);
  braced.forEach(([first, ...others], hinge) => {
    let joined = reach(braced, first, (vertex) => vertex === hinge);
    let last = first;
    for (const other of others) {
      if (joined.has(other)) continue;
      braced[last].push(other);
      braced[other].push(last);
      joined = reach(braced, first, (vertex) => vertex === hinge);
      last = other;
    }
  });
  return braced;
}

/** `drawn` holds the edges drawn so far at each vertex. */
function* fragmentsOf(adjacency: NeighbourLists, drawn: readonly Set<number>[]): Generator<Fragment> {
  const isDrawn = (vertex: number): boolean => drawn[vertex].size > 0;
  const seen = new Set<number>();
  for (const [start, neighbours] of adjacency.entries()) {
    if (!isDrawn(start)) continue;
    for (const next of neighbours) {
      if (isDrawn(next)) {
        if (start < next && !drawn[start].has(next)) yield { contacts: [start, next], path: [start, next] };
      } else if (!seen.has(next)) {
        const cameFrom = reach(adjacency, next, isDrawn);
        for (const vertex of cameFrom.keys()) seen.add(vertex);
        const contacts = [...cameFrom.keys()].filter(isDrawn);
        const path = [contacts[contacts[0] === start ? 1 : 0]];
        while (path[0] !== next) path.unshift(cameFrom.get(path[0]) ?? next);
        yield { contacts, path: [start, ...path] };
      }
    }
  }
}

function split(face: readonly number[], path: readonly number[]): number[][] {
  const start = face.indexOf(path[0]);
  const ring = [...face.slice(start), ...face.slice(0, start)];
  const end = ring.indexOf(path[path.length - 1]);
  const inner = path.slice(1, -1);
  return [
    [...ring.slice(0, end + 1), ...inner.toReversed()],
    [...ring.slice(end), path[0], ...inner],
  ];
}

/** The faces of a drawing without crossings, each a ring of vertices, if there is one. The graph must be connected. */
export function facesOf(connected: NeighbourLists): number[][] | undefined {
  const adjacency = biconnected(connected);
  const drawn = adjacency.map(() => new Set<number>());
  const draw = (path: readonly number[]): void =>
    path.slice(1).forEach((vertex, before) => {
      drawn[vertex].add(path[before]);
      drawn[path[before]].add(vertex);
    });
  const faces = [[0, adjacency[0][0]]];
  draw(faces[0]);

  for (;;) {
    let best: { path: number[]; homes: number[][] } | undefined;
    for (const { contacts, path } of fragmentsOf(adjacency, drawn)) {
      const homes = faces.filter((face) => contacts.every((contact) => face.includes(contact)));
      if (homes.length === 0) return undefined;
      // A fragment with one possible face goes first. While all have a choice, any choice is safe.
      if (!best || homes.length === 1) best = { path, homes };
      if (homes.length === 1) break;
    }
    if (!best) return faces;
    const [roomiest] = best.homes.sort((one, other) => other.length - one.length);
    faces.splice(faces.indexOf(roomiest), 1, ...split(roomiest, best.path));
    draw(best.path);
  }
}
