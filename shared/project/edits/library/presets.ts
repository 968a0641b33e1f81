import { current, type Draft } from 'immer';
import { layered } from '../../../graph/grouped';
import type { Rule } from '../../../rewrite/rule';
import { everyLevelOf } from '../../levels';
import { changedValuesOf, wholeValuesOf } from '../../presets/entityFields';
import { MOST_PRESETS, PRESET_KINDS, presetsOf, type PresetList, type PresetLists } from '../../presets/presetKinds';
import type { Preset, Presets, SavedPreset } from '../../presets/presets';
import type { Entity } from '../../records/placedSchema';
import type { Edit, Project } from '../../schema';

/** The kinds are alike in all that an edit needs. */
const listsOf = (draft: Draft<Project>): PresetLists => draft;

export function requirePresetRoom(list: PresetList, count: number): void {
  if (count > MOST_PRESETS)
    throw new Error(`A project holds at most ${MOST_PRESETS} ${PRESET_KINDS[list].noun}s of its own.`);
}

/** A record that says nothing of a built-in is left out. */
export const savePreset =
  (list: PresetList, record: SavedPreset): Edit =>
  (draft) => {
    const before = current(draft);
    const isIdle = Object.keys(record).length === 1 && presetsOf(before, list).isBuiltIn(record.id);
    listsOf(draft)[list] = layered<SavedPreset>(before[list], [record]).filter((each) => !isIdle || each !== record);
    requirePresetRoom(list, draft[list].length);
  };

/** Only what differs from its base is saved, so the rest goes on following that. */
export const changePreset =
  (list: PresetList, preset: Preset): Edit =>
  (draft) => {
    const { id, base } = listsOf(draft)[list].find((each) => each.id === preset.id) ?? { id: preset.id };
    const presets: Presets = presetsOf(current(draft), list);
    savePreset(list, presets.recordOf({ id, base }, preset))(draft);
  };

/** The rule, with the new name wherever it sets the attribute to the old one, or compares the two. */
export function withPresetRenamed(rule: Rule, list: PresetList, from: string, to: string): Rule {
  const { attribute } = PRESET_KINDS[list];
  return JSON.parse(JSON.stringify(rule), (field, value: unknown) =>
    typeof value === 'string' && (field === attribute || value.includes(`.${attribute}`))
      ? value.split(JSON.stringify(from)).join(JSON.stringify(to))
      : value,
  ) as Rule;
}

/** Those of the levels, their zones, their choices and the set pieces that have chosen the preset. */
export const choosersOf = (project: Project, list: PresetList, id: string): object[] =>
  [
    ...everyLevelOf(project).flatMap((level) => [
      level,
      ...level.zones,
      ...level.overrides.map(({ attributes = {} }) => attributes),
    ]),
    ...project.setPieces,
  ].filter((chooser) => Reflect.get(chooser, PRESET_KINDS[list].attribute) === id);

export const entitiesOfPreset = (project: Project, list: PresetList, id: string): Entity[] =>
  list === 'entityTypes'
    ? everyLevelOf(project).flatMap(({ entities }) => entities.filter(({ type }) => type === id))
    : [];

export const renamePreset =
  (list: PresetList, from: string, to: string): Edit =>
  (draft) => {
    const { attribute } = PRESET_KINDS[list];
    for (const chooser of choosersOf(draft, list, from)) Reflect.set(chooser, attribute, to);
    for (const entity of entitiesOfPreset(draft, list, from)) entity.type = to;
    for (const record of listsOf(draft)[list])
      for (const field of ['id', 'base'] as const) if (record[field] === from) record[field] = to;
    for (const { themes = [], when } of draft.tileTypes ?? []) {
      if (list === 'themes' && themes.includes(from)) themes[themes.indexOf(from)] = to;
      if (when?.attribute === attribute && when.is === from) when.is = to;
    }
    Object.assign(draft, { rules: current(draft).rules.map((rule) => withPresetRenamed(rule, list, from, to)) });
  };

/** What had chosen it takes its base, and what was based on it stays as it was. */
export const removePreset =
  (list: PresetList, id: string): Edit =>
  (draft) => {
    const before = current(draft);
    const presets: Presets = presetsOf(before, list);
    const base = presets.lineOf(id).at(1);
    for (const chooser of choosersOf(draft, list, id))
      Reflect.set(chooser, PRESET_KINDS[list].attribute, presets.get(base).id);
    for (const entity of entitiesOfPreset(draft, list, id)) {
      // A wolf that becomes a plain enemy is still of the kind "wolf".
      const [was, now] = [id, base].map((each) => presetsOf(before, 'entityTypes').get(each));
      const shared = was.fields.filter(({ name }) => now.fields.some((field) => field.name === name));
      entity.fields = changedValuesOf(now, wholeValuesOf({ ...was, fields: shared }, entity.fields));
      entity.type = now.id;
    }
    for (const type of list === 'themes' ? (draft.tileTypes ?? []) : [])
      type.themes &&= type.themes.filter((each) => each !== id);
    listsOf(draft)[list] = (before[list] as SavedPreset[])
      .filter((each) => each.id !== id)
      .map((each) => (each.base === id ? presets.recordOf({ id: each.id, base }, presets.get(each.id)) : each));
  };
