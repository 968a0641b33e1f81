import { elementId } from '../../../graph/elementId';
import { ANNOTATIONS, bubbleSchema, routeSchema, sightlineSchema } from '../../records/sketchSchema';
import type { Bubble, Project, Route, Sightline } from '../../schema';
import { twinsOf } from '../../symmetry';
import type { Reflection } from './reflection';

export type Twinned = Bubble | Route | Sightline;

const NAMES = ['label', 'labelBack'] as const;

/** What decides play and shape. The rest is each twin's own, as is any field that Craton does not know. */
const MIRRORED = [bubbleSchema, routeSchema, sightlineSchema]
  .flatMap(({ shape }) => Object.keys(shape))
  .filter((field) => !['id', ...NAMES, ...ANNOTATIONS].includes(field));

const pick = (element: object, fields: readonly string[]): Record<string, unknown> =>
  Object.fromEntries(fields.map((field) => [field, Reflect.get(element, field)]));

/** Whether two states of an element differ in anything that its twin follows. */
export const differForTwin = (one: Twinned, other: Twinned): boolean =>
  one !== other &&
  JSON.stringify(pick(one, [...MIRRORED, ...NAMES])) !== JSON.stringify(pick(other, [...MIRRORED, ...NAMES]));

/** The twins of some bubbles that are not among them, and have annotations that mirroring would not bring back. */
export function twinsWithMoreThan(project: Project, bubbles: readonly Bubble[]): Bubble[] {
  const twins = twinsOf(project);
  const others = new Map(project.bubbles.map((bubble) => [elementId('bubble', bubble.id), bubble]));
  for (const { id } of bubbles) others.delete(elementId('bubble', id));
  const ownOf = (bubble: Bubble): string => JSON.stringify(pick(bubble, ANNOTATIONS));
  return bubbles.flatMap((bubble) => {
    const twin = others.get(twins.get(elementId('bubble', bubble.id)) ?? '');
    return twin && ownOf(twin) !== ownOf(bubble) ? [twin] : [];
  });
}

export interface Following {
  /** The element that was changed: as it was, as it is, and the image of that. */
  was: Twinned;
  now: Twinned;
  image: Twinned;
  twin: Twinned;
  twinWas: Twinned | undefined;
  /** Whether the twin was made from it, and not the other way. */
  isOriginal: boolean;
}

/** The fields that make a twin the image of a changed element again. */
export function fieldsToFollow(
  { was, now, image, twin, twinWas = twin, isOriginal }: Following,
  reflection: Reflection,
): object {
  const fields = pick(image, MIRRORED);
  // A two-way route may run the other way from its twin, and is turned round here.
  const isTurned = 'labelBack' in was && 'to' in twin && reflection.twinOfBubble(was.from) === twin.to;
  for (const [at, name] of NAMES.entries()) {
    if (!(name in was)) continue;
    const own: unknown = Reflect.get(twin, NAMES[isTurned ? 1 - at : at]);
    // A copy's name follows its original's, until the copy is given one of its own.
    const isCopy = isOriginal && own === reflection.words(String(Reflect.get(was, name)));
    fields[name] = isCopy ? Reflect.get(image, name) : own;
  }
  const isRezoned = (old: Twinned, element: Twinned): boolean =>
    Reflect.get(old, 'zone') !== Reflect.get(element, 'zone');
  if (!isRezoned(was, now) || isRezoned(twinWas, twin)) delete fields.zone;
  return fields;
}

/**
 * A route that crosses the mirror evenly is its own twin, so its way back is the image of its way there. These fields
 * make it so wherever one direction has been changed, and leave the rest as it was.
 */
export function fieldsToEven(route: Route, was: Route | undefined, reflection: Reflection): Partial<Route> {
  const image = reflection.route(route);
  const hasChanged = (field: keyof Route): boolean => !was || route[field] !== was[field];
  const leadsBack = (there: keyof Route, back: keyof Route): boolean =>
    was ? !hasChanged(there) && hasChanged(back) : !route[there];
  const style = (leadsBack('style', 'styleBack') && route.styleBack) || route.style;
  const intensity = leadsBack('intensity', 'intensityBack') ? route.intensityBack : route.intensity;
  const duration = leadsBack('duration', 'durationBack') ? route.durationBack : route.duration;
  const lock =
    leadsBack('requires', 'requiresBack') && image.requiresBack !== undefined
      ? { requires: image.requiresBack }
      : {
          requiresBack:
            route.requiresBack === undefined && image.requires === route.requires ? undefined : image.requires,
        };
  const door = leadsBack('fromDoor', 'toDoor') ? { fromDoor: image.toDoor } : { toDoor: image.fromDoor };
  const isDue = (there: 'style' | 'intensity' | 'duration' | 'requires'): boolean =>
    (['from', 'to', there, `${there}Back`] as const).some(hasChanged);
  return {
    ...(isDue('style') && { style, styleBack: route.styleBack && style }),
    ...(isDue('intensity') && { intensity, intensityBack: intensity }),
    ...(isDue('duration') && { duration, durationBack: duration }),
    ...(isDue('requires') && lock),
    ...((hasChanged('fromDoor') || hasChanged('toDoor')) && door),
  };
}
