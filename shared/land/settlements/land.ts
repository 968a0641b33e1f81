import type { Memo } from '../../cache/memo';
import { boxesMeet, type Box, type Point } from '../../geometry/plane';
import { bareSceneryOf, extentOf } from '../../scene/partScenery';
import type { ScenePart } from '../../scene/scene';
import type { Scenery } from '../../scene/scenery';
import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';

/** The finished triangles in a box. Pieces are fitted to these, so they meet the land whatever has shaped it. */
export class Land {
  /** Changes with the land in the box. */
  readonly keys: string[];
  private readonly scenery: Scenery;

  constructor(memo: Memo, all: readonly ScenePart[], box: Box) {
    const parts = all.filter((part) => boxesMeet(box, extentOf(part, memo)));
    this.keys = parts.map(({ key }) => key);
    this.scenery = bareSceneryOf(parts, memo);
  }

  heightAt({ x, y }: Point): number {
    return this.scenery.footingUnder({ x, y: Infinity, z: y })?.y ?? -OPEN_SEA_DEPTH_M;
  }

  /** Of the water over a point. The sea covers whatever lies under its level, even where it has no triangles. */
  depthAt(point: Point): number {
    const bedM = this.heightAt(point);
    return Math.max(-bedM, this.scenery.depthOver({ x: point.x, y: bedM, z: point.y }));
  }

  /** The lowest and the highest of the ground within some metres of a point, along each axis. */
  heightsAround({ x, y }: Point, reachM: number): [lowM: number, highM: number] {
    const steps = [-reachM, 0, reachM];
    const heightsM = steps.flatMap((east) => steps.map((south) => this.heightAt({ x: x + east, y: y + south })));
    return [Math.min(...heightsM), Math.max(...heightsM)];
  }
}
