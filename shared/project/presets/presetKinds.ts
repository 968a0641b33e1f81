import { z } from 'zod';
import { remembered } from '../../cache/remembered';
import { openObject } from '../records/fields';
import { DRESSINGS } from './builtInDressings';
import { EDGES } from './edges';
import { ENTITY_TYPES } from './entityTypes';
import { GROUND_SHAPES } from './groundShapes';
import { Presets, type SavedPreset } from './presets';
import { ROOM_STYLES } from './roomStyles';
import { SET_PIECES } from './setPieces';
import { TERRAINS } from './terrains';
import { THEMES } from './themes';

/** By the field of a project or a pack that holds them. Saving, packs, checks and the workbench follow from a line here. */
export const PRESET_KINDS = {
  themes: THEMES,
  terrains: TERRAINS,
  groundShapes: GROUND_SHAPES,
  edges: EDGES,
  dressings: DRESSINGS,
  setPieces: SET_PIECES,
  roomStyles: ROOM_STYLES,
  entityTypes: ENTITY_TYPES,
};

export type PresetList = keyof typeof PRESET_KINDS;
export const PRESET_LISTS = Object.keys(PRESET_KINDS) as PresetList[];

type SchemaOf<List extends PresetList> = (typeof PRESET_KINDS)[List]['schema'];
export type ValuesOf<List extends PresetList> = z.output<SchemaOf<List>>;
export type PresetLists = Record<PresetList, SavedPreset[]>;

/** Of one kind. A tile holds its theme in a byte. */
export const MOST_PRESETS = 100;

export const byPresetList = <Value>(valueOf: (list: PresetList) => Value): Record<PresetList, Value> =>
  Object.fromEntries(PRESET_LISTS.map((list) => [list, valueOf(list)])) as Record<PresetList, Value>;

function changesTo({ shape }: z.ZodObject): z.ZodRawShape {
  const changeTo = (field: z.ZodType): z.ZodType =>
    (field instanceof z.ZodObject ? openObject(changesTo(field)).meta({ ...field.meta() }) : field).optional();
  return Object.fromEntries(Object.entries<z.ZodType>(shape).map(([name, field]) => [name, changeTo(field)]));
}

const id = z.string().min(1);

export const presetFields = byPresetList<unknown>((list) =>
  z
    .array(openObject({ id, base: id.optional(), ...changesTo(PRESET_KINDS[list].schema) }))
    .max(MOST_PRESETS)
    .default([]),
) as {
  [List in PresetList]: z.ZodDefault<
    z.ZodArray<z.ZodType<SavedPreset<ValuesOf<List>>, SavedPreset<z.input<SchemaOf<List>>>>>
  >;
};

const resolvers = byPresetList((list) =>
  remembered((saved: SavedPreset[]) => new Presets<object>(PRESET_KINDS[list].builtIn, saved)),
);

export const presetsOf = <List extends PresetList>(
  project: Pick<PresetLists, List>,
  list: List,
): Presets<ValuesOf<List>> => resolvers[list](project[list]) as Presets<ValuesOf<List>>;
