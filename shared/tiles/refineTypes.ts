import { collapsingWithFallback } from '../collapse/collapse';
import { countOf, describeConflict, type Conflict, type Constraint } from '../collapse/puzzle';
import { keepingSides } from '../geometry/adjacency';
import { mix } from '../geometry/hash';
import { adjacencyOf, patchesOf, spreadOverTiles, withOffcuts, type Patches } from './patches';
import type { TiledSurface } from './tiledSurface';
import { MOST_OPTIONS, suitedOptions, type Group } from './typeGroups';
import { hasDemands, type TypeTree } from './typeTree';

/** What a tile may become in one pass, if it suits. A pass of small types may also leave it as it is. */
export interface TypePass {
  readonly isSmall: boolean;
  readonly optionsOf: (type: number) => number[];
}

const NO_GROUP = -1;

/** Parts each of some groups of tiles by a value, and numbers them afresh. Returns the first tile of each. */
function regroup(groupOf: Int32Array, groupCount: number, values: Int32Array): number[] {
  const [firsts, parts] = [[] as number[], Array.from({ length: groupCount }, () => new Map<number, number>())];
  for (let tile = 0; tile < groupOf.length; tile++) {
    if (groupOf[tile] === NO_GROUP) continue;
    const byValue = parts[groupOf[tile]];
    let part = byValue.get(values[tile]);
    if (part === undefined) byValue.set(values[tile], (part = firsts.push(tile) - 1));
    groupOf[tile] = part;
  }
  return firsts;
}

/** Takes out the tiles of each group that has a type to settle on, and gives them that. */
function settle(groupOf: Int32Array, settlesOn: Int32Array, types: Uint8Array): void {
  for (let tile = 0; tile < groupOf.length; tile++) {
    const type = settlesOn[groupOf[tile]];
    if (type < 0) continue;
    types[tile] = type;
    groupOf[tile] = NO_GROUP;
  }
}

/** Collapses the tiles' types, a level of the tree at a time. */
export class Refiner {
  /** What could not be kept apart, in words. */
  readonly conflicts = new Set<string>();
  /** The demands that could not be met. */
  readonly unmet: string[] = [];
  private readonly places: Float32Array;
  private readonly isPlaced: Uint8Array;
  private readonly apart: boolean[][];
  /** By type: whether it must keep apart from any. */
  private readonly isFussy: boolean[];

  constructor(
    private readonly tiled: TiledSurface,
    private readonly tree: TypeTree,
    private readonly seeds: Int32Array,
    /** Tiles that a small type may not take over. */
    private readonly isHeld: Uint8Array,
  ) {
    this.places = new Float32Array(3 * tiled.tiles.count);
    this.isPlaced = new Uint8Array(tiled.tiles.count);
    this.apart = tree.types.map((_, one) => tree.types.map((_, other) => tree.areApart(one, other)));
    this.isFussy = this.apart.map((row) => row.includes(true));
  }

  /** The types after the pass. */
  refine(types: Uint8Array, pass: TypePass, salt: number): Uint8Array {
    const { tiled, tree, apart } = this;
    const refined = types.slice();
    const { groups, groupOf } = this.group(refined, pass);
    const offered = new Set(tree.types.flatMap((_, type) => pass.optionsOf(type)));
    const isDemanding = tree.types.map((each, type) => offered.has(type) && hasDemands(each));
    const demanding = [...offered].filter((type) => isDemanding[type]);
    const whole = patchesOf(tiled.tiles, this.places, tiled.patchWidths[salt > 0 ? 1 : 0], groupOf);
    const patches = demanding.length > 0 ? withOffcuts(tiled.tiles, whole) : whole;
    const groupAt = (patch: number): Group => groups[groupOf[patches.sample[patch]]];
    const isAtEdge = pass.isSmall ? this.edgesOf(patches, types) : undefined;
    const starts = patches.sample.map((_, patch) => {
      const { type, candidates } = groupAt(patch);
      if (isAtEdge?.[patch]) return [type];
      return patch < whole.sample.length
        ? candidates
        : candidates.filter((each) => each === type || !isDemanding[each]);
    });
    const note = (conflict: Conflict): void => {
      const names = {
        tile: (type: number) => tree.nameOf(type),
        cell: (patch: number) => tiled.describe(patches.sample[patch]),
      };
      this.conflicts.add(describeConflict(conflict, names));
    };
    // Two patches that are both settled cannot give way to each other, so the solver is spared them.
    const seenPairs = new Set<number>();
    const isFussy = new Uint8Array(
      starts.map((types) => Number(types.some((type) => this.isFussy[type] || isDemanding[type]))),
    );
    const cells = keepingSides(adjacencyOf(tiled.tiles, patches, isFussy), (patch, other) => {
      const own = starts[patch];
      const theirs = starts[other];
      if (own.length > 1 || theirs.length > 1) return true;
      const pair = 256 * Math.min(own[0], theirs[0]) + Math.max(own[0], theirs[0]);
      if (pass.isSmall && apart[own[0]][theirs[0]] && !seenPairs.has(pair)) {
        seenPairs.add(pair);
        note({
          cell: patch,
          demands: [
            { kind: 'start', tiles: own },
            { kind: 'neighbour', cell: other, tiles: theirs },
          ],
        });
      }
      return false;
    });
    const { value } = collapsingWithFallback(
      {
        cells,
        inOrder: true,
        tileCount: tree.types.length,
        // Two patches that met would be seen as one.
        fits: (_, one, other) =>
          !apart[one][other] && !(one === other && isDemanding[one] && !tree.types[one].connected),
        constraints: demanding.flatMap((type) => this.constraintsOf(type)),
        weightOf: (type, patch) => (type === groupAt(patch).type ? 1 : tree.types[type].weight),
        startOf: (patch) => starts[patch],
        keyOf: (patch) => mix(mix(patches.placeKeys[patch], groupAt(patch).seed), salt),
      },
      (patch) => groupAt(patch).type,
    ).next();
    if (!('tiles' in value)) throw new Error('A collapse without pauses has paused.');
    value.conflicts.forEach(note);
    this.unmet.push(...value.unmet);
    spreadOverTiles(patches, value.tiles, refined);
    return refined;
  }

