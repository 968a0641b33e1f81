import { hexKey } from '../../geometry/hexGrid';
import type { Covering, CoverSample } from '../shapes/landCover';
import type { WildSample } from '../shapes/wildField';
import { squareOf } from '../squares';
import type { Chunk } from '../tiles/chunks';
import { HEX_TILE_GRID } from './hexGrids';

const STEP_M = 1.5;
/** The lowest step stands this far out of the water. */
const FREEBOARD_M = 0.5;
/** A hex's centre is at least this far from a shore, which runs along its sides. */
const INRADIUS_M = 2;

/** The regions as magnification has left them: each hex has its ancestor's cover, and its side of the shore. */
export function inheritedCover(chunk: Chunk, whole: Covering): Covering {
  const byHex = new Map(HEX_TILE_GRID.hexesIn(squareOf(chunk)).map((hex, at) => [hexKey(hex), chunk.hexLands?.[at]]));
  const over = (regions: Covering): Covering => ({
    within: (box) => over(regions.within(box)),
    at(x, y): CoverSample {
      const own = regions.at(x, y);
      const land = byHex.get(hexKey(HEX_TILE_GRID.hexAt({ x, y })));
      if (!land) return own;
      const shoreM = land.isWater ? Math.max(own.shoreM, INRADIUS_M) : Math.min(own.shoreM, -INRADIUS_M);
      return { ...own, cover: land.cover, isLake: land.isLake, shoreM };
    },
  });
  return over(whole);
}

/** Dry wilderness sinks to the step under it, unless it would then be too low to seal a floor. */
export function steppedM({ heightM, guardM, levelM, shoreM }: WildSample): number {
  if (shoreM > 0) return heightM;
  const stepM = FREEBOARD_M + STEP_M * Math.floor((heightM - FREEBOARD_M) / STEP_M);
  return Math.max(stepM >= guardM ? stepM : heightM, levelM + FREEBOARD_M);
}
