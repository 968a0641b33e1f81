import { zonesAround } from '../../flow/storeys';
import { boxAround, boxesMeet, grown } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { GraphNode } from '../../graph/elements';
import { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { componentsOf } from '../../graph/hops';
import { leastBy } from '../../graph/lists';
import { nameOf } from '../../graph/read';
import { storeysIn, takesUp, type StoreyBlock, type Storeys } from '../../scene/storeys';
import { ZONE } from '../../vocabulary/flowKinds';

/** Sorts what is built into buildings, whose storeys are drawn alike so that they can be laid over each other. */

export interface Building {
  /** A level that is one building, and no zone, needs none. */
  name?: string;
  /** What can be entered on each storey, from the lowest up. */
  floors: Map<number, StoreyBlock[]>;
  /** It is a town's streets, with the ground floors that open onto them. */
  isTown: boolean;
}

/** What can be walked without leaving a storey. */
interface Flat {
  storey: number;
  blocks: StoreyBlock[];
  bubbles: GraphNode[];
  isTown: boolean;
}

const TOUCHING_M = 0.5;
/** What is further than this from the rest of its zone is another building. */
const APART_M = 36;

/** Stairs that only pass a storey cannot be entered from it. */
const isEnteredOn = (storey: number, block: StoreyBlock): boolean =>
  block.kind === 'climb'
    ? block.low === storey || block.high === storey
    : block.floor === storey && takesUp(block, storey);

function flatsOn(storey: number, all: readonly StoreyBlock[], graph: Graph): Flat[] {
  const index = new SpatialIndex(
    all.filter((block) => isEnteredOn(storey, block)),
    ({ box }) => box,
  );
  return componentsOf(index.items, ({ box }) => index.within(grown(box, TOUCHING_M)))
    .filter((blocks) => blocks.some(({ kind }) => kind !== 'climb'))
    .map((blocks) => ({
      storey,
      blocks,
      bubbles: [...new Set(blocks.flatMap(({ bubble = '' }) => graph.node(bubble) ?? []))],
      isTown: blocks.some(({ kind, space }) => kind === 'room' && space === 'streets'),
    }));
}

/** The innermost zone that holds all of its rooms, or else the two that do. */
function nameOfZones(bubbles: readonly GraphNode[], graph: Graph): string | undefined {
  const nests = bubbles.map((bubble) => zonesAround(graph, bubble));
  const common = nests.at(0)?.find((zone) => nests.every((nest) => nest.includes(zone)));
  if (common) return nameOf(common);
  const outermost = [...new Set(nests.map((nest) => nest.at(-1)))];
  const names = outermost.flatMap((zone) => (zone ? nameOf(zone) : []));
  return outermost.length === 2 && names.length === 2 ? names.join(' and ') : undefined;
}

/** Of the blocks that can be entered. */
export function buildingsOf(storeys: Storeys, blocks: readonly StoreyBlock[], graph: Graph): Building[] {
  const flats = storeysIn(storeys).flatMap((storey) => flatsOn(storey, blocks, graph));
  // A passage between two flights goes with the rooms that it leads from, and with a house before a street.
  const hostOf = (flat: Flat): Flat => {
    if (flat.bubbles.length > 0) return flat;
    const elements = new Set(flat.blocks.map(({ element }) => element));
    const hosts = flats.filter(
      (each) => each.bubbles.length > 0 && each.blocks.some(({ element }) => elements.has(element)),
    );
    return leastBy(hosts, ({ isTown }) => Number(isTown)) ?? flat;
  };
  const sites = flats.map((flat) => {
    const { isTown, bubbles } = hostOf(flat);
    const zones = bubbles.map((bubble) => zonesAround(graph, bubble).findLast(ZONE.space)?.id ?? 'none');
    return { flat, zones: new Set(isTown ? ['town'] : zones), box: boxAround(flat.blocks.map(({ box }) => box)) };
  });
  const groups = componentsOf(sites, ({ zones, box }) =>
    sites.filter(
      (other) => boxesMeet(grown(box, APART_M), other.box) && [...zones].some((zone) => other.zones.has(zone)),
    ),
  ).map((group) => {
    const own = group.map(({ flat }) => flat).sort((one, other) => one.storey - other.storey);
    const [bubbles, isTown] = [own.flatMap((flat) => flat.bubbles), own.some((flat) => flat.isTown)];
    return { own, isTown, first: bubbles.at(0), zone: nameOfZones(bubbles, graph) };
  });
  const titles = groups.map(({ zone, isTown }) => zone ?? (isTown && groups.length > 1 ? 'Streets' : undefined));
  return groups.map(({ own, isTown, first }, at) => {
    const title = titles[at];
    const isClear = groups.length === 1 || (title !== undefined && titles.indexOf(title) === titles.lastIndexOf(title));
    const name = isClear || !first ? title : `${title ? `${title}, around` : 'Around'} ${nameOf(first)}`;
    const floors = grouped(own.flatMap((flat) => flat.blocks.map((block) => [flat.storey, block] as const)));
    return { name, floors, isTown };
  });
}
