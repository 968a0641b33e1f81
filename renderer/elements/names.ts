import { remembered } from '../../shared/cache';
import {
  elementId,
  isEdge,
  kindOf,
  localIdOf,
  type ElementKind,
  type GraphElement,
  type GraphSnapshot,
} from '../../shared/graph';
import {
  colorOf,
  colorOfItem,
  colorOfZone,
  isGateRecord,
  isPlacedKind,
  nameOfEntity,
  nameOfRecord,
  placedById,
  untwinned,
  type Project,
} from '../../shared/project';
import { spaced } from '../../shared/rewrite';
import { gateNameOf } from '../../shared/scene';
import { tierOf } from '../../shared/surfaces';
import { BARRIER, ELEMENT, PASSAGE } from '../../shared/vocabulary';
import { ELEMENT_ICONS, iconOfItem, lookOfBubble, lookOfEntityType, type Look } from './appearance';

/** Whether the recipe makes the element, as opposed to the designer. */
export const isDerived = (element: string): boolean =>
  !isPlacedKind(kindOf(element)) && (tierOf(element) ?? 'flow') !== 'flow';

const SKETCH_KINDS = ['bubble', 'route', 'sightline', 'zone', 'item', 'stickyNote'] as const satisfies ElementKind[];

export const sketchElementIds = (project: Project): Set<string> =>
  new Set(SKETCH_KINDS.flatMap((kind) => project[`${kind}s`].map(({ id }) => elementId(kind, id))));

export function isInSketch(project: Project, element: string): boolean {
  if (placedById(project).has(element)) return true;
  if (kindOf(element) === 'stroke') return project.strokes.some(({ id }) => id === localIdOf(element));
  const [kind, id] = [SKETCH_KINDS.find((each) => each === kindOf(element)), localIdOf(element)];
  return kind !== undefined && project[`${kind}s`].some((each) => each.id === id);
}

export const localIdsOf = (kind: ElementKind, elements: Iterable<string>): string[] =>
  [...elements].filter((element) => kindOf(element) === kind).map(localIdOf);

/** A word of the project file as a label: `roofTiles` is "Roof tiles". */
export function titleCase(word: string): string {
  if (word === 'npc' || word === 'ell') return word === 'npc' ? 'NPC' : 'L';
  return word.charAt(0).toUpperCase() + (/^[a-z]/.test(word) ? spaced(word) : word).slice(1);
}

export const nameOfModel = (model: string): string => titleCase(spaced(model));

export interface Description extends Look {
  name: string;
  /** What sort of thing it is, where its kind does not say. */
  note?: string;
}

const PLAIN = 'var(--text-muted)';

/** The name and look of every element of the sketch. */
export const describeElements = remembered((project: Project): ReadonlyMap<string, Description> => {
  const all = new Map<string, Description>();
  const add = (kind: ElementKind, id: string, name: string, color = PLAIN): void =>
    void all.set(elementId(kind, id), { name, color, icon: ELEMENT_ICONS[kind] });
  const between = (from: string, sign: string, to: string): string =>
    `${all.get(from)?.name} ${sign} ${all.get(to)?.name}`;
  const betweenBubbles = ({ from, to }: { from: string; to: string }, sign: string): string =>
    between(elementId('bubble', from), sign, elementId('bubble', to));

  for (const zone of project.zones) add('zone', zone.id, nameOfRecord(zone), colorOfZone(project, zone.id));
  for (const item of project.items) {
    const look = { icon: iconOfItem(item.ability), color: colorOfItem(project, item.id) };
    all.set(elementId('item', item.id), { name: nameOfRecord(item), ...look });
  }
  for (const bubble of project.bubbles) {
    all.set(elementId('bubble', bubble.id), { name: nameOfRecord(bubble), ...lookOfBubble(bubble.kind, bubble.color) });
  }
  for (const route of project.routes) {
    const color = route.style === 'plain' ? PLAIN : `var(--${route.style})`;
    add('route', route.id, betweenBubbles(route, route.oneWay ? '→' : '–'), color);
  }
  for (const sightline of project.sightlines) add('sightline', sightline.id, betweenBubbles(sightline, '→'));
  for (const { id, text } of project.stickyNotes)
    add('stickyNote', id, text.replace(/\s+/g, ' ').trim() || 'Empty note');
  // A level's gates are much alike, so each goes by its route.
  const gated = new Map(
    (project.objects.some(isGateRecord) ? project.routes : []).flatMap(({ id }) => {
      const route = elementId('route', id);
      return [false, true].map((isBack) => [gateNameOf({ route, isBack }), all.get(route)?.name]);
    }),
  );
  for (const { id, model } of project.objects) {
    const route = gated.get(untwinned(id));
    add(
      'object',
      id,
      route ? `${route}: ${spaced(model)}${untwinned(id) === id ? '' : ' (twin)'}` : nameOfModel(model),
    );
  }
  for (const entity of project.entities)
    all.set(elementId('entity', entity.id), { name: nameOfEntity(entity), ...lookOfEntityType(project, entity.type) });
  for (const { id, type } of project.strokes) if (type === 'water') add('stroke', id, 'Pond');
  return all;
});

export const elementsById = remembered(({ nodes, edges }: GraphSnapshot): ReadonlyMap<string, GraphElement> => {
  const elements = new Map<string, GraphElement>();
  for (const list of [nodes, edges]) for (const element of list) elements.set(element.id, element);
  return elements;
});

/** A large world has tens of thousands of elements, so each is described only when it is asked about. */
export function describeDerived(graph: GraphSnapshot, id: string): Description | undefined {
  const element = elementsById(graph).get(id);
  if (!element) return undefined;
  const isPiece = !Object.hasOwn(ELEMENT_ICONS, element.type);
  const name =
    isEdge(element) && !PASSAGE.is(element)
      ? [element.from, element.to].map((end) => describeDerived(graph, end)?.name).join(' | ')
      : ELEMENT.label(element);
  return {
    name: name || titleCase(element.type),
    note: BARRIER.form(element) ?? (isPiece ? spaced(element.type) : ELEMENT.role(element)),
    icon: ELEMENT_ICONS[isPiece ? (isEdge(element) ? 'border' : 'region') : (element.type as ElementKind)],
    color: colorOf(element),
  };
}
