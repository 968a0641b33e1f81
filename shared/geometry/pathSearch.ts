import FlatQueue from 'flatqueue';

export interface Path {
  nodes: number[];
  cost: number;
}

/**
 * A*, on any graph whose nodes are numbered. The caller takes each `next` node and tries the moves out of it, which keeps
 * the inner loop in one piece: through callbacks, it runs several times slower.
 */
export class PathSearch {
  private readonly spent: Float64Array;
  private readonly cameFrom: Int32Array;
  private readonly isDone: Uint8Array;
  private readonly open = new FlatQueue<number>();

  constructor(
    count: number,
    private readonly start: number,
  ) {
    this.spent = new Float64Array(count).fill(Infinity);
    this.cameFrom = new Int32Array(count);
    this.isDone = new Uint8Array(count);
    this.spent[start] = 0;
    this.open.push(start, 0);
  }

  /** The most promising node that has been reached. No way to it is cheaper than the one that is known. */
  next(): number | undefined {
    let node = this.open.pop();
    while (node !== undefined && this.isDone[node]) node = this.open.pop();
    if (node !== undefined) this.isDone[node] = 1;
    return node;
  }

  isShortcut(from: number, to: number, cost: number): boolean {
    return this.spent[from] + cost < this.spent[to];
  }

  /** Makes a move that is a shortcut. The `estimate` of the cost from there to the goal must never be too high. */
  move(from: number, to: number, cost: number, estimate: number): void {
    this.spent[to] = this.spent[from] + cost;
    this.cameFrom[to] = from;
    this.open.push(to, this.spent[to] + estimate);
  }

  pathTo(end: number): Path {
    const nodes = [end];
    for (let back = end; back !== this.start; back = this.cameFrom[back]) nodes.push(this.cameFrom[back]);
    return { nodes: nodes.reverse(), cost: this.spent[end] };
  }
}
