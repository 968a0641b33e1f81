import { length2, square } from './maths';
import { PathSearch } from './pathSearch';
import { boxOf, type Box, type Point } from './plane';

const MOST_NODES = 1_000_000;
const NO_NODE = -1;
const LONGEST_MOVE = 2;

/** The king's and the knight's moves: enough headings that a smoothed path shows no grain. */
const MOVES = [-2, -1, 0, 1, 2]
  .flatMap((dx) => [-2, -1, 0, 1, 2].map((dy) => ({ dx, dy, length: length2(dx, dy) })))
  .filter(({ dx, dy }) => Math.abs(dx) === 1 || Math.abs(dy) === 1);

/** What a metre costs at each node of a square lattice, at least 1. The lattice is fixed to the world, not to the box. */
export class CostGrid {
  private readonly costs: Float32Array;
  private readonly scratch: Float32Array;
  private readonly stepM: number;
  private readonly firstColumn: number;
  private readonly firstRow: number;
  private readonly columns: number;
  private readonly rows: number;
  /** The span of columns and rows that any search has been to. */
  private readonly visited = { left: MOST_NODES, top: MOST_NODES, right: 0, bottom: 0 };

  constructor({ minX, minY, maxX, maxY }: Box, finestStepM: number) {
    this.stepM = Math.max(finestStepM, Math.sqrt(((maxX - minX) * (maxY - minY)) / MOST_NODES));
    this.firstColumn = Math.floor(minX / this.stepM);
    this.firstRow = Math.floor(minY / this.stepM);
    this.columns = (Math.ceil(maxX / this.stepM) - this.firstColumn + 1) | 0;
    this.rows = (Math.ceil(maxY / this.stepM) - this.firstRow + 1) | 0;
    this.costs = new Float32Array(this.columns * this.rows).fill(1);
    this.scratch = new Float32Array(this.costs.length);
  }

  /** No cost or goal outside this box has made a difference to any search so far. */
  get searched(): Box {
    const { left, top, right, bottom } = this.visited;
    const corners = [top * this.columns + left, bottom * this.columns + right].map((node) => this.pointOf(node));
    return boxOf(corners, LONGEST_MOVE * this.stepM);
  }

  private pointOf(node: number): Point {
    return {
      x: (this.firstColumn + (node % this.columns)) * this.stepM,
      y: (this.firstRow + Math.floor(node / this.columns)) * this.stepM,
    };
  }

  addEverywhere(costAt: (x: number, y: number) => number): void {
    const { costs, columns, stepM } = this;
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < columns; column++) {
        costs[row * columns + column] += costAt((this.firstColumn + column) * stepM, (this.firstRow + row) * stepM);
      }
    }
  }

  /** Adds the cost of one obstacle, which is made of points: at each node, the most that any of them asks. */
  addObstacle(points: readonly Point[], reachM: number, costAt: (distanceM: number, index: number) => number): void {
    const { stepM, firstColumn, firstRow, columns, rows } = this;
    const most = this.scratch;
    const touched: number[] = [];
    for (let index = 0; index < points.length; index++) {
      const { x, y } = points[index];
      const left = Math.max(0, Math.ceil((x - reachM) / stepM) - firstColumn) | 0;
      const right = Math.min(columns - 1, Math.floor((x + reachM) / stepM) - firstColumn) | 0;
      const bottom = Math.min(rows - 1, Math.floor((y + reachM) / stepM) - firstRow) | 0;
      for (let row = Math.max(0, Math.ceil((y - reachM) / stepM) - firstRow) | 0; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const squared = square((firstColumn + column) * stepM - x) + square((firstRow + row) * stepM - y);
          if (squared > reachM * reachM) continue;
          const node = row * columns + column;
          const cost = costAt(Math.sqrt(squared), index);
          if (cost <= most[node]) continue;
          if (most[node] === 0) touched.push(node);
          most[node] = cost;
        }
      }
    }
    for (const node of touched) {
      this.costs[node] += most[node];
      most[node] = 0;
    }
  }

  /** The cheapest path between two points of the box, by A*. */
  pathBetween(start: Point, goal: Point): Point[] {
    const goalNode = this.nodeAt(goal);
    return [start, ...this.search(start, (node) => node === goalNode, goalNode).slice(1, -1), goal];
  }

  /** The cheapest path from each start to any point that will do. There are none if the box has no such point. */
  pathsToAny(starts: readonly Point[], willDo: (point: Point) => boolean): Point[][] {
    const isGoal = (node: number): boolean => willDo(this.pointOf(node));
    // A search that finds nothing visits every node, and at many times the cost of this.
    if (this.costs.some((_, node) => isGoal(node))) return starts.map((start) => this.search(start, isGoal, NO_NODE));
    for (const corner of [0, this.costs.length - 1]) this.visit(corner);
    return [];
  }

  private nodeAt({ x, y }: Point): number {
    return (Math.round(y / this.stepM) - this.firstRow) * this.columns + Math.round(x / this.stepM) - this.firstColumn;
  }

  private search(start: Point, isGoal: (node: number) => boolean, toward: number): Point[] {
    const search = new PathSearch(this.costs.length, this.nodeAt(start));
    for (let node = search.next(); node !== undefined; node = search.next()) {
      this.visit(node);
      if (isGoal(node)) return search.pathTo(node).nodes.map((each) => this.pointOf(each));
      this.tryMoves(search, node, toward);
    }
    return [];
  }

  private visit(node: number): void {
    const { visited, columns } = this;
    visited.left = Math.min(visited.left, node % columns);
    visited.right = Math.max(visited.right, node % columns);
    visited.top = Math.min(visited.top, (node / columns) | 0);
    visited.bottom = Math.max(visited.bottom, (node / columns) | 0);
  }

  private tryMoves(search: PathSearch, node: number, toward: number): void {
    const { costs, columns, rows } = this;
    const ownColumn = node % columns;
    const ownRow = (node / columns) | 0;
    for (let move = 0; move < MOVES.length; move++) {
      const { dx, dy, length } = MOVES[move];
      const column = ownColumn + dx;
      const row = ownRow + dy;
      if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
      const next = row * columns + column;
      const cost = (length * (costs[node] + costs[next])) / 2;
      if (!search.isShortcut(node, next, cost)) continue;
      const estimate = toward === NO_NODE ? 0 : length2(column - (toward % columns), row - ((toward / columns) | 0));
      search.move(node, next, cost, estimate);
    }
  }
}
