import { neighborsOf } from '../../geometry/adjacency';
import { lerp, smoothstep } from '../../geometry/maths';
import { distanceToSegment, grown, inBox } from '../../geometry/plane';
import { projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { CORRIDORS, GROUNDS, VIEWS, type View } from '../shapes/features';
import { VIEW_HALF_WIDTH_M } from '../shapes/wildField';
import { slopesOf } from '../tiles/slopes';
import { TILES, WILD } from '../tiles/tileMap';
import { DISTRICT_REACH_M, Districts, usesKits } from './districts';

/** Over this distance beyond a district, its terrace gives way to the natural land. */
const VERGE_M = 12;
const OVER = { guardM: 0.3, waterM: 1.8 };
/** In rings of tiles. */
const SPREADS = 5;

export const isUnderView = (views: readonly View[], x: number, y: number, asideM: number): boolean =>
  views.some(
    ({ eye, target, screen }) =>
      !screen && distanceToSegment({ x: eye[0], y: eye[2] }, { x: target[0], y: target[2] }, x, y) < asideM,
  );

/** Levels the wilderness that kits will stand on. No tile goes under the height that seals the floors near it. */
export const levelDistricts = defineOperator({
  id: 'level-districts',
  reads: {
    project: projectFields('zones', 'bubbles'),
    tiles: TILES,
    grounds: GROUNDS,
    corridors: CORRIDORS,
    views: VIEWS,
  },
  writes: { tiles: TILES },
  *run({ project, ...layers }) {
    if (!usesKits(project)) return;
    const { tiles, views } = layers;
    const { x, y, form, guard, level, elevation, prominence } = tiles.columns;
    const districts = new Districts(project, layers);
    const boxes = [...districts.boxes.values()].map((box) => grown(box, VERGE_M));
    const shares = new Map<number, number>();
    for (let tile = 0; tile < tiles.count; tile++) {
      const site = { x: x.values[tile], y: y.values[tile] };
      if (form.values[tile] !== WILD || !boxes.some((box) => inBox(box, site.x, site.y))) continue;
      const district = districts.at(site, DISTRICT_REACH_M + VERGE_M);
      if (district) shares.set(tile, smoothstep(DISTRICT_REACH_M + VERGE_M, DISTRICT_REACH_M, district.awayM));
    }
    yield 0.5;

    const members = [...shares.keys()];
    const rings = members.map((tile) => [tile, ...neighborsOf(tiles, tile).filter((other) => shares.has(other))]);
    const leastM = (tile: number): number =>
      Math.max(guard.values[tile] + OVER.guardM, level.values[tile] + OVER.waterM);
    let terraceM = new Map(members.map((tile) => [tile, leastM(tile)]));
    const highest = (heightsM: number[]): number => Math.max(...heightsM);
    const mean = (heightsM: number[]): number => heightsM.reduce((sum, heightM) => sum + heightM) / heightsM.length;
    // Smoothed no further than it was spread, so it stays over every height that it began with.
    for (const combine of [highest, mean]) {
      for (let spread = 0; spread < SPREADS; spread++) {
        const before = terraceM;
        terraceM = new Map(rings.map((ring) => [ring[0], combine(ring.map((tile) => before.get(tile) ?? 0))]));
      }
    }

    const [heightsM, prominencesM] = [elevation.values.slice(), prominence.values.slice()];
    for (const [tile, wantedM] of terraceM) {
      const levelledM = lerp(heightsM[tile], wantedM, shares.get(tile) ?? 0);
      if (levelledM > heightsM[tile] && isUnderView(views, x.values[tile], y.values[tile], VIEW_HALF_WIDTH_M)) continue;
      prominencesM[tile] += levelledM - heightsM[tile];
      heightsM[tile] = levelledM;
    }
    const columns = { ...tiles.columns, elevation: { values: heightsM }, prominence: { values: prominencesM } };
    yield {
      name: 'Level the land for kits',
      detail: counted(members.length, 'tile'),
      layers: { tiles: { ...tiles, columns: { ...columns, slope: { values: slopesOf(tiles, columns) } } } },
    };
  },
});
