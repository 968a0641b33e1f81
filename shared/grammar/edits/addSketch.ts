import { programsFor } from '../../flow/rules/library';
import type { Point } from '../../geometry/plane';
import { elementId, kindOf, localIdOf } from '../../graph/elementId';
import { madeFor } from '../../project/edits/derivedIds';
import { tidyCoordinate } from '../../project/edits/sketch/move';
import { copyOfPlaced } from '../../project/edits/things/placed';
import { innerIdsOf, levelsWithin } from '../../project/levels';
import { nameOfRecord } from '../../project/names';
import { withItemsRenamed } from '../../project/presets/entityFields';
import { PRESET_KINDS, presetsOf } from '../../project/presets/presetKinds';
import { KIT_LIMITS, type SavedKit } from '../../project/records/kitSchema';
import { LIMITS } from '../../project/records/limits';
import { isGateRecord, PLACED_LIMITS, type Placed } from '../../project/records/placedSchema';
import { replaceItemsIn } from '../../project/requirement';
import type { Edit, Level, Project } from '../../project/schema';
import { NAME_JOINT } from '../../scene/things';
import { firstFree } from '../../text/labels';
import { rulesFor } from '../library';
import { addPack } from './addPack';
import { copyKitSettings, grammarOf, itemsMentionedIn, presetsUsedBy } from './fragment';

export interface Placing {
  shift: Point;
  newId: () => string;
  /** By element id: the project's id for each zone, item and level that is known to be the same one. No others are merged. */
  same: (element: string) => string | undefined;
}

export interface Addition {
  edit: Edit;
  /** Element ids of the new bubbles and sticky notes. */
  placed: string[];
  /** By element id: what each of the sketch's zones and items is called in the project. */
  ids: Map<string, string>;
  /** How each clash of names was settled. */
  notes: string[];
}

/** Keeps each id that is free, and numbers one that the project has for something else. */
function idsAmong(
  own: ReadonlySet<string>,
  offered: readonly string[],
  same: (id: string) => string | undefined,
): Map<string, string> {
  const taken = new Set([...own, ...offered]);
  const settle = (id: string): string => {
    if (!own.has(id)) return id;
    const free = firstFree(id, '_', (each) => taken.has(each));
    taken.add(free);
    return free;
  };
  return new Map(
    offered.map((id) => {
      const known = same(id);
      return [id, known !== undefined && own.has(known) ? known : settle(id)];
    }),
  );
}

const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);
const through =
  (ids: ReadonlyMap<string, string>) =>
  (id: string): string =>
    ids.get(id) ?? id;

/** A kit is known by its pieces, since it is not changed in the editor. */
function idsOfKits(project: Project, kits: readonly SavedKit[]): Map<string, string> {
  const gistOf = (kit: SavedKit | undefined): string =>
    JSON.stringify([kit?.sides, kit?.size, kit?.pieces, kit?.files]);
  return idsAmong(new Set(idsOf(project.kits)), idsOf(kits), (id) => {
    const gist = gistOf(kits.find((kit) => kit.id === id));
    return project.kits.find((kit) => gistOf(kit) === gist)?.id;
  });
}

