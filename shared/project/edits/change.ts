import { UNNAMED } from '../names';
import type { Metrics } from '../records/metricsSchema';
import type { Edit, LevelSetting, Planet, Player, Project, Reference } from '../schema';

export type ListName =
  'zones' | 'items' | 'bubbles' | 'routes' | 'sightlines' | 'stickyNotes' | 'objects' | 'entities' | 'strokes';
export type Fields<List extends ListName> = Partial<Omit<Project[List][number], 'id'>>;

/** A field that is given as `undefined` is removed, so that the project equals what its file reads back as. */
export function assign(target: object, fields: object): void {
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) Reflect.deleteProperty(target, name);
    else Reflect.set(target, name, value);
  }
}

export const changeFields =
  <List extends ListName>(list: List, ids: readonly string[], fields: Fields<List>): Edit =>
  (draft) => {
    for (const element of draft[list]) if (ids.includes(element.id)) assign(element, fields);
  };

/** A name that is cleared gives way to a plain one, since the id that would show in its place may be random. A bubble's level follows while they share a name. */
export const rename =
  (list: keyof typeof UNNAMED, id: string, label: string): Edit =>
  (draft) => {
    for (const element of draft[list]) {
      if (element.id !== id) continue;
      const namesake =
        'level' in element && draft.levels.find((level) => level.id === element.level && level.label === element.label);
      element.label = label.trim() ? label : element.label && UNNAMED[list];
      if (namesake) namesake.label = element.label;
    }
  };

export const changeSettings =
  (
    fields: Partial<
      Pick<Project, keyof LevelSetting | 'seed' | 'reference' | 'surface' | 'tiling' | 'voxels' | 'space' | 'style'>
    >,
  ): Edit =>
  (draft) =>
    assign(draft, fields);

export const changePlayer =
  (fields: Partial<Player>): Edit =>
  (draft) =>
    assign(draft.player, fields);

export const changeMetrics =
  (fields: Partial<Metrics>): Edit =>
  (draft) =>
    assign(draft.metrics, fields);

export const changeSurface = (surface: Project['surface']): Edit => changeSettings({ surface });

export const changeBiome =
  (row: number, fields: Partial<Planet['biomes'][number]>): Edit =>
  (draft) =>
    assign(draft.planet.biomes[row], fields);

export const changePlanet =
  (fields: Partial<Planet>): Edit =>
  (draft) =>
    assign(draft.planet, fields);

export const changeReference =
  (fields: Partial<Reference>): Edit =>
  (draft) =>
    draft.reference && assign(draft.reference, fields);

export const switchRule =
  (ruleId: string, on: boolean): Edit =>
  (draft) => {
    if (draft.rulesOff.includes(ruleId) !== on) return;
    draft.rulesOff = on ? draft.rulesOff.filter((id) => id !== ruleId) : [...draft.rulesOff, ruleId].sort();
  };

export const together =
  (...edits: readonly Edit[]): Edit =>
  (draft) => {
    for (const edit of edits) edit(draft);
  };
