import { discOf } from '../drawing/bubbles';
import { FONT, INK, markupOf, tenths, textIn, type SvgNode } from '../drawing/markup';
import { pictureOf } from '../drawing/picture';
import { nameOfStorey, planOfStorey, stackedAmong, withStoreys, type SketchStorey } from '../drawing/storeys';
import { boxOfDiscs } from '../geometry/discs';
import { clamp } from '../geometry/maths';
import { boxAround, grown } from '../geometry/plane';
import { mixedHex } from '../geometry/rgb';
import type { Project } from '../project/schema';
import { scaleOf, spacesOf } from '../project/spaces';

/** Pixels for each metre of land: as near as the canvas comes when it fits a sketch. */
const ZOOM = 2;
/** Room for a font that is wider than the editor's. */
const MARGIN_PX = 40;
const HEADING_PX = { size: 16, high: 44 };

type Picture = ReturnType<typeof pictureOf>;

const storeysDownIn = ({ bubbles }: Project): number[] =>
  [...new Set(bubbles.map(({ storey = 0 }) => storey))].sort((low, high) => high - low);

/** A plan of each storey under its name, from the top down. */
function plansOf(project: Project, draw: (plan: SketchStorey) => Picture): Picture {
  const storeys = storeysDownIn(project);
  const plans = storeys.map((storey) => draw(planOfStorey(project, storey)));
  const { minX, maxX } = boxAround(plans.map(({ box }) => box));
  let topPx = 0;
  const nodes = plans.flatMap(({ box, node }, at): SvgNode[] => {
    const heading = { minX, maxX, minY: topPx, maxY: topPx + HEADING_PX.high };
    topPx = heading.maxY + box.maxY - box.minY;
    return [
      textIn(heading, [nameOfStorey(storeys[at])], HEADING_PX.size, 'start', { fill: INK.text, fontWeight: 600 }),
      ['g', { transform: `translate(0,${tenths(heading.maxY - box.minY)})` }, node],
    ];
  });
  return { box: { minX, maxX, minY: 0, maxY: topPx }, node: ['g', {}, ...nodes] };
}

const usualZoomOf = (project: Project): number =>
  ZOOM / Math.min(...[...spacesOf(project)].map((space) => scaleOf(space).spacing));

const drawnAt = (plan: SketchStorey, zoom: number): Picture => pictureOf(plan, zoom, 'all', { ...INK, mix: mixedHex });

function fileOf({ box, node }: Picture): string {
  const { minX, minY, maxX, maxY } = grown(box, MARGIN_PX);
  const [x, y, width, height] = [minX, minY, maxX - minX, maxY - minY].map(Math.round);
  const page = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `${x} ${y} ${width} ${height}`, width, height };
  return `${markupOf(['svg', { ...page, fontFamily: FONT }, ['rect', { x, y, width, height, fill: INK.paper }], node])}\n`;
}

/** The diagram as a picture for documents, storey by storey if bubbles would hide each other. Each must have a position. */
export function writeSvg(sketch: Project): string {
  const project = withStoreys(sketch);
  const draw = (plan: SketchStorey): Picture => drawnAt(plan, usualZoomOf(project));
  return fileOf(stackedAmong(project.bubbles).size > 0 ? plansOf(project, draw) : draw(project));
}

/** A drawing of this size keeps its words legible on paper. A large sketch is drawn larger all the same. */
const PRINTED = { widthPx: 760, leastZoom: 0.8 };

/** As `writeSvg`, for pages: each storey is a picture of its own, from the ground outward, with only those ghosts that its routes lead to. */
export function svgsToPrint(sketch: Project): { storey?: number; svg: string }[] {
  const project = withStoreys(sketch);
  const { minX, minY, maxX, maxY } = boxOfDiscs(project.bubbles.map(discOf));
  const zoom = clamp(PRINTED.widthPx / Math.max(maxX - minX, maxY - minY), PRINTED.leastZoom, usualZoomOf(project));
  const storeys = storeysDownIn(project).sort((one, other) => Math.abs(one) - Math.abs(other));
  return (stackedAmong(project.bubbles).size > 0 ? storeys : [undefined]).map((storey) => {
    const plan = planOfStorey(project, storey);
    const own = new Set(plan.bubbles.map(({ id }) => id));
    const reached = new Set(project.routes.flatMap(({ from, to }) => (own.has(from) || own.has(to) ? [from, to] : [])));
    const ghosts = plan.ghosts?.filter(({ id }) => reached.has(id)) ?? [];
    return { storey, svg: fileOf(drawnAt({ ...plan, ghosts }, zoom)) };
  });
}
