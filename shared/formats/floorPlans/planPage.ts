import { clamp } from '../../geometry/maths';
import { boxAround, cross, middleOf, moved, offsetOf, type Box, type Point } from '../../geometry/plane';
import { grouped } from '../../graph/grouped';
import { SCENE } from '../../layers/scene';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import type { World } from '../../world/world';
import { PLAN_INKS, Surveyor, type PlanInk, type StoreyPlan } from './storeyPlan';

/** A storey's plan, and where it lies on a page. */
export interface Panel extends StoreyPlan {
  /** In pixels. */
  frame: Box;
  pixelOf: (point: Point) => Point;
}

/** The plans of all storeys side by side, at one scale. */
export interface PlanPage {
  width: number;
  height: number;
  pxPerM: number;
  emPx: number;
  panels: Panel[];
}

const PAGE = { sidePx: 1800, aspect: 1.4 };
const PX_PER_M = { least: 2, most: 22 };
const EM_PX = { least: 17, most: 20 };
/** Around a plan, for the names that do not fit in it, and over it for its title. */
const PAD_EM = { side: 4.5, top: 5.5, bottom: 2.5, between: 0.8 };
const sizeOf = ({ minX, minY, maxX, maxY }: Box): Point => ({ x: maxX - minX, y: maxY - minY });

/** In rows, as many to a row as fit in a width. A building begins a row, unless all its storeys fit in what is left of one. */
function shelved(buildings: readonly Point[][], widthPx: number, gapPx: number): Box[] {
  let [x, y, bottom] = [0, 0, 0];
  return buildings.flatMap((sizes) =>
    sizes.map((size, at) => {
      const wantedPx = at === 0 ? sizes.length * (size.x + gapPx) - gapPx : size.x;
      if (x > 0 && x + wantedPx > widthPx) [x, y] = [0, bottom + gapPx];
      const frame = { minX: x, minY: y, maxX: x + size.x, maxY: y + size.y };
      [x, bottom] = [frame.maxX + gapPx, Math.max(bottom, frame.maxY)];
      return frame;
    }),
  );
}

/** The frames that waste least of a page of a usual shape, each then grown to fill its row. The first `fixed` keep their width. */
function framesOf(buildings: readonly Point[][], gapPx: number, fixed: number): Box[] {
  const sizes = buildings.flat();
  const missOf = (frames: Box[]): number => {
    const { x, y } = sizeOf(boxAround(frames));
    return x * y * Math.sqrt(Math.max(x / y / PAGE.aspect, (PAGE.aspect * y) / x));
  };
  const widthsPx = sizes.flatMap((_, first) =>
    sizes
      .slice(first)
      .map((_, more) => sizes.slice(first, first + more + 1).reduce((sum, { x }) => sum + x + gapPx, 0)),
  );
  const frames = widthsPx
    .map((widthPx) => shelved(buildings, widthPx, gapPx))
    .reduce((best, each) => (missOf(each) < missOf(best) ? each : best));
  return frames.map((frame, at) => {
    if (at < fixed) return frame;
    const row = frames.filter(({ minY }) => minY === frame.minY);
    const free = row.filter((each) => frames.indexOf(each) >= fixed);
    const sparePx = (boxAround(frames).maxX - boxAround(row).maxX) / free.length;
    const [minX, maxX] = [frame.minX + sparePx * free.indexOf(frame), frame.maxX + sparePx * (free.indexOf(frame) + 1)];
    return { minX: Math.round(minX), minY: frame.minY, maxX: Math.round(maxX), maxY: boxAround(row).maxY };
  });
}

/** They leave out the places and routes in `secrets`. Land alone has none. */
export function plansOf(world: World, secrets: ReadonlySet<string>): StoreyPlan[] {
  const [scene, graph] = [world.layer(SCENE), world.finalGraph()];
  const isHidden = (id: string | undefined): boolean =>
    id !== undefined && (secrets.has(id) || isHidden(ELEMENT.parent(graph.element(id))));
  const plans = scene.storeys ? new Surveyor(scene, scene.storeys, isHidden, secrets.size === 0).plans(graph) : [];
  // A town leads. Then come the smallest buildings, which fit beside it or the picture of the land.
  const rankOf = ({ building, box }: StoreyPlan): number =>
    building.isTown ? 0 : building.floors.size * sizeOf(box).x;
  return plans.sort((one, other) => rankOf(one) - rankOf(other));
}

/** It leaves the top left for a picture of the `land`. There is none without plans. */
export function planPageOf(
  plans: readonly StoreyPlan[],
  land?: { width: number; height: number },
  sidePx = PAGE.sidePx,
): PlanPage | undefined {
  if (plans.length === 0) return undefined;
  const spansM = plans.map(({ box }) => sizeOf(box));
  const fittingPxPerM = sidePx / Math.sqrt(PAGE.aspect * spansM.reduce((sum, { x, y }) => sum + x * y, 0));
  const longestM = Math.max(...spansM.flatMap(({ x, y }) => [x, y]));
  const pxPerM = clamp(Math.min(fittingPxPerM, (1.3 * sidePx) / longestM), PX_PER_M.least, PX_PER_M.most);
  const emPx = Math.round(clamp(1.2 * pxPerM, EM_PX.least, EM_PX.most));
  const sizes = spansM.map(({ x, y }) => ({
    x: Math.ceil(Math.max(x * pxPerM, 8 * emPx) + 2 * PAD_EM.side * emPx),
    y: Math.ceil(y * pxPerM + (PAD_EM.top + PAD_EM.bottom) * emPx),
  }));
  const before = land ? [[{ x: land.width, y: land.height }]] : [];
  const frames = framesOf(
    [...before, ...grouped(plans.map(({ building }, at) => [building, sizes[at]] as const)).values()],
    Math.round(PAD_EM.between * emPx),
    before.length,
  );
  const panels = plans.map((plan, at): Panel => {
    const frame = frames[before.length + at];
    const [middleM, middlePx] = [
      middleOf(plan.box),
      middleOf({ ...frame, minY: frame.minY + (PAD_EM.top - PAD_EM.bottom) * emPx }),
    ];
    const pixelOf = (point: Point): Point => moved(middlePx, offsetOf(middleM, point), pxPerM);
    return { frame, pixelOf, ...plan };
  });
  const { maxX: width, maxY: height } = boxAround(frames);
  return { width, height, pxPerM, emPx, panels };
}

/** Each ink's shapes in pixels, from the lowest layer up. All wind the same way, so that one fill joins them without seams. */
export const layersOf = ({ shapes, pixelOf }: Panel): [PlanInk, Point[][]][] =>
  (Object.keys(PLAN_INKS) as PlanInk[]).flatMap((ink): [PlanInk, Point[][]][] => {
    const outlines = shapes.get(ink)?.map((outline) => {
      const turning = outline.reduce((sum, point, at) => sum + cross(point, outline[(at + 1) % outline.length]), 0);
      return (turning < 0 ? outline.toReversed() : outline).map(pixelOf);
    });
    return outlines ? [[ink, outlines]] : [];
  });

export const PLAN_PAPER = { page: '#faf8f2', panel: '#f3f0e7' };
