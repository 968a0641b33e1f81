import { FONT, INK, markupOf } from '../drawing/markup';
import { pictureOf } from '../drawing/picture';
import { grown } from '../geometry/plane';
import { mixedHex } from '../geometry/rgb';
import type { Project } from '../project/schema';

/** Pixels for each metre: as near as the canvas comes when it fits a sketch. */
const ZOOM = 2;
/** Room for a font that is wider than the editor's. */
const MARGIN_PX = 40;

/** The diagram as a picture for documents. Every bubble must have a position. */
export function writeSvg(project: Project): string {
  const { box, node } = pictureOf(project, ZOOM, 'all', { ...INK, mix: mixedHex });
  const { minX, minY, maxX, maxY } = grown(box, MARGIN_PX);
  const [x, y, width, height] = [minX, minY, maxX - minX, maxY - minY].map(Math.round);
  const page = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `${x} ${y} ${width} ${height}`, width, height };
  return `${markupOf(['svg', { ...page, fontFamily: FONT }, ['rect', { x, y, width, height, fill: INK.paper }], node])}\n`;
}
