import {
  ANNOTATIONS,
  bubbleSchema,
  routeSchema,
  sightlineSchema,
  type Bubble,
  type Route,
  type Sightline,
} from '../schema';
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

export interface Following {
  /** The element that was changed: as it was, as it is, and the image of that. */
  was: Twinned;
  now: Twinned;
  image: Twinned;
  twin: Twinned;
  /** Whether the twin was made from it, and not the other way. */
  isOriginal: boolean;
}

/** The fields that make a twin the image of a changed element again. */
export function fieldsToFollow({ was, now, image, twin, isOriginal }: Following, reflection: Reflection): object {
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
  if (Reflect.get(was, 'zone') === Reflect.get(now, 'zone')) delete fields.zone;
  return fields;
}

/**
 * A route that crosses the mirror evenly is its own twin, so its way back is the image of its way there. These fields
 * make it so, by whichever direction has been changed.
 */
export function fieldsToEven(route: Route, was: Route | undefined, reflection: Reflection): Partial<Route> {
  const image = reflection.route(route);
  const leadsBack = (there: keyof Route, back: keyof Route): boolean =>
    was ? route[there] === was[there] && route[back] !== was[back] : !route[there];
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
  return {
    style,
    styleBack: route.styleBack && style,
    intensity,
    intensityBack: intensity,
    duration,
    durationBack: duration,
    ...lock,
  };
}
