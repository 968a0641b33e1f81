import { firstFree, plainWordsOf } from '../../text/labels';
import { everyLevelOf } from '../levels';
import { withItemsRenamed } from '../presets/entityFields';
import { presetsOf } from '../presets/presetKinds';
import { itemsNamedIn, replaceItemsIn } from '../requirement';
import type { Ability, Edit, Item } from '../schema';
import { assign } from './change';
import { removeWhere } from './remove';

export const isItemId = (text: string): boolean => itemsNamedIn(text)[0] === text;

/** Requirements are typed by hand, so an item's id comes from its name: `Brass key` is `brass_key`. */
export function itemIdFor(label: string, items: readonly Item[]): string {
  const words = plainWordsOf(label) ?? [];
  const stem = isItemId(words.join('_')) ? words.join('_') : ['item', ...words].join('_');
  return firstFree(stem, '_', (id) => items.some((item) => item.id === id));
}

/** Changes an item's id, and every grant, requirement and entity's field that names it. */
export const renameItem =
  (from: string, to: string): Edit =>
  (draft) => {
    const rename = (id: string): string => (id === from ? to : id);
    for (const item of draft.items) item.id = rename(item.id);
    const types = presetsOf({ entityTypes: draft.entityTypes.slice() }, 'entityTypes');
    for (const { bubbles, routes, entities } of everyLevelOf(draft)) {
      for (const { grants } of bubbles) grants.forEach((item, at) => (grants[at] = rename(item)));
      for (const lock of [...bubbles, ...routes]) lock.requires = replaceItemsIn(lock.requires, rename);
      for (const route of routes)
        if (route.requiresBack) route.requiresBack = replaceItemsIn(route.requiresBack, rename);
      for (const entity of entities.filter(({ fields }) => Object.values(fields).includes(from)))
        entity.fields = withItemsRenamed(types.get(entity.type), entity.fields, rename);
    }
    for (const field of draft.entityTypes.flatMap(({ fields = [] }) => fields))
      if (field.type === 'item' && field.default === from) field.default = to;
  };

export const grantItem =
  (bubbleIds: readonly string[], item: string): Edit =>
  (draft) => {
    for (const bubble of draft.bubbles) if (bubbleIds.includes(bubble.id)) bubble.grants.push(item);
  };

export const revokeItem =
  (bubbleIds: readonly string[], item: string): Edit =>
  (draft) => {
    for (const bubble of draft.bubbles) {
      if (bubbleIds.includes(bubble.id)) removeWhere(bubble.grants, (granted) => granted === item);
    }
  };

/** An ability with nothing left in it is taken off its item. */
export const changeAbility =
  (itemIds: readonly string[], fields: Ability): Edit =>
  (draft) => {
    for (const item of draft.items.filter(({ id }) => itemIds.includes(id))) {
      const ability = { ...item.ability };
      assign(ability, fields);
      assign(item, { ability: Object.keys(ability).length > 0 ? ability : undefined });
    }
  };
