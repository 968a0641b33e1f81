import { moved3, unit3, type Vec3 } from '../../geometry/vec3';
import type { GraphEdge } from '../../graph/elements';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { PLANET_PLATE } from '../../vocabulary/planetKinds';
import { graphPointOf } from '../globe';
import { arrowAttributes, stressAt, vectorAttributes } from './motion';
import { boundaryIdOf, momentsOf, platesByTerrane, seamLineOf, TERRANES } from './terranes';

/** Two great plates may collide in one place and part in another, so each seam between them is a boundary of its own. */
export const measureBoundaries = defineOperator({
  id: 'measure-boundaries',
  reads: { graph: GRAPH, terranes: TERRANES },
  *run({ graph, terranes }) {
    const plateOf = platesByTerrane(graph);
    const moments = new Map<string, Vec3>();
    momentsOf(terranes).forEach((moment, at) => {
      const plate = plateOf.get(terranes.ids[at])?.id;
      if (plate) moments.set(plate, moved3(moment, moments.get(plate) ?? [0, 0, 0]));
    });
    const boundaries = terranes.seams.flatMap((seam): GraphEdge[] => {
      const { sides, middle, normal, lengthKm } = seam;
      const [from, to] = sides.map((terrane) => plateOf.get(terrane));
      if (!from || !to || from === to) return [];
      const stress = stressAt(middle, normal, PLANET_PLATE.pole(from), PLANET_PLATE.pole(to));
      const attributes = { ...stress, length: lengthKm, sides, course: seamLineOf(seam) };
      return [{ id: boundaryIdOf(sides), type: 'boundary', from: from.id, to: to.id, attributes }];
    });
    yield {
      name: 'Measure boundaries',
      detail: `${counted(boundaries.length, 'stretch', 'stretches')} between ${counted(moments.size, 'plate')}`,
      edit(draft) {
        for (const { id } of draft.edgesOfType('boundary')) draft.remove(id);
        for (const boundary of boundaries) draft.addEdge(boundary);
        for (const [id, moment] of moments) {
          const centre = unit3(moment);
          const arrow = arrowAttributes(centre, PLANET_PLATE.pole(draft.node(id)));
          draft.setAttributes(id, {
            ...graphPointOf(centre),
            ...vectorAttributes('centre', centre),
            ...arrow,
            isSettled: true,
          });
        }
      },
    };
  },
});
