import { lerp } from '../../geometry/maths';
import { boxOf, cornersOf, type Box, type Point } from '../../geometry/plane';
import { linearOf, type Rgb } from '../../geometry/rgb';
import { hasLand } from '../../project/spaces';
import type { World } from '../../world/world';
import type { Canvas } from '../raster/grid';
import { paintLevel } from '../raster/map';
import { layersOf, PLAN_PAPER, planPageOf, plansOf, type PlanPage } from './planPage';
import { PLAN_INKS } from './storeyPlan';

/** Each pixel is sampled so many times each way, which smooths the edges. */
const SAMPLES = 3;

/** Adds a bit to `masks` for each sample that a convex outline covers. */
function mark(masks: Uint16Array, width: number, outline: readonly Point[]): void {
  const { minY, maxY } = boxOf(outline);
  for (let row = Math.ceil(SAMPLES * minY - 0.5); row + 0.5 < SAMPLES * maxY; row++) {
    const y = (row + 0.5) / SAMPLES;
    const crossings = outline.flatMap((from, at) => {
      const to = outline[(at + 1) % outline.length];
      return from.y <= y === to.y <= y ? [] : lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
    });
    const end = SAMPLES * Math.min(width, Math.max(...crossings));
    for (let column = Math.max(0, Math.ceil(SAMPLES * Math.min(...crossings) - 0.5)); column + 0.5 < end; column++)
      masks[Math.floor(row / SAMPLES) * width + Math.floor(column / SAMPLES)] |=
        1 << (SAMPLES * (row % SAMPLES) + (column % SAMPLES));
  }
}

const SHARES = Array.from(
  { length: 1 << (SAMPLES * SAMPLES) },
  (_, mask) => mask.toString(2).replaceAll('0', '').length / (SAMPLES * SAMPLES),
);

/** The plans without words, beside the picture of the land if there is one. */
function paintPlans({ panels, width, height }: PlanPage, land?: Canvas): Canvas {
  const paper = linearOf(PLAN_PAPER.page);
  const [colors, heightsM] = [new Float32Array(3 * width * height), new Float32Array(width * height)];
  for (let at = 0; at < colors.length; at++) colors[at] = paper[at % 3];
  for (let row = 0; land && row < land.height; row++) {
    colors.set(land.colors.subarray(3 * row * land.width, 3 * (row + 1) * land.width), 3 * row * width);
    heightsM.set(land.heightsM.subarray(row * land.width, (row + 1) * land.width), row * width);
  }
  const masks = new Uint16Array(width * height);
  function fill(frame: Box, outlines: readonly Point[][], color: Rgb): void {
    for (const outline of outlines) mark(masks, width, outline);
    for (let row = frame.minY; row < frame.maxY; row++)
      for (let pixel = row * width + frame.minX; pixel < row * width + frame.maxX; pixel++) {
        if (masks[pixel] === 0) continue;
        for (let channel = 0; channel < 3; channel++)
          colors[3 * pixel + channel] = lerp(colors[3 * pixel + channel], color[channel], SHARES[masks[pixel]]);
        masks[pixel] = 0;
      }
  }
  for (const panel of panels) {
    fill(panel.frame, [cornersOf(panel.frame)], linearOf(PLAN_PAPER.panel));
    for (const [ink, outlines] of layersOf(panel)) fill(panel.frame, outlines, linearOf(PLAN_INKS[ink]));
  }
  return { width, height, colors, heightsM, stepM: land?.stepM ?? 1 };
}

/** The land from above, and a plan of each storey. */
export function paintLandAndPlans(world: World, secrets: ReadonlySet<string>): Canvas {
  const land = hasLand(world.project) ? paintLevel(world, secrets) : undefined;
  const page = planPageOf(plansOf(world, secrets), land);
  const canvas = page ? paintPlans(page, land) : land;
  if (!canvas) throw new Error('There is nothing to draw on a map. Draw a bubble first.');
  return canvas;
}
