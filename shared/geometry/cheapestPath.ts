import FlatQueue from 'flatqueue';

export interface Search {
  /** Nodes are numbered from 0 up to this. */
  count: number;
  start: number;
  isGoal: (node: number) => boolean;
  /** Of the cost from a node to the goal. It must never be too high. */
  estimate: (node: number) => number;
  /** Calls `step` for each move out of a node. */
  movesFrom: (node: number, step: (next: number, cost: number) => void) => void;
}

export interface Path {
  nodes: number[];
  cost: number;
}

/** A*, on any graph. */
export function cheapestPath({ count, start, isGoal, estimate, movesFrom }: Search): Path | undefined {
  const spent = new Float64Array(count).fill(Infinity);
  const cameFrom = new Int32Array(count);
  const isDone = new Uint8Array(count);
  const open = new FlatQueue<number>();
  let here = start;
  const step = (next: number, cost: number): void => {
    const total = spent[here] + cost;
    if (total >= spent[next]) return;
    spent[next] = total;
    cameFrom[next] = here;
    open.push(next, total + estimate(next));
  };
  spent[start] = 0;
  for (let node: number | undefined = start; node !== undefined; node = open.pop()) {
    if (isDone[node]) continue;
    isDone[node] = 1;
    if (isGoal(node)) {
      const nodes = [node];
      for (let back = node; back !== start; back = cameFrom[back]) nodes.push(cameFrom[back]);
      return { nodes: nodes.reverse(), cost: spent[node] };
    }
    here = node;
    movesFrom(node, step);
  }
  return undefined;
}
