import { collapsingWithFallback } from '../collapse/collapse';
import { countOf, describeConflict, type Conflict, type Constraint } from '../collapse/puzzle';
import { keepingSides } from '../geometry/adjacency';
import { mix } from '../geometry/hash';
import { adjacencyOf, patchesOf, spreadOverTiles, withOffcuts, type Patches } from './patches';
import type { TiledSurface } from './tiledSurface';
import { MOST_OPTIONS, suitedOptions, type Group } from './typeGroups';
import { hasDemands, type TypeTree } from './typeTree';

/** What a tile may become in one pass, if it suits. A pass of small types may also leave it as it is. */
export interface Refinement {
  readonly isSmall: boolean;
  readonly optionsOf: (type: number) => number[];
}

/** Tiles of one type that the same options suit. */
interface Kind {
  readonly candidates: readonly number[];
  /** It has one way to go and nothing to keep apart from. */
  readonly isSettled: boolean;
  readonly groupBySeed: Map<number, number>;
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
  refine(types: Uint8Array, refinement: Refinement, salt: number): Uint8Array {
    const { tiled, tree, apart } = this;
    const refined = types.slice();
    const { groups, groupOf } = this.group(refined, refinement);
    const offered = new Set(tree.types.flatMap((_, type) => refinement.optionsOf(type)));
    const isDemanding = tree.types.map((each, type) => offered.has(type) && hasDemands(each));
    const demanding = [...offered].filter((type) => isDemanding[type]);
    const whole = patchesOf(tiled.tiles, this.places, tiled.patchWidths[salt > 0 ? 1 : 0], groupOf);
    const patches = demanding.length > 0 ? withOffcuts(tiled.tiles, whole) : whole;
    const groupAt = (patch: number): Group => groups[groupOf[patches.sample[patch]]];
    const isAtEdge = refinement.isSmall ? this.edgesOf(patches, types) : undefined;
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
  private group(types: Uint8Array, { isSmall, optionsOf }: Refinement): { groups: Group[]; groupOf: Int32Array } {
    const { tiled, tree, seeds, places, isPlaced, isHeld } = this;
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
    const kindOf = (type: number, mask: number): Kind => {
      const suited = options[type].filter((_, at) => mask & (1 << at));
      const candidates = isSmall || suited.every((each) => hasDemands(tree.types[each])) ? [type, ...suited] : suited;
      return {
        candidates,
        isSettled: candidates.length === 1 && !this.isFussy[candidates[0]],
        groupBySeed: new Map(),
      };
    };
    const kinds = tree.types.map(() => new Map<number, Kind>());
    const groups: Group[] = [];
    const groupOf = new Int32Array(types.length).fill(-1);
    for (let tile = 0; tile < types.length; tile++) {
      const type = types[tile];
      const mask = isSmall && isHeld[tile] ? 0 : masks[tile];
      let kind = kinds[type].get(mask);
      if (!kind) kinds[type].set(mask, (kind = kindOf(type, mask)));
      if (kind.isSettled) {
        types[tile] = kind.candidates[0];
        continue;
      }
      let group = kind.groupBySeed.get(seeds[tile]);
      if (group === undefined) {
        group = groups.push({ type, candidates: kind.candidates, seed: seeds[tile] }) - 1;
        kind.groupBySeed.set(seeds[tile], group);
      }
      groupOf[tile] = group;
      if (!isPlaced[tile]) tiled.bend(tile, places);
      isPlaced[tile] = 1;
    }
    return { groups, groupOf };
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
