import { fingerprint } from '../../cache/fingerprint';
import { linearOf } from '../../geometry/rgb';
import { localIdOf } from '../../graph/elementId';
import type { ScenePart } from '../../scene/scene';
import type { FloorPlan } from '../plan/floorPlan';
import { floorOf } from '../plan/grid';
import { GridMesher, type Paint } from './GridMesher';
import { holesIn } from './holes';

/** The land lies `riseM` under the floor at a door, so that no dip or swell of it shows in the doorway. */
export const DOORSTEP = { riseM: 0.12, depthM: 1.5, besideM: 0.3, footingM: 1 };

const STONE: Paint = { material: 'masonry', color: linearOf('#a59c8c') };

/** A slab before each door to the land. */
export const doorstepsOf = ({ grid, passages }: FloorPlan): ScenePart[] =>
  passages.flatMap(({ way, portal }) => {
    if (!portal) return [];
    const [mesher, floorM] = [new GridMesher(grid), floorOf(grid, portal.storey)];
    const [from, to] = holesIn(grid, portal, [portal])[0].along;
    const { depthM, besideM, footingM } = DOORSTEP;
    mesher.storey = portal.storey;
    mesher.with(STONE).beam(portal, [from - besideM, to + besideM], [0, depthM], [floorM - footingM, floorM]);
    return mesher.finish(`doorstep_${localIdOf(way.id)}`, fingerprint(grid, portal));
  });
