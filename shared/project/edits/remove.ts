import { elementId, kindOf, type ElementKind } from '../../graph/elementId';
import { everyLevelOf } from '../levels';
import { elementOfPlaced, isGateRecord, PLACED_KINDS, PLACED_LISTS, type Placed } from '../records/placedSchema';
import type { Edit } from '../schema';
import { assign } from './change';
import { isMadeForAny } from './derivedIds';

/** Removes in place, so that a list that loses nothing leaves no patch. */
export function removeWhere<Element>(list: Element[], isRemoved: (element: Element) => boolean): void {
  for (let at = list.length - 1; at >= 0; at--) if (isRemoved(list[at])) list.splice(at, 1);
}

/**
 * Removes elements of the sketch, and whatever cannot stand without them. A zone's contents pass to its parent. A lock
 * that needs only a removed item opens; a longer requirement is left for the designer to rewrite.
 */
export const removeElements =
  (elements: ReadonlySet<string>): Edit =>
  (draft) => {
    const isGone = (kind: ElementKind, id: string): boolean => elements.has(elementId(kind, id));
    const isLoose = ({ from, to }: { from: string; to: string }): boolean =>
      isGone('bubble', from) || isGone('bubble', to);

    const owners = new Set([...elements, ...draft.routes.filter(isLoose).map(({ id }) => elementId('route', id))]);
    const lostRoutes = new Set([...owners].filter((owner) => kindOf(owner) === 'route'));
    removeWhere(draft.bubbles, ({ id }) => isGone('bubble', id));
    removeWhere(draft.routes, (route) => isGone('route', route.id) || isLoose(route));
    removeWhere(draft.sightlines, (sightline) => isGone('sightline', sightline.id) || isLoose(sightline));
    removeWhere(draft.stickyNotes, ({ id }) => isGone('stickyNote', id));
    for (const kind of PLACED_KINDS) removeWhere<Placed>(draft[PLACED_LISTS[kind]], ({ id }) => isGone(kind, id));
    removeWhere(draft.objects, (object) => isGateRecord(object) && isMadeForAny(elementOfPlaced(object), lostRoutes));
    removeWhere(draft.strokes, ({ id }) => isGone('stroke', id));
    removeWhere(draft.overrides, ({ target, pin }) => owners.has(pin ?? target) || isMadeForAny(pin ?? target, owners));

    for (const gone of draft.zones.filter(({ id }) => isGone('zone', id))) {
      for (const bubble of draft.bubbles) if (bubble.zone === gone.id) assign(bubble, { zone: gone.parent });
      for (const zone of draft.zones) if (zone.parent === gone.id) assign(zone, { parent: gone.parent });
    }
    removeWhere(draft.zones, ({ id }) => isGone('zone', id));

    if (![...elements].some((element) => kindOf(element) === 'item')) return;
    removeWhere(draft.items, ({ id }) => isGone('item', id));
    for (const { bubbles, routes } of everyLevelOf(draft)) {
      for (const bubble of bubbles) removeWhere(bubble.grants, (item) => isGone('item', item));
      for (const lock of [...bubbles, ...routes]) if (isGone('item', lock.requires.trim())) lock.requires = '';
      for (const route of routes) if (isGone('item', route.requiresBack?.trim() ?? '')) route.requiresBack = '';
    }
  };
