import { current } from 'immer';
import { elementId, kindOf } from '../../graph/elementId';
import type { Edit } from '../edit';
import { twinsOf } from '../symmetry';
import { bubblesInZone, zoneAndAncestors } from '../zones';
import { addZone } from './add';
import { changeFields } from './change';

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
