import { digest, keyedUnit } from '../../geometry/hash';
import { SphereProbe } from '../../geometry/sphere/sphereProbe';
import { unit3 } from '../../geometry/vec3';
import { elementId } from '../../graph/elementId';
import type { GraphEdge, GraphNode } from '../../graph/elements';
import { nameOf } from '../../graph/read';
import { GRAPH, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { BOUNDARY } from '../../vocabulary/landKinds';
import { PLANET_BOUNDARY, PLANET_PLATE } from '../../vocabulary/planetKinds';
import { groundRegionOf } from '../../vocabulary/regionIds';
import { coarseCells, graphPointOf } from '../globe';
import { WRAPPED_SKETCH } from '../wrapSketch';
import { vectorAttributes } from './motion';
import { boundaryIdOf, momentsOf, platesByTerrane, terraneNames, terraneRegionOf, TERRANES } from './terranes';

const OLDEST_CRUST_MYR = 180;

export function crustOf(terrane: string, plate: GraphNode | undefined): string {
  const crust = PLANET_PLATE.crust(plate) ?? 'oceanic';
  if (crust !== 'mixed') return crust;
  if (PLANET_PLATE.cratons(plate).includes(terrane)) return 'craton';
  return PLANET_PLATE.continents(plate).includes(terrane) ? 'continental' : 'oceanic';
}

/** Makes a region of each terrane and of each bubble's ground. A border knows the boundary that it lies on. */
export const dividePlates = defineOperator({
  id: 'divide-plates',
  reads: { graph: GRAPH, seedOf: SEEDS, terranes: TERRANES, sketch: WRAPPED_SKETCH },
  *run({ graph, seedOf, terranes: crust, sketch }) {
    const plateOf = platesByTerrane(graph);
    const [{ ids, ofCell, seams }, moments] = [crust, momentsOf(crust)];
    const names = terraneNames(ids, seedOf);
    const terranes = ids.map((terrane, at): GraphNode => {
      const plate = plateOf.get(terrane)?.id ?? terrane;
      const attributes = {
        role: 'terrane',
        label: names[at],
        crust: crustOf(terrane, plateOf.get(terrane)),
        age: Math.round(OLDEST_CRUST_MYR * keyedUnit(seedOf(plate), plate, 'age')),
        terrane,
        plate,
        parent: plate,
        ...graphPointOf(unit3(moments[at])),
        ...vectorAttributes('centre', unit3(moments[at])),
      };
      return { id: terraneRegionOf(terrane), type: 'region', attributes };
    });
    const probe = new SphereProbe(coarseCells());
    const grounds = sketch.bubbles.map(({ id, place }): GraphNode => {
      const [bubble, terrane] = [graph.node(id), ids[ofCell[probe.tileAt(place)]]];
      const about = { label: bubble ? nameOf(bubble) : id, parent: id, plate: plateOf.get(terrane)?.id ?? terrane };
      const attributes = { role: 'town', ...about, terrane, ...graphPointOf(place) };
      return { id: groundRegionOf(id), type: 'region', attributes };
    });
    const borders = seams.map(({ sides, middle, lengthKm }): GraphEdge => {
      const boundary = graph.edge(boundaryIdOf(sides));
      const [from, to] = sides.map(terraneRegionOf);
      const stress = boundary && {
        boundary: BOUNDARY.kind(boundary) ?? '',
        opening: PLANET_BOUNDARY.opening(boundary) ?? 0,
      };
      const attributes = { length: lengthKm, ...graphPointOf(middle), ...stress };
      return { id: elementId('border', digest(from, to)), type: 'border', from, to, attributes };
    });
    yield {
      name: 'Divide into regions',
      detail: counted(terranes.length + grounds.length, 'region'),
      edit(draft) {
        for (const region of [...terranes, ...grounds]) draft.addNode(region);
        for (const border of borders) draft.addEdge(border);
      },
    };
  },
});
