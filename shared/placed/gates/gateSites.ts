import { length2, radians, TAU } from '../../geometry/maths';
import { centreOf, offsetOf } from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import { grouped } from '../../graph/grouped';
import { toCentimetres } from '../../project/edits/sketch/move';
import { tidyTurn } from '../../project/edits/things/placed';
import { objectSchema, type Placed, type PlacedObject } from '../../project/records/placedSchema';
import { LEAVES } from '../../scene/models/gates';
import type { BoxSize } from '../../scene/models/made';
import type { GateSite } from '../../scene/scene';
import { onMapFrom, type Thing } from '../../scene/things';
import { Footholds, type Foothold } from '../Footholds';

/** Where a route's gate is generated, and where the record that takes its place stands by that. */

/** Within this of its site, a gate stands on the threshold's level, whatever lies over or under that. */
const ON_THRESHOLD_M = 3;

/** Of each generated gate that these things are the posts and leaves of. */
export function gateSitesOf(things: readonly Thing[]): GateSite[] {
  const gates = grouped(things.flatMap((thing) => (thing.role === 'gate' ? [[thing.element, thing] as const] : [])));
  return [...gates.values()].map((pieces) => {
    const leaves = pieces.filter(({ model }) => model !== 'gatePost');
    const [{ element, owner: route = '', turn, scale, storey }] = leaves;
    const model = leaves[0].model === 'doorLeaf' ? 'woodenDoor' : 'ironGate';
    const [widthM, heightM, depthM] = LEAVES[model].size.map((sizeM) => sizeM * scale);
    const { x, y: z } = centreOf(leaves.map((leaf) => ({ x: leaf.x, y: leaf.z })));
    const outM = (piece: Thing): number => length2(piece.x - x, piece.z - z);
    const [middle] = leaves.toSorted((one, other) => outM(one) - outM(other));
    const post = pieces.find((piece) => piece.model === 'gatePost');
    const wings = post ? leaves.filter((leaf) => outM(leaf) > outM(post)).length / 2 : 0;
    const size: BoxSize = [leaves.length * widthM, heightM, depthM];
    return { element, route, model, x, y: middle.y, z, turn, size, wings, storey };
  });
}

type Anchor = Required<PlacedObject>['anchor'];

const anchorOf = ({ x, z, turn }: GateSite): Anchor => [
  toCentimetres(x),
  toCentimetres(z),
  tidyTurn((360 * turn) / TAU),
];

/** The record that would stand a gate just as it was generated. */
export function recordOfGate(site: GateSite): PlacedObject {
  const [{ element, model, storey }, anchor] = [site, anchorOf(site)];
  const [x, y, turn] = anchor;
  return objectSchema.parse({ id: localIdOf(element), model, x, y, turn, storey, anchor });
}

/** The record as it stands now: its site may have moved since it was written. */
export function carriedTo(site: GateSite, record: PlacedObject): PlacedObject {
  const now = anchorOf(site);
  const [x, y, turn] = record.anchor ?? now;
  // A route that is reversed has the same gate, facing the other way.
  const byDeg = tidyTurn(2 * (now[2] - turn)) / 2;
  const place = onMapFrom({ x: now[0], z: now[1], turn: radians(byDeg), scale: 1 }, offsetOf({ x, y }, record));
  return {
    ...record,
    x: toCentimetres(place.x),
    y: toCentimetres(place.y),
    turn: tidyTurn(record.turn + byDeg),
    bubble: undefined,
    storey: site.storey,
    anchor: now,
  };
}

/** Of a record that has been carried to its site. */
export function footholdOfGate(site: GateSite, record: Placed, footholds: Footholds): Foothold {
  const { x, y, lift, storey } = record;
  return length2(x - site.x, y - site.z) < ON_THRESHOLD_M
    ? { x, y: site.y + lift, z: y, storey }
    : footholds.of(record);
}
