import { current } from 'immer';
import { freeId } from '../../names';
import { TILE_TYPES } from '../../records/builtInTileTypes';
import { tileTypeSchema, TYPE_LIMITS, type TileType } from '../../records/tileTypeSchema';
import type { Edit } from '../../schema';

/** The first change to the built-in tree writes it whole into the project. */
const changeTree =
  (change: (types: readonly TileType[]) => TileType[]): Edit =>
  (draft) => {
    draft.tileTypes = change(current(draft).tileTypes ?? TILE_TYPES);
    if (draft.tileTypes.length > TYPE_LIMITS.types) throw new Error(`There can be at most ${TYPE_LIMITS.types} types.`);
  };

/** A biome has no record until it is first changed. */
export const saveType = (type: TileType): Edit =>
  changeTree((types) =>
    types.some(({ id }) => id === type.id)
      ? types.map((each) => (each.id === type.id ? type : each))
      : [...types, type],
  );

export const newType = (parent: string, types: readonly TileType[] = TILE_TYPES): TileType =>
  tileTypeSchema.parse({ id: freeId(`${parent}-kind`, types), label: 'New type', parent });

export const removeTypes = (ids: readonly string[]): Edit =>
  changeTree((types) =>
    types
      .filter(({ id }) => !ids.includes(id))
      .map((type) => ({ ...type, apart: type.apart.filter((id) => !ids.includes(id)) })),
  );

export const keepApart =
  (one: TileType, other: TileType, areApart: boolean): Edit =>
  (draft) => {
    const without = (type: TileType, { id }: TileType): string[] => type.apart.filter((each) => each !== id);
    saveType({ ...other, apart: without(other, one) })(draft);
    saveType({ ...one, apart: [...without(one, other), ...(areApart ? [other.id] : [])] })(draft);
  };

export const resetTypes: Edit = (draft) => void delete draft.tileTypes;
