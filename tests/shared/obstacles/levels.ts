import type { ProjectInput } from '../../../shared/project/schema';
import { sketch } from '../world/diagrams';

export const ITEMS = [
  { id: 'ledge', label: 'Spring boots', ability: { jumpUpM: 2.4 } },
  { id: 'gap', label: 'Dash', ability: { jumpAcrossM: 7 } },
  { id: 'water', label: 'Fins', ability: { swims: true } },
  { id: 'anchor', label: 'Hook', ability: { grapples: true } },
];

const SIZES = { land: [92, 16], rooms: [36, 6], caves: [46, 7], streets: [56, 10] };
const BEARINGS = { ledge: [1, 0.2], gap: [-0.3, 1], water: [-1, -0.1], anchor: [0.1, -1] };

/** A hub that holds every ability, and a bubble beyond each obstacle. Each is named for the obstacle, as its item is. */
export function starOf(more: ProjectInput = {}, route: object = {}, kinds = Object.keys(BEARINGS)) {
  const [awayM, radius] = SIZES[more.space ?? 'land'];
  const items = ITEMS.filter(({ id }) => kinds.includes(id));
  return sketch(
    {
      hub: [0, 0, { kind: 'start', radius, grants: kinds }],
      ...Object.fromEntries(kinds.map((kind) => [kind, [...BEARINGS[kind].map((part) => part * awayM), { radius }]])),
    },
    kinds.map((kind) => [`hub-${kind}`, { requires: kind, ...route }]),
    { items, ...more },
  );
}
