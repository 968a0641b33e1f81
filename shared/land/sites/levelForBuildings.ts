import { FLOOR_PLAN, isInRock } from '../../built/plan/floorPlan';
import { boxOnMap, floorOf } from '../../built/plan/grid';
import { lerp, smoothstep } from '../../geometry/maths';
import { grown, squaredDistanceToBox } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { isUnderView } from '../districts/levelDistricts';
import { VIEWS } from '../shapes/features';
import { VIEW_HALF_WIDTH_M } from '../shapes/wildField';
import { slopesOf } from '../tiles/slopes';
import { TILES, WILD } from '../tiles/tileMap';

/** The land is level this far from a wall, and gives way to the natural land by the second. */
const TERRACE_M = { level: 4, verge: 18 };
/** A hill covers what is under it this deep, and falls away at this grade. */
const COVER = { depthM: 1.6, overM: 3, grade: 0.75 };
const UNDER_FLOOR_M = 0.2;
const OVER_GUARD_M = 0.3;

/** Levels the wilderness that buildings stand on, and raises it over caves and cellars. No tile goes under the height that seals the floors. */
export const levelForBuildings = defineOperator({
  id: 'level-for-buildings',
  reads: { plan: FLOOR_PLAN, tiles: TILES, views: VIEWS },
  writes: { tiles: TILES },
  *run({ plan: { grid, compartments }, tiles, views }) {
    const blocks = compartments.flatMap((each) =>
      (each.kind === 'gap' ? [] : each.blocks).map((block) => ({
        box: boxOnMap(grid, block),
        coverM: isInRock(each) || block.high < 0 ? floorOf(grid, block.high + 1) + COVER.depthM : undefined,
      })),
    );
    const index = new SpatialIndex(blocks, ({ box }) => grown(box, TERRACE_M.verge), 16);
    const { x, y, form, guard, level, elevation, prominence } = tiles.columns;
    const [heightsM, prominencesM] = [elevation.values.slice(), prominence.values.slice()];
    let count = 0;
    for (let tile = 0; tile < tiles.count; tile++) {
      const site = { x: x.values[tile], y: y.values[tile] };
      const near = form.values[tile] === WILD ? index.around(site, 0) : [];
      if (near.length === 0) continue;
      let [share, leastM] = [0, -Infinity];
      for (const { box, coverM } of near) {
        const awayM = Math.sqrt(squaredDistanceToBox(box, site.x, site.y));
        if (coverM === undefined) share = Math.max(share, smoothstep(TERRACE_M.verge, TERRACE_M.level, awayM));
        else leastM = Math.max(leastM, coverM - COVER.grade * Math.max(0, awayM - COVER.overM));
      }
      const terraceM = Math.max(
        grid.baseM - UNDER_FLOOR_M,
        guard.values[tile] + OVER_GUARD_M,
        level.values[tile] + 0.5,
      );
      const wantedM = lerp(Math.max(heightsM[tile], leastM), terraceM, share);
      if (wantedM > heightsM[tile] && isUnderView(views, site.x, site.y, VIEW_HALF_WIDTH_M)) continue;
      prominencesM[tile] += wantedM - heightsM[tile];
      heightsM[tile] = wantedM;
      count++;
    }
    const columns = { ...tiles.columns, elevation: { values: heightsM }, prominence: { values: prominencesM } };
    const layers = { tiles: { ...tiles, columns: { ...columns, slope: { values: slopesOf(tiles, columns) } } } };
    yield { name: 'Level the land for buildings', detail: counted(count, 'tile'), layers };
  },
});
