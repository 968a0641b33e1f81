import { FONT, INK, markupOf, tenths, textIn, type SvgNode } from '../drawing/markup';
import { pictureOf } from '../drawing/picture';
import { nameOfStorey, planOfStorey, stackedAmong, withStoreys, type StoreyPlan } from '../drawing/storeys';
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

/** A plan of each storey under its name, from the top down. */
function plansOf(project: Project, draw: (plan: StoreyPlan) => Picture): Picture {
  const storeys = [...new Set(project.bubbles.map(({ storey = 0 }) => storey))].sort((low, high) => high - low);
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

/** The diagram as a picture for documents, storey by storey if bubbles would hide each other. Each must have a position. */
export function writeSvg(sketch: Project): string {
  const project = withStoreys(sketch);
  const zoom = ZOOM / Math.min(...[...spacesOf(project)].map((space) => scaleOf(space).spacing));
  const draw = (plan: StoreyPlan): Picture => pictureOf(plan, zoom, 'all', { ...INK, mix: mixedHex });
  const { box, node } = stackedAmong(project.bubbles).size > 0 ? plansOf(project, draw) : draw(project);
  const { minX, minY, maxX, maxY } = grown(box, MARGIN_PX);
  const [x, y, width, height] = [minX, minY, maxX - minX, maxY - minY].map(Math.round);
  const page = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `${x} ${y} ${width} ${height}`, width, height };
  return `${markupOf(['svg', { ...page, fontFamily: FONT }, ['rect', { x, y, width, height, fill: INK.paper }], node])}\n`;
}
