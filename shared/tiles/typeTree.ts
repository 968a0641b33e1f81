import { TILE_TYPES } from '../project/records/builtInTileTypes';
import type { Project } from '../project/schema';
import { tileTypeSchema, TYPE_LIMITS, type TileType } from '../project/records/tileTypeSchema';
import { BIOMES } from '../vocabulary/biomes';
import { biomeRowsOf } from '../vocabulary/planet/biomeTable';

/** How a type differs from its biome. */
export type TypeLook = Pick<TileType, 'color' | 'trees' | 'foliage'>;

/** The types of one surface, by index. The biomes come first, in the order of the tiles' `biome` column. */
export class TypeTree {
  readonly types: TileType[];
  readonly biomeCount: number;
  /** Each type, and then its ancestors. */
  readonly lines: number[][];
  readonly looks: TypeLook[];

  constructor({ surface, planet, tileTypes = [...TILE_TYPES] }: Pick<Project, 'surface' | 'planet' | 'tileTypes'>) {
    const biomes = surface === 'planet' ? biomeRowsOf(planet.biomes).map(({ name }) => name) : [...BIOMES];
    const recordOf = (id: string): TileType =>
      tileTypes.find((type) => type.id === id && type.parent === undefined) ?? tileTypeSchema.parse({ id, weight: 0 });
    this.types = biomes.map(recordOf);
    this.biomeCount = biomes.length;
    this.lines = biomes.map((_, at) => [at]);
    for (const [at, { id }] of this.types.entries()) {
      const children = tileTypes.filter((type) => type.parent === id && this.indexOf(type.id) < 0);
      for (const child of children.slice(0, TYPE_LIMITS.children))
        this.lines.push([this.types.push(child) - 1, ...this.lines[at]]);
    }
    const inherited = <Name extends keyof TypeLook>(line: number[], name: Name): TypeLook[Name] =>
      line.map((at) => this.types[at][name]).find((value) => value !== undefined);
    this.looks = this.lines.map((line) => ({
      color: inherited(line, 'color'),
      trees: inherited(line, 'trees'),
      foliage: inherited(line, 'foliage'),
    }));
  }

  indexOf(id: string | undefined): number {
    return this.types.findIndex((type) => type.id === id);
  }

  nameOf(type: number): string {
    const { id, label } = this.types[type];
    return label || id.charAt(0).toUpperCase() + id.slice(1);
  }

  biomeOf(type: number): number {
    return this.lines[type][this.lines[type].length - 1];
  }

  childrenOf(type: number): number[] {
    return this.lines.flatMap(([child, parent]) => (parent === type ? [child] : []));
  }

  /** Each type before its children. */
  inOrder(under?: number): number[] {
    const level = under === undefined ? [...Array(this.biomeCount).keys()] : this.childrenOf(under);
    return level.flatMap((type) => [type, ...this.inOrder(type)]);
  }

  /** By what these two say of each other. */
  areListedApart(one: number, other: number): boolean {
    const [first, second] = [this.types[one], this.types[other]];
    return first.apart.includes(second.id) || second.apart.includes(first.id);
  }

  /** For tiles. Two biomes are kept apart as regions, and tile rules may still bring them together. */
  areApart(one: number, other: number): boolean {
    return this.lines[one].some((first) =>
      this.lines[other].some(
        (second) => Math.max(first, second) >= this.biomeCount && this.areListedApart(first, second),
      ),
    );
  }
}

export function meets(
  { is, above = -Infinity, below = Infinity }: NonNullable<TileType['when']>,
  value: unknown,
): boolean {
  return is === undefined ? typeof value === 'number' && value >= above && value < below : value === is;
}

/** Whether it says how many its patches are, or how they lie. */
export const hasDemands = ({ least, most, connected }: TileType): boolean =>
  Boolean(least || connected) || most !== undefined;
