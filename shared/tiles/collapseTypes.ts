import { mix } from '../geometry/hash';
import { projectFields, SEEDS } from '../pipeline/inputs';
import type { Context, Passes } from '../pipeline/operator';
import type { Column } from '../rewrite/tiles/tileRule';
import { counted } from '../text/wording';
import { BRUSH_FIELDS, dabsOn, PAINTED_LAND, type Borderlands } from './dabs';
import { Refiner, type TypePass } from './refineTypes';
import type { TiledSurface } from './tiledSurface';
import { hasDemands, TypeTree } from './typeTree';

export const TYPE_READS = { project: projectFields(...BRUSH_FIELDS), seedOf: SEEDS };

const MOST_CONFLICTS_REPORTED = 5;

/** A tile outside every region has the seed 0. */
function seedsOfTiles(region: ArrayLike<number>, regionSeeds: readonly number[]): Int32Array {
  const seeds = new Int32Array(region.length);
  for (let tile = 0; tile < seeds.length; tile++) if (region[tile] >= 0) seeds[tile] = regionSeeds[region[tile]];
  return seeds;
}

function countChanges(before: Uint8Array, after: Uint8Array): number {
  let count = 0;
  for (let tile = 0; tile < after.length; tile++) if (before[tile] !== after[tile]) count++;
  return count;
}

/** Paints what the brushes ask for, and then collapses the tree of types, each level within the choice of the one above. */
export function* collapseTypes<Made>(
  { project, seedOf, report }: Context<typeof TYPE_READS>,
  tiled: TiledSurface,
  isWater: (biome: number) => boolean,
  layersWith: (
    tree: TypeTree,
    columns: Record<'biome' | 'type' | 'painted', Column>,
    rerolls: Map<number, number>,
  ) => Made,
  borderlands?: Borderlands,
): Passes<Made> {
  const tree = new TypeTree(project);
  const { count, region, regionIds, columns } = tiled.tiles;
  if (!columns.biome) return;
  const seeds = seedsOfTiles(region, regionIds.map(seedOf));
  const [biomes, isHeld] = [new Uint8Array(columns.biome.values), new Uint8Array(count)];
  let types: Uint8Array = biomes.slice();
  const painted = new Uint8Array(count);
  const [rerolls, brushed] = [new Map<number, number>(), new Set<number>()];
  const dabs = dabsOn(tiled, project).filter(({ stroke }) => stroke.brush === 'paint' || stroke.brush === 'reroll');
  for (const { stroke, tiles } of dabs) {
    const type = tree.indexOf(stroke.type);
    if (stroke.brush === 'reroll') {
      for (const tile of tiles.keys()) rerolls.set(tile, (seeds[tile] = mix(1, stroke.seed ?? 0)));
    } else if (type < 0) {
      if (stroke.surface === 'planet' && stroke.type === PAINTED_LAND) continue;
      const message = `A brush stroke paints "${stroke.type}", which is not a type of tile here.`;
      report({ kind: 'unknown-name', severity: 'warning', message, elements: [] });
    } else if (!isWater(tree.biomeOf(type))) {
      const lay = (tile: number, laid: number): void => {
        [types[tile], biomes[tile], painted[tile]] = [laid, tree.biomeOf(laid), 1];
        isHeld[tile] = Number(laid >= tree.biomeCount);
      };
      for (const tile of tiles.keys()) if (!isWater(biomes[tile])) lay(tile, type);
      for (const tile of tiles.keys()) brushed.add(tile);
      if (!borderlands || tree.types[type].small) continue;
      for (const [tile, biome] of borderlands({ stroke, tiles }, tree.biomeOf(type), biomes, brushed))
        lay(tile, biome === tree.biomeOf(type) ? type : biome);
    }
  }
  const names = tree.types.map(({ id }) => id);
  const layers = (): Made =>
    layersWith(
      tree,
      { biome: { ...columns.biome, values: biomes }, type: { values: types, names }, painted: { values: painted } },
      rerolls,
    );
  if (dabs.length > 0) yield { name: 'Paint', detail: counted(dabs.length, 'stroke'), layers: layers() };

  const isSmall = (type: number): boolean => tree.types[type].small === true;
  const depth = Math.max(...tree.lines.map((line) => (isSmall(line[0]) ? 0 : line.length - 1)));
  const passes = Array.from({ length: depth }, (_, level): TypePass => ({
    isSmall: false,
    optionsOf: (type) =>
      tree.lines[type].length === level + 1 ? tree.childrenOf(type).filter((child) => !isSmall(child)) : [],
  }));
  passes.push({
    isSmall: true,
    optionsOf(type) {
      // Only its own small kinds lie within a type that is counted or connected, since others could cut it in two.
      const line = tree.lines[type];
      const hosts = line.slice(0, line.findIndex((each) => hasDemands(tree.types[each])) + 1 || undefined);
      return hosts.flatMap((each) => tree.childrenOf(each)).filter((child) => isSmall(child) && child !== type);
    },
  });
  const refiner = new Refiner(tiled, tree, seeds, isHeld);
  for (const [level, pass] of passes.entries()) {
    yield level / passes.length;
    const before = types;
    types = refiner.refine(before, pass, level);
    const detail = counted(countChanges(before, types), 'tile');
    yield { name: pass.isSmall ? 'Add small features' : `Refine types, level ${level + 1}`, detail, layers: layers() };
  }
  for (const message of [
    ...[...refiner.conflicts].slice(0, MOST_CONFLICTS_REPORTED).map((conflict) => `${conflict} It is left as it was.`),
    ...refiner.unmet.map((wording) => `The land could not be given ${wording}. Ease that demand in Tile types.`),
  ])
    report({ kind: 'collapse-conflict', severity: 'warning', message, elements: [] });
}
