import { firstFree } from '../text/labels';
import type { Item, Project } from './schema';

export const nameOfRecord = ({ id, label }: { id: string; label: string }): string => label || id;

export const nameOfItem = (items: readonly Item[], item: string): string =>
  items.find(({ id }) => id === item)?.label || item;

export const UNNAMED = { bubbles: 'Unnamed place', zones: 'Unnamed zone', routes: '' };

/** Drawing programs give each shape a random id of more letters than this. */
const LONGEST_READABLE_ID = 12;

/** An imported diagram, with a plain name on each nameless shape whose id would not serve as one. */
export function withPlainNames(project: Project): Project {
  const named = <List extends 'bubbles' | 'zones'>(list: List): Project[List] =>
    project[list].map((each) =>
      each.label === '' && each.id.length > LONGEST_READABLE_ID ? { ...each, label: UNNAMED[list] } : each,
    ) as Project[List];
  return { ...project, bubbles: named('bubbles'), zones: named('zones') };
}

/** `stem`, or the first of `stem-2`, `stem-3` and so on that is free. */
export const freeId = (stem: string, taken: readonly { id: string }[]): string =>
  firstFree(stem, '-', (id) => taken.some((each) => each.id === id));
