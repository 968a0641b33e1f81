/**
 * Ids in a file are unique only within their list, so a bubble and a route may share one. Wherever kinds mix (the
 * graph, the selection, problems, overrides) an element goes by its kind and its id together: `bubble:camp`.
 */
export type ElementKind =
  | 'zone'
  | 'item'
  | 'bubble'
  | 'route'
  | 'sightline'
  | 'stickyNote'
  | 'object'
  | 'entity'
  | 'stroke'
  | 'plate'
  | 'boundary'
  | 'region'
  | 'border';

export const elementId = (kind: ElementKind, localId: string): string => `${kind}:${localId}`;
export const kindOf = (element: string): string => element.slice(0, element.indexOf(':'));
export const localIdOf = (element: string): string => element.slice(element.indexOf(':') + 1);