/** Adds a copy of another sketch. What stands on the canvas gets new ids; zones and items keep theirs where they can. */
export function addSketch(project: Project, sketch: Project, { shift, newId, same }: Placing): Addition {
  const zoneIds = idsAmong(new Set(idsOf(project.zones)), idsOf(sketch.zones), (id) => same(elementId('zone', id)));
  const itemIds = idsAmong(itemsMentionedIn(project), [...itemsMentionedIn(sketch)], (id) =>
    same(elementId('item', id)),
  );
  const taken = new Set([...idsOf(project.levels), ...(project.nesting ? [project.nesting.id] : [])]);
  const levelIds = idsAmong(taken, idsOf(sketch.levels), (id) => same(`level:${id}`));
  const kitIds = idsOfKits(project, sketch.kits);
  const [zoneId, itemId, kitId, levelId] = [zoneIds, itemIds, kitIds, levelIds].map(through);
  const running = { rules: rulesFor(project), programs: programsFor(project) };
  const grammar = addPack(project, { ...grammarOf(sketch), ...presetsUsedBy(sketch), rulesOff: [] }, running);
  const bubbleId = through(new Map(sketch.bubbles.map(({ id }) => [id, newId()])));
  const routeId = through(new Map(sketch.routes.map(({ id }) => [id, newId()])));
  const copyOf = (element: string): string | undefined =>
    madeFor(element, (owner) => {
      const [kind, id] = [kindOf(owner), localIdOf(owner)];
      const copy = (kind === 'bubble' ? bubbleId : routeId)(id);
      return copy === id ? undefined : `${kind}:${copy}`;
    });

  const lock = (requirement: string): string => replaceItemsIn(requirement, itemId);
  const shifted = ({ x = 0, y = 0 }: Partial<Point>): Point => ({
    x: tidyCoordinate(x + shift.x),
    y: tidyCoordinate(y + shift.y),
  });
  const rejoined = <Line extends { from: string; to: string }>(line: Line): Line => ({
    ...line,
    id: newId(),
    from: bubbleId(line.from),
    to: bubbleId(line.to),
  });
  const placedIds = new Map(
    [...sketch.objects, ...sketch.entities].map(({ id, bubble = '' }) => [
      id,
      // What took the place of a generated thing does so in the copy of its bubble or its route too.
      id.startsWith(bubble + NAME_JOINT) && bubbleId(bubble) !== bubble
        ? bubbleId(bubble) + id.slice(bubble.length)
        : (isGateRecord({ id }) && localIdOf(copyOf(elementId('object', id)) ?? '')) || newId(),
    ]),
  );
  const copied = <Own extends Placed>(placed: Own): Own => ({
    ...copyOfPlaced(placed, shift, placedIds),
    ...(placed.bubble !== undefined && { bubble: bubbleId(placed.bubble) }),
  });
  const typeId = (type: string): string =>
    grammar.presets.find(({ list, from }) => list === 'entityTypes' && from === type)?.to ?? type;
  const lacking = <Entry extends { id: string }>(own: readonly Entry[], offered: Entry[]): Entry[] => {
    const ids = new Set(idsOf(own));
    return offered.filter(({ id }) => !ids.has(id));
  };

  // These two give what the project calls the shared things that an element names.
  const presetsHere = <Chooser extends object>(chooser: Chooser): Chooser => ({
    ...chooser,
    ...Object.fromEntries(
      grammar.presets.flatMap(({ list, from, to }) => {
        const { attribute } = PRESET_KINDS[list];
        return Reflect.get(chooser, attribute) === from ? [[attribute, to]] : [];
      }),
    ),
  });
  const namedHere = (level: Project | Level): Pick<Level, 'zones' | 'bubbles' | 'routes' | 'entities'> => ({
    zones: level.zones.map((zone) => ({ ...presetsHere(zone), ...(zone.kits && { kits: zone.kits.map(kitId) }) })),
    bubbles: level.bubbles.map((bubble) => ({
      ...bubble,
      ...(bubble.program !== undefined && { program: grammar.renaming.program(bubble.program) }),
      ...(bubble.level !== undefined && { level: levelId(bubble.level) }),
      grants: bubble.grants.map(itemId),
      requires: lock(bubble.requires),
    })),
    routes: level.routes.map((route) => ({
      ...route,
      ...(route.requiresBack && { requiresBack: lock(route.requiresBack) }),
      requires: lock(route.requires),
    })),
    entities: level.entities.map((entity) => ({
      ...entity,
      type: typeId(entity.type),
      fields: withItemsRenamed(presetsOf(sketch, 'entityTypes').get(entity.type), entity.fields, itemId),
    })),
  });
  const own = namedHere(sketch);

  const added = {
    levels: sketch.levels.flatMap((level) =>
      taken.has(levelId(level.id)) ? [] : { ...presetsHere(level), ...namedHere(level), id: levelId(level.id) },
    ),
    kits: lacking(
      project.kits,
      sketch.kits.map((kit) => ({ ...kit, id: kitId(kit.id) })),
    ),
    items: lacking(
      project.items,
      sketch.items.map((item) => ({ ...item, id: itemId(item.id) })),
    ),
    zones: lacking(
      project.zones,
      own.zones.map((zone) => ({
        ...zone,
        id: zoneId(zone.id),
        ...(zone.parent !== undefined && { parent: zoneId(zone.parent) }),
      })),
    ),
    bubbles: own.bubbles.map((bubble) => ({
      ...bubble,
      ...shifted(bubble),
      ...(bubble.zone !== undefined && { zone: zoneId(bubble.zone) }),
      id: bubbleId(bubble.id),
      label: nameOfRecord(bubble),
    })),
    routes: own.routes.map((route) => ({
      ...rejoined(route),
      id: routeId(route.id),
      waypoints: route.waypoints.map(([x, y]) => shifted({ x, y })).map(({ x, y }) => [x, y]),
    })),
    sightlines: sketch.sightlines.map(rejoined),
    stickyNotes: sketch.stickyNotes.map((note) => ({ ...note, ...shifted(note), id: newId() })),
    overrides: sketch.overrides.flatMap((override) => {
      const [target, pin] = [copyOf(override.target), override.pin && copyOf(override.pin)];
      return target === undefined || (override.pin && !pin) ? [] : { ...override, target, ...(pin && { pin }) };
    }),
    objects: sketch.objects.map(copied),
    entities: own.entities.map(copied),
  };
  for (const [list, most] of [
    ['levels', LIMITS.levels],
    ['bubbles', LIMITS.bubbles],
    ['routes', LIMITS.routes],
    ['kits', KIT_LIMITS.kits],
    ['objects', PLACED_LIMITS.objects],
    ['entities', PLACED_LIMITS.entities],
  ] as const) {
    if (project[list].length + added[list].length > most) throw new Error(`A project holds at most ${most} ${list}.`);
  }
  const opened = innerIdsOf(own).flatMap((id) =>
    levelsWithin({ ...project, levels: [...project.levels, ...added.levels] }, id),
  );
  if ([own, ...opened].flatMap(innerIdsOf).some((id) => id === project.nesting?.id))
    throw new Error('That opens into a level which this one lies in, and a level cannot contain itself.');
  const newKits = new Map([...kitIds].filter(([, here]) => idsOf(added.kits).includes(here)));

  return {
    edit(draft) {
      grammar.edit(draft);
      for (const list of Object.keys(added) as (keyof typeof added)[]) (draft[list] as object[]).push(...added[list]);
      copyKitSettings(sketch, draft, newKits);
    },
    placed: [
      ...added.bubbles.map(({ id }) => elementId('bubble', id)),
      ...added.stickyNotes.map(({ id }) => elementId('stickyNote', id)),
    ],
    ids: new Map([
      ...[...zoneIds].map(([id, here]) => [elementId('zone', id), here] as const),
      ...[...itemIds].map(([id, here]) => [elementId('item', id), here] as const),
    ]),
    notes: [...itemIds]
      .filter(([id, here]) => here !== id && here !== same(elementId('item', id)))
      .map(([id, here]) => `This project has another item “${id}”, so the new one is “${here}”.`)
      .concat(grammar.notes),
  };
}
