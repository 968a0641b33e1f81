import { clamp } from '../../geometry/maths';
import { LIMITS } from '../../project/schema';
import { valuesOf, withColumns } from '../planet/globe';
import { counted, defineOperator } from '../recipe/stage';
import { dabsOn, sculpt, shapesLand } from './dabs';
import { planetGround } from './ground';

const PAINTED_SEA_M = -250;

/** The strokes that shape a planet, painted sea among them. The climate and the rivers then follow the new land. */
export const sculptPlanet = defineOperator({
  reads: ['globe', 'towns'],
  writes: ['globe'],
  *run({ project, report }, { globe, towns }) {
    const ground = planetGround(globe);
    const dabs = dabsOn(ground, project).filter(
      ({ stroke }) => shapesLand(stroke) || (stroke.brush === 'paint' && stroke.type === 'sea'),
    );
    if (dabs.length === 0) return;
    const heights = Float32Array.from(valuesOf(globe, 'elevation'));
    for (const dab of dabs) {
      if (shapesLand(dab.stroke)) sculpt(ground, dab, heights, () => true);
      else
        for (const [tile, share] of dab.tiles) heights[tile] = Math.min(heights[tile], PAINTED_SEA_M * (0.1 + share));
    }
    const values = heights.map((heightM) => clamp(heightM, LIMITS.profileM.least, LIMITS.profileM.most));
    const drowned = towns.filter(({ tile }) => values[tile] < 0).map(({ id }) => id);
    if (drowned.length > 0) {
      const message = `A brush stroke puts ${counted(drowned.length, 'bubble')} under the sea. Erase it, or raise the land again.`;
      report({ kind: 'drowned', severity: 'error', message, elements: drowned });
    }
    yield {
      name: 'Sculpt the land',
      detail: counted(dabs.length, 'stroke'),
      layers: { globe: withColumns(globe, { elevation: { values } }) },
    };
  },
});
