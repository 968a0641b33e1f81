import type { Annotations, Edit } from '../../schema';

export type AnnotatedList = 'bubbles' | 'routes' | 'zones';
type Property = [name: string, value: NonNullable<Annotations['properties']>[string]];

const changeProperties =
  (list: AnnotatedList, ids: readonly string[], change: (properties: Property[]) => Property[]): Edit =>
  (draft) => {
    for (const element of draft[list]) {
      if (!ids.includes(element.id)) continue;
      const properties = change(Object.entries(element.properties ?? {}));
      if (properties.length > 0) element.properties = Object.fromEntries(properties);
      else delete element.properties;
    }
  };

/** Without a value, it is removed. */
export const setProperty = (
  list: AnnotatedList,
  ids: readonly string[],
  name: string,
  value: Property[1] | undefined,
): Edit =>
  changeProperties(list, ids, (properties) =>
    value === undefined ? properties.filter(([other]) => other !== name) : [...properties, [name, value]],
  );

export const renameProperty = (list: AnnotatedList, ids: readonly string[], from: string, to: string): Edit =>
  changeProperties(list, ids, (properties) => properties.map(([name, value]) => [name === from ? to : name, value]));
