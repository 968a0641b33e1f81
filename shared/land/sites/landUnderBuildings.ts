import { FLOOR_PLAN } from '../../built/plan/floorPlan';
import { distance } from '../../geometry/plane';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { counted } from '../../text/wording';
import { middlesOver } from '../layout/room/forecourts';
import { GROUNDS, WILDERNESS } from '../shapes/features';
import { landform } from '../shapes/landform';

const SHORE_M = { radius: 24, ragged: 6 };

/** Whatever the plates would have there, what is built stands on dry land. */
export const landUnderBuildings = defineOperator({
  id: 'land-under-buildings',
  reads: { terrains: projectPresets('terrains'), plan: FLOOR_PLAN, grounds: GROUNDS, wilderness: WILDERNESS },
  writes: { wilderness: WILDERNESS },
  *run({ terrains, plan, grounds, wilderness }) {
    const landforms = middlesOver(plan).map((middle) => {
      const { cover } = grounds.reduce((best, ground) =>
        distance(ground, middle) < distance(best, middle) ? ground : best,
      );
      return landform(middle, middle, SHORE_M.radius, SHORE_M.ragged, terrains.get('lowland'), cover);
    });
    const layers = { wilderness: { ...wilderness, landforms: [...wilderness.landforms, ...landforms] } };
    yield { name: 'Make land for buildings', detail: counted(landforms.length, 'landform'), layers };
  },
});
