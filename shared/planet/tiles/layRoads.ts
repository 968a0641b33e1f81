import { piecesOf } from '../../geometry/adjacency';
import type { GraphNode } from '../../graph/elements';
import { runToEnd } from '../../graph/lists';
import { nameOf } from '../../graph/read';
import { VERDICT } from '../../layers/verdict';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Problem } from '../../project/problem';
import { WATERS } from '../../vocabulary/tileKinds';
import { GLOBE, ROADS, TOWNS, valuesOf, type Road } from '../globe';
import { WRAPPED_SKETCH } from '../wrapSketch';
import { lengthKmOf, wayBetween } from './travel';

const sharedLandmass = (zones: readonly GraphNode[]): Problem => ({
  kind: 'shared-landmass',
  severity: 'error',
  message:
    `Zones ${zones.map((zone) => `"${nameOf(zone)}"`).join(' and ')} share a landmass, as there is no room for a ` +
    'strait between their bubbles. Move them apart, paint Sea between them, or give the planet more tiles.',
  elements: zones.map(({ id }) => id),
});

/** A route within a landmass is a road, and any other takes to the sea where that is cheapest. */
export const layRoads = defineOperator({
  id: 'lay-roads',
  reads: { graph: GRAPH, globe: GLOBE, towns: TOWNS, sketch: WRAPPED_SKETCH },
  writes: { roads: ROADS, verdict: VERDICT },
  *run({ graph, report, globe, towns, sketch }) {
    const water = valuesOf(globe, 'water');
    const island = towns.length > 0 ? piecesOf(globe, (tile) => WATERS[water[tile]] !== 'sea') : [];
    const problems = [...new Set(towns.map(({ tile }) => island[tile]))].flatMap((each) => {
      const here = sketch.bubbles.filter((_, at) => island[towns[at].tile] === each);
      const zones = [...new Set(here.flatMap(({ landmass }) => graph.node(sketch.zones[landmass] ?? '') ?? []))];
      return zones.length > 1 ? [sharedLandmass(zones)] : [];
    });
    problems.forEach(report);

    const tileOf = new Map(towns.map(({ id, tile }) => [id, tile]));
    const routes = graph.edgesOfType('route');
    const roads: Road[] = [];
    for (const route of routes) {
      const [from, to] = [tileOf.get(route.from) ?? 0, tileOf.get(route.to) ?? 0];
      const way = runToEnd(wayBetween(globe, from, to, island[from] === island[to]));
      roads.push({ route: route.id, tiles: way?.nodes ?? [] });
      yield roads.length / routes.length;
    }
    const totalKm = roads.reduce((sum, { tiles }) => sum + lengthKmOf(globe, tiles), 0);
    const isKept = problems.length === 0 && roads.every(({ tiles }) => tiles.length > 0);
    yield {
      name: 'Lay roads and sea lanes',
      detail: `${Math.round(totalKm)} km`,
      layers: { roads, verdict: isKept ? ('kept' as const) : ('broken' as const) },
    };
  },
});
