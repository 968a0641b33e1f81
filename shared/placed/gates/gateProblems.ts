import { length2, lerp } from '../../geometry/maths';
import { offsetOf } from '../../geometry/plane';
import { elementId } from '../../graph/elementId';
import { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import { toCentimetres } from '../../project/edits/sketch/move';
import type { Problem } from '../../project/problem';
import type { Player } from '../../project/schema';
import { markersOf } from '../../scene/markers';
import { LEAVES } from '../../scene/models/gates';
import type { BoxSize } from '../../scene/models/made';
import type { GateSite, Scene } from '../../scene/scene';
import { onMapFrom } from '../../scene/things';
import type { ObjectOrder } from '../objectShapes';

/** A lock is at its route's threshold, whatever is done to its gate. So a gate that does not close that is a lie. */

/** A gate may stand this far before or behind its threshold. */
const ASIDE_M = { outdoors: 2, indoors: 0.5 };
/** Nobody would try to get through or under less. */
const SLACK_M = { beside: 0.35, under: 0.6 };
const STEP_M = 0.05;

export type StandingGate = Pick<ObjectOrder, 'name' | 'at'> & { size: BoxSize };

/** Between its posts, or its jambs. */
function openingM({ model, size: [widthM, heightM], wings, route }: GateSite, scene: Scene): number {
  const [leafM, leafHeightM] = LEAVES[model].size;
  const spansM = markersOf(scene, 'threshold').flatMap(({ a, b, ...own }) =>
    own.route === route ? length2(b[0] - a[0], b[2] - a[2]) : [],
  );
  return Math.min(widthM - (2 * wings * leafM * heightM) / leafHeightM, Math.max(...spansM));
}

/** Whether a walk straight through the threshold, so far from its middle, meets the gate. */
function covers(site: GateSite, { at, size: [widthM, , depthM] }: StandingGate, alongM: number): boolean {
  const asideM = ASIDE_M[site.storey === undefined ? 'outdoors' : 'indoors'] + (at.scale * depthM) / 2;
  const [one, other] = [-1, 1].map((side) => {
    const end = offsetOf({ x: site.x, y: site.z }, onMapFrom(at, { x: (side * widthM) / 2, y: 0 }));
    return onMapFrom({ x: -alongM, z: 0, turn: -site.turn, scale: 1 }, end);
  });
  return one.x < 0 !== other.x < 0 && Math.abs(lerp(one.y, other.y, one.x / (one.x - other.x))) <= asideM;
}

const inMetres = (valueM: number): string => `${Math.round(10 * valueM) / 10} m`;

/** What is wrong, and what mends it. */
function faultOf(
  site: GateSite,
  gates: readonly StandingGate[],
  wayM: number,
  jumpUpM: number,
): [string, string] | undefined {
  if (gates.length === 0) return ['was deleted', 'Bring it back, or take the lock off'];
  const steps = Math.ceil(wayM / STEP_M);
  const open = Array.from({ length: steps }, (_, step) => ((step + 0.5) / steps - 0.5) * wayM).filter((alongM) =>
    gates.every((gate) => !covers(site, gate, alongM)),
  );
  const [{ at, size }] = gates;
  const [openM, awayM] = [(wayM * open.length) / steps, length2(at.x - site.x, at.z - site.z)];
  if (open.length === steps && awayM > SLACK_M.beside)
    return [
      `stands ${inMetres(awayM)} from its threshold`,
      `Move it back to x ${toCentimetres(site.x)}, y ${toCentimetres(site.z)}, and slide it by its white dot to take the lock along`,
    ];
  if (openM > SLACK_M.beside)
    return [`leaves ${inMetres(openM)} of the way's ${inMetres(wayM)} open`, 'Move, turn or widen it, or hand it back'];
  const [footM, topM] = [at.y - site.y, at.y - site.y + at.scale * size[1]];
  if (footM > SLACK_M.under) return [`leaves ${inMetres(footM)} open under it`, 'Lower it'];
  if (topM < Math.min(jumpUpM, site.size[1] - SLACK_M.beside))
    return [`is ${inMetres(Math.max(0, topM))} high, which the player could jump`, 'Make it higher'];
  return undefined;
}

/** `gates` are those that have taken the place of the generated one. On a mirror there may be two. */
export function gateProblems(
  site: GateSite,
  gates: readonly StandingGate[],
  { scene, graph, player }: { scene: Scene; graph: Graph; player: Player },
): Problem[] {
  const fault = faultOf(site, gates, openingM(site, scene), player.jumpUpM);
  const route = graph.edge(site.route);
  if (!fault || !route) return [];
  const [from, to] = [route.from, route.to].flatMap((end) => graph.node(end) ?? []).map(nameOf);
  const title = `The ${site.model === 'woodenDoor' ? 'door' : 'gate'} between "${from}" and "${to}"`;
  return [
    {
      kind: 'open-gate',
      severity: 'warning',
      message: `${title} ${fault[0]}, so an unseen wall stops the player there. ${fault[1]}.`,
      elements: gates.length > 0 ? gates.map(({ name }) => elementId('object', name)) : [site.element],
      at: { x: site.x, y: site.y, z: site.z },
    },
  ];
}
