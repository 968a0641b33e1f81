import type { StoreyBlock, Storeys } from '../../scene/storeys';
import { isEnclosed, lowestOf, type CompartmentKind, type FloorPlan } from '../plan/floorPlan';
import { boxOnMap } from '../plan/grid';

const KINDS: Partial<Record<CompartmentKind, StoreyBlock['kind']>> = {
  room: 'room',
  corridor: 'corridor',
  mass: 'mass',
};

/** What the scene tells of the floor plan. */
export function storeysOf({ grid, rooms, compartments }: FloorPlan): Storeys {
  const bubbles = new Map(rooms.map(({ id, bubble }) => [id, bubble]));
  const blocks = compartments.flatMap((compartment) => {
    const { id, element, kind, space, shape } = compartment;
    return (kind === 'gap' ? [] : compartment.blocks).map((block): StoreyBlock => ({
      element,
      bubble: bubbles.get(id),
      kind: KINDS[kind] ?? 'climb',
      space,
      box: boxOnMap(grid, block),
      low: block.low,
      high: block.high,
      floor: lowestOf(compartment),
      isRoofed: isEnclosed(compartment),
      isRounded: shape === 'round' || shape === 'octagon',
    }));
  });
  const floors = blocks.flatMap(({ kind, floor }) => (kind === 'room' || kind === 'corridor' ? floor : []));
  const [low, high] = floors.length > 0 ? [Math.min(...floors), Math.max(...floors)] : [0, 0];
  return { baseM: grid.baseM, storeyM: grid.storeyM, low, high, blocks };
}
