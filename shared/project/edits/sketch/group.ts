import { current } from 'immer';
import { elementId, kindOf } from '../../../graph/elementId';
import type { Space } from '../../../vocabulary/builtWords';
import type { Bubble, Edit } from '../../schema';
import { twinsOf } from '../../symmetry';
import { bubblesInZone, zoneAndAncestors, zoneAndDescendants } from '../../zones';
import { assign, changeFields } from '../change';
import { addZone } from './add';

/**
 * Puts a new zone around some bubbles and zones, inside the innermost zone that holds them all. A zone within that,
 * all of whose bubbles are among them, comes along whole, so that nothing loses its theme or its kit.
 */
const enclose =
  (zone: { id: string; label: string }, elements: ReadonlySet<string>): Edit =>
  (draft) => {
    const project = current(draft);
    const isChosen = ({ id }: { id: string }): boolean => elements.has(elementId('bubble', id));
    const members = [
      ...project.bubbles.filter(isChosen).map(({ id, zone: holder }) => ({ list: 'bubbles' as const, id, holder })),
      ...project.zones
        .filter(({ id }) => elements.has(elementId('zone', id)))
        .map(({ id, parent: holder }) => ({ list: 'zones' as const, id, holder })),
    ].map((member) => ({ ...member, around: zoneAndAncestors(project.zones, member.holder) }));
    const parent = members[0]?.around.find((id) => members.every(({ around }) => around.includes(id)));
    const isWhole = (id: string): boolean => {
      const bubbles = bubblesInZone(project, id);
      return elements.has(elementId('zone', id)) || (bubbles.length > 0 && bubbles.every(isChosen));
    };
    addZone({ ...zone, ...(parent !== undefined && { parent }) })(draft);
    for (const { list, id, around } of members) {
      const whole = (parent === undefined ? around : around.slice(0, around.indexOf(parent))).findLast(isWhole);
      if (whole !== undefined || list === 'zones') changeFields('zones', [whole ?? id], { parent: zone.id })(draft);
      else changeFields('bubbles', [id], { zone: zone.id })(draft);
    }
  };

/** Encloses some bubbles and zones. Bubbles that are all on one side of a symmetry have their twins enclosed apart. */
export const groupInZone =
  (zone: { id: string; label: string }, elements: ReadonlySet<string>): Edit =>
  (draft) => {
    const twins = twinsOf(current(draft));
    const images = new Set([...elements].flatMap((id) => (kindOf(id) === 'bubble' && twins.get(id)) || []));
    enclose(zone, elements)(draft);
    if (images.size > 0 && [...images].every((id) => !elements.has(id)))
      enclose({ ...zone, id: `${zone.id}-twin` }, images)(draft);
  };

/** A space belongs to a zone, so bubbles that are not the whole of one, or of the sketch, get the `newZone` for it. */
export const buildAs =
  (space: Space, ids: readonly string[], newZone: { id: string; label: string }): Edit =>
  (draft) => {
    const project = current(draft);
    const areJustThose = (bubbles: readonly Bubble[]): boolean =>
      bubbles.length === ids.length && bubbles.every(({ id }) => ids.includes(id));
    const own = project.zones.filter(({ id }) => areJustThose(bubblesInZone(project, id)));
    if (own.length === 0 && project.zones.length === 0 && areJustThose(project.bubbles))
      return void (draft.space = space);
    if (own.length === 0) groupInZone(newZone, new Set(ids.map((id) => elementId('bubble', id))))(draft);
    const holders = own.length > 0 ? own : draft.zones.slice(project.zones.length);
    const inside = new Set(holders.flatMap(({ id }) => [...zoneAndDescendants(draft.zones, id)]));
    for (const zone of draft.zones)
      if (inside.has(zone.id)) assign(zone, { space: inside.has(zone.parent ?? '') ? undefined : space });
  };