  private constraintsOf(type: number): Constraint[] {
    const [record, what] = [this.tree.types[type], `patches of "${this.tree.nameOf(type)}"`];
    const path = { wording: `connected ${what}`, tiles: [type], opens: () => true };
    return [...countOf([type], what, record), ...(record.connected ? [path] : [])];
  }

  /** A tile with one way to go and nothing to keep apart from is settled in `types` at once, and joins no group. */
  private group(types: Uint8Array, { isSmall, optionsOf }: TypePass): { groups: Group[]; groupOf: Int32Array } {
    const { tiled, tree, seeds, isHeld } = this;
    const options = tree.types.map((_, type) =>
      optionsOf(type)
        .filter((each) => tree.types[each].weight > 0 || tree.types[each].least)
        .slice(0, MOST_OPTIONS),
    );
    const masks = suitedOptions(
      tiled.tiles,
      types,
      options.map((list) => list.map((each) => tree.types[each])),
    );
    for (let tile = isSmall ? isHeld.indexOf(1) : -1; tile >= 0; tile = isHeld.indexOf(1, tile + 1)) masks[tile] = 0;
    const groupOf = new Int32Array(types);
    const candidates = regroup(groupOf, tree.types.length, masks).map((tile) => {
      const suited = options[types[tile]].filter((_, at) => masks[tile] & (1 << at));
      return isSmall || suited.every((each) => hasDemands(tree.types[each])) ? [types[tile], ...suited] : suited;
    });
    settle(
      groupOf,
      Int32Array.from(candidates, ([only, ...more]) => (more.length > 0 || this.isFussy[only] ? -1 : only)),
      types,
    );
    const kindOf = groupOf.slice();
    const groups = regroup(groupOf, candidates.length, seeds).map((tile) => ({
      type: types[tile],
      candidates: candidates[kindOf[tile]],
      seed: seeds[tile],
    }));
    this.place(groupOf);
    return { groups, groupOf };
  }

  private place(groupOf: Int32Array): void {
    const { tiled, places, isPlaced } = this;
    for (let tile = 0; tile < groupOf.length; tile++) {
      if (groupOf[tile] === NO_GROUP || isPlaced[tile]) continue;
      tiled.bend(tile, places);
      isPlaced[tile] = 1;
    }
  }

  /** The patches that touch another biome. */
  private edgesOf({ patchOf, sample }: Patches, types: Uint8Array): Uint8Array {
    const { neighborStart, neighborList } = this.tiled.tiles;
    const biomes = this.tree.types.map((_, type) => this.tree.biomeOf(type));
    const isAtEdge = new Uint8Array(sample.length);
    for (let tile = 0; tile < types.length; tile++) {
      const patch = patchOf[tile];
      if (patch < 0) continue;
      for (let at = neighborStart[tile]; !isAtEdge[patch] && at < neighborStart[tile + 1]; at++) {
        if (biomes[types[neighborList[at]]] !== biomes[types[tile]]) isAtEdge[patch] = 1;
      }
    }
    return isAtEdge;
  }
}
