import { collapsingWithFallback } from '../../collapse/collapse';
import { linkCells } from '../../collapse/cells';
import { describeConflict, type Conflict } from '../../collapse/puzzle';
import { neighborsOf } from '../../geometry/adjacency';
import { mix } from '../../geometry/hash';
import type { TileType } from '../../project/tileTypeSchema';
import type { Ground } from './ground';
import { patchesOf, type Patches } from './patches';
import { meets, type TypeTree } from './typeTree';

/** Tiles that may become the same types, by the same chance. */
interface Group {
  readonly type: number;
  readonly candidates: readonly number[];
  readonly seed: number;
}

/** What a tile may become in one pass, if it suits. A pass of small types may also leave it as it is. */
export interface Refinement {
  readonly isSmall: boolean;
  readonly optionsOf: (type: number) => number[];
}

const MOST_OPTIONS = 30;

/** Collapses the tiles' types, a level of the tree at a time. */
export class Refiner {
  /** What could not be kept apart, in words. */
  readonly conflicts = new Set<string>();
  private readonly places: Float32Array;
  private readonly isPlaced: Uint8Array;
  private readonly apart: boolean[][];

  constructor(
    private readonly ground: Ground,
    private readonly tree: TypeTree,
    private readonly seeds: Uint32Array,
    /** Tiles that a small type may not take over. */
    private readonly isHeld: Uint8Array,
  ) {
    this.places = new Float32Array(3 * ground.tiles.count);
    this.isPlaced = new Uint8Array(ground.tiles.count);
    this.apart = tree.types.map((_, one) => tree.types.map((_, other) => tree.areApart(one, other)));
  }

  /** The types after the pass. */
  refine(types: Uint8Array, refinement: Refinement, salt: number): Uint8Array {
    const { ground, tree, apart } = this;
    const refined = types.slice();
    const { groups, groupOf } = this.group(refined, refinement);
    const patches = patchesOf(ground.tiles, this.places, ground.patchWidths[salt > 0 ? 1 : 0], groupOf);
    const groupAt = (patch: number): Group => groups[groupOf[patches.sample[patch]]];
    const isAtEdge = refinement.isSmall ? this.edgesOf(patches, types) : undefined;
    const startOf = (patch: number): readonly number[] =>
      isAtEdge?.[patch] ? [groupAt(patch).type] : groupAt(patch).candidates;
    const note = (conflict: Conflict): void => {
      const names = {
        tile: (type: number) => tree.nameOf(type),
        cell: (patch: number) => ground.describe(patches.sample[patch]),
      };
      this.conflicts.add(describeConflict(conflict, names));
    };
    // Two patches that are both settled cannot give way to each other, so the solver is spared them.
    const seenPairs = new Set<number>();
    const linked = linkCells(patches.cells.count, (patch) =>
      neighborsOf(patches.cells, patch).flatMap((other): [number, number][] => {
        const [own, theirs] = [startOf(patch), startOf(other)];
        if (own.length > 1 || theirs.length > 1) return [[other, 0]];
        const pair = 256 * Math.min(own[0], theirs[0]) + Math.max(own[0], theirs[0]);
        if (refinement.isSmall && apart[own[0]][theirs[0]] && !seenPairs.has(pair)) {
          seenPairs.add(pair);
          note({
            cell: patch,
            demands: [
              { kind: 'start', tiles: own },
              { kind: 'neighbour', cell: other, tiles: theirs },
            ],
          });
        }
        return [];
      }),
    );
    const { value } = collapsingWithFallback(
      {
        ...linked,
        inOrder: true,
        tileCount: tree.types.length,
        fits: (_, one, other) => !apart[one][other],
        weightOf: (type, patch) => (type === groupAt(patch).type ? 1 : tree.types[type].weight),
        startOf,
        keyOf: (patch) => mix(mix(patches.placeKeys[patch], groupAt(patch).seed), salt),
      },
      (patch) => groupAt(patch).type,
    ).next();
    if (!('tiles' in value)) throw new Error('A collapse without pauses has paused.');
    value.conflicts.forEach(note);
    for (let tile = 0; tile < types.length; tile++)
      if (patches.patchOf[tile] >= 0) refined[tile] = value.tiles[patches.patchOf[tile]];
    return refined;
  }

  private testOf({ themes, when }: TileType): (tile: number) => boolean {
    const { columns } = this.ground.tiles;
    const valueOf = (name: string): ((tile: number) => unknown) => {
      const { values, names } = Object.hasOwn(columns, name) ? columns[name] : { values: [], names: undefined };
      return names ? (tile) => names[values[tile]] : (tile) => values[tile];
    };
    const [themeOf, measureOf] = [valueOf('theme'), valueOf(when?.attribute ?? '')];
    return (tile) =>
      (!themes || (themes as readonly unknown[]).includes(themeOf(tile) ?? 'temperate')) &&
      (!when || meets(when, measureOf(tile)));
  }

  /** A tile with one way to go and nothing to keep apart from is settled in `types` at once, and joins no group. */
  private group(types: Uint8Array, { isSmall, optionsOf }: Refinement): { groups: Group[]; groupOf: Int32Array } {
    const { tree, seeds } = this;
    const options = tree.types.map((_, type) =>
      optionsOf(type)
        .filter((each) => tree.types[each].weight > 0)
        .slice(0, MOST_OPTIONS),
    );
    const tests = tree.types.map((type) => this.testOf(type));
    const isFussy = this.apart.map((row) => row.includes(true));
    const groups: Group[] = [];
    const known = new Map<string, number>();
    const groupOf = new Int32Array(types.length).fill(-1);
    const last = tree.types.map(() => ({ mask: -1, seed: 0, group: 0 }));
    for (let tile = 0; tile < types.length; tile++) {
      const type = types[tile];
      let mask = 0;
      for (let at = 0; at < options[type].length && !(isSmall && this.isHeld[tile]); at++)
        if (tests[options[type][at]](tile)) mask |= 1 << at;
      const recent = last[type];
      if (recent.mask !== mask || recent.seed !== seeds[tile]) {
        const name = `${type} ${mask} ${seeds[tile]}`;
        const suited = options[type].filter((_, at) => mask & (1 << at));
        const candidates = isSmall || suited.length === 0 ? [type, ...suited] : suited;
        if (!known.has(name)) known.set(name, groups.push({ type, candidates, seed: seeds[tile] }) - 1);
        Object.assign(recent, { mask, seed: seeds[tile], group: known.get(name) });
      }
      const { candidates } = groups[recent.group];
      if (candidates.length === 1 && !isFussy[candidates[0]]) types[tile] = candidates[0];
      else {
        groupOf[tile] = recent.group;
        if (!this.isPlaced[tile]) this.ground.bend(tile, this.places);
        this.isPlaced[tile] = 1;
      }
    }
    return { groups, groupOf };
  }

  /** The patches that touch another biome. */
  private edgesOf({ patchOf, cells }: Patches, types: Uint8Array): Uint8Array {
    const { neighborStart, neighborList } = this.ground.tiles;
    const biomes = this.tree.types.map((_, type) => this.tree.biomeOf(type));
    const isAtEdge = new Uint8Array(cells.count);
    for (let tile = 0; tile < types.length; tile++) {
      for (let at = neighborStart[tile]; patchOf[tile] >= 0 && at < neighborStart[tile + 1]; at++) {
        if (biomes[types[neighborList[at]]] !== biomes[types[tile]]) isAtEdge[patchOf[tile]] = 1;
      }
    }
    return isAtEdge;
  }
}
