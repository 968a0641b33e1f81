import { programsFor } from '../../flow/rules/library';
import { elementId } from '../../graph/elementId';
import { isMadeForAny } from '../../project/edits/derivedIds';
import { everyLevelOf, innerIdsOf, levelsWithin } from '../../project/levels';
import { byPresetList, PRESET_KINDS, presetsOf, type PresetList } from '../../project/presets/presetKinds';
import { KIT_SETTINGS } from '../../project/records/kitSchema';
import { elementOfPlaced, isGateRecord, type Placed } from '../../project/records/placedSchema';
import { itemsNamedIn } from '../../project/requirement';
import { createProject, type Project } from '../../project/schema';
import { zoneAndAncestors, zoneAndDescendants } from '../../project/zones';
import { reachOf } from '../grammarUse';
import { rulesFor } from '../library';
import { callOf } from './programs';

/** Every item that a sketch and its levels declare, grant or ask for. */
export const itemsMentionedIn = (sketch: Pick<Project, 'items' | 'bubbles' | 'routes' | 'levels'>): Set<string> =>
  new Set([
    ...sketch.items.map(({ id }) => id),
    ...everyLevelOf(sketch).flatMap(({ bubbles, routes }) => [
      ...bubbles.flatMap(({ grants, requires }) => [...grants, ...itemsNamedIn(requires)]),
      ...routes.flatMap(({ requires, requiresBack = '' }) => itemsNamedIn(`${requires} ${requiresBack}`)),
    ]),
  ]);

/** The programs and rules that a sketch's placeholders run, built-in ones as that sketch has them. */
export function grammarOf(sketch: Project): Pick<Project, 'programs' | 'rules'> {
  const used = reachOf(
    sketch,
    everyLevelOf(sketch).flatMap(({ bubbles }) => bubbles.flatMap(({ program }) => (program ? callOf(program) : []))),
  );
  return {
    programs: programsFor(sketch).filter(({ id }) => used.programs.has(id)),
    rules: rulesFor(sketch).filter(({ id }) => used.rules.has(id)),
  };
}

/** The presets that a sketch's zones and entities have chosen, and those that they are based on. */
export const presetsUsedBy = (sketch: Project): Pick<Project, PresetList> =>
  byPresetList((list) => {
    const chosen =
      list === 'entityTypes'
        ? everyLevelOf(sketch).flatMap(({ entities }) => entities.map(({ type }) => type))
        : [...sketch.levels, ...everyLevelOf(sketch).flatMap(({ zones }) => zones)].flatMap(
            (zone) => Reflect.get(zone, PRESET_KINDS[list].attribute) ?? [],
          );
    const used = chosen.flatMap((id) => presetsOf(sketch, list).lineOf(id));
    return sketch[list].filter(({ id }) => used.includes(id));
  }) as Pick<Project, PresetList>;

/** `ids` says what each kit whose settings are wanted is called in `to`. */
export function copyKitSettings(from: Project, to: Project, ids: ReadonlyMap<string, string>): void {
  for (const field of KIT_SETTINGS) {
    for (const [kit, settings] of Object.entries(from[field] ?? {})) {
      const id = ids.get(kit);
      if (id !== undefined) Object.assign(to, { [field]: { ...to[field], [id]: settings } });
    }
  }
}

/** A piece of a sketch that can stand alone. */
export interface Fragment {
  sketch: Project;
  /** Element ids of the zones that were taken whole. The others are there because something in it lies in them. */
  wholeZones: readonly string[];
}

/** Some bubbles, zones and sticky notes, with the lines between them and whatever they refer to. */
export function fragmentOf(project: Project, elements: readonly string[]): Fragment {
  const chosen = new Set(elements);
  const whole = new Set(
    project.zones.flatMap(({ id }) =>
      chosen.has(elementId('zone', id)) ? [...zoneAndDescendants(project.zones, id)] : [],
    ),
  );
  const bubbles = project.bubbles.filter(({ id, zone = '' }) => chosen.has(elementId('bubble', id)) || whole.has(zone));
  const ids = new Set(bubbles.map(({ id }) => id));
  const isWithin = ({ from, to }: { from: string; to: string }): boolean => ids.has(from) && ids.has(to);
  const routes = project.routes.filter(isWithin);
  const levels = [...new Set(innerIdsOf({ bubbles }).flatMap((id) => levelsWithin(project, id)))];
  const mentioned = itemsMentionedIn({ items: [], bubbles, routes, levels });
  const inhabited = new Set([...whole, ...bubbles.flatMap(({ zone }) => zone ?? [])]);
  const around = new Set([...inhabited].flatMap((zone) => zoneAndAncestors(project.zones, zone)));
  const zones = project.zones.filter(({ id }) => around.has(id));
  const kits = project.kits.filter(({ id }) =>
    [...zones, ...levels.flatMap((level) => level.zones)].some((zone) => zone.kits?.includes(id)),
  );
  const owners = new Set([
    ...bubbles.map(({ id }) => elementId('bubble', id)),
    ...routes.map(({ id }) => elementId('route', id)),
  ]);
  const belongs = (placed: Placed): boolean =>
    isGateRecord(placed) ? isMadeForAny(elementOfPlaced(placed), owners) : ids.has(placed.bubble ?? '');
  const [objects, entities] = [project.objects.filter(belongs), project.entities.filter(belongs)];
  const sketch = {
    ...createProject(),
    zones,
    items: project.items.filter(({ id }) => mentioned.has(id)),
    bubbles,
    routes,
    sightlines: project.sightlines.filter(isWithin),
    stickyNotes: project.stickyNotes.filter(({ id }) => chosen.has(elementId('stickyNote', id))),
    objects,
    entities,
    overrides: project.overrides.filter(({ target, pin = target }) =>
      [target, pin].every((id) => isMadeForAny(id, owners)),
    ),
    ...grammarOf({ ...project, bubbles, levels }),
    ...presetsUsedBy({ ...project, zones, entities, levels }),
    kits,
    levels,
  };
  copyKitSettings(project, sketch, new Map(kits.map(({ id }) => [id, id])));
  return { sketch, wholeZones: [...whole].map((id) => elementId('zone', id)) };
}
