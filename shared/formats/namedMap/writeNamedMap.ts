import { FONT, INK } from '../../drawing/markup';
import { PLAN_PAPER } from '../floorPlans/planPage';
import { MARK_KINDS, type MapContent } from './content';
import { drawLabels, type LayerPart } from './drawLabels';
import { drawEntityMark } from './entityMarks';
import { drawGraticule } from './graticule';
import { drawLegend } from './legend';
import { drawScale } from './scaleBar';
import { drawLink, SYMBOLS } from './symbols';

/** A graticule has its figures there. */
const MARGINS_EM = { plain: 1.4, withFigures: 2.8 };
const FOOT_GAP_EM = 0.8;
/** The legend stands beside the scale if that leaves it this much. */
const LEAST_LEGEND_EM = 22;
const NAMESPACES =
  'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"';

/** A group that a drawing program can hide. An empty one is left out. */
const layer = (id: string, svgs: readonly string[]): string[] =>
  svgs.length > 0 ? [`<g id="${id}" inkscape:groupmode="layer" inkscape:label="${id}">`, ...svgs, '</g>'] : [];

/** The legend and the scale lie under the picture, where they can hide no land. */
function footOf(content: MapContent): { layers: string[]; bottomPx: number } {
  const { width, height, emPx } = content;
  const top = height + FOOT_GAP_EM * emPx;
  const scale = drawScale(content, { x: width, y: top });
  const besidePx = width - scale.widthPx;
  const [y, legendPx] = besidePx >= LEAST_LEGEND_EM * emPx ? [top, besidePx] : [top + scale.heightPx, width];
  const legend = drawLegend(content, { x: 0, y }, legendPx);
  return {
    layers: [...layer('legend', legend.svgs), ...layer('scale', scale.svgs)],
    bottomPx: Math.max(top + scale.heightPx, y + legend.heightPx) + FOOT_GAP_EM * emPx,
  };
}

function drawPicture({ png, width, height }: NonNullable<MapContent['picture']>): string[] {
  const size = `width="${width}" height="${height}"`;
  const base64 = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
  return [
    `<image ${size} xlink:href="data:image/png;base64,${base64}"/>`,
    `<rect ${size} fill="none" stroke="${INK.text}" stroke-width="1.5"/>`,
  ];
}

/** Where the keys lie, what they open, and who waits where, is for the player to find. */
const withoutSpoilers = (content: MapContent): MapContent => ({
  ...content,
  entities: [],
  groups: content.groups.map((group) => ({
    ...group,
    marks: group.marks.filter(({ kind }) => kind !== 'key' && kind !== 'gate'),
  })),
});

/** The map, with its names and marks over the picture, so that a drawing program can move, restyle and hide them. */
export function writeNamedMap(whole: MapContent, spoilers: boolean): string {
  const content = spoilers ? whole : withoutSpoilers(whole);
  const [parts, foot] = [drawLabels(content), footOf(content)];
  const marginPx = Math.round(MARGINS_EM[content.hasGraticule ? 'withFigures' : 'plain'] * content.emPx);
  const drawn = (kind: LayerPart['layer']): string[] =>
    parts.filter((each) => each.layer === kind).map(({ svg }) => svg);
  const linkLines = content.links.map((link) => drawLink(link, content.emPx));

  const [width, height] = [content.width + 2 * marginPx, Math.ceil(foot.bottomPx) + marginPx];
  const page = `width="${width}" height="${height}"`;
  return [
    `<svg ${NAMESPACES} viewBox="${-marginPx} ${-marginPx} ${width} ${height}" ${page} font-family="${FONT}" stroke-linecap="round" stroke-linejoin="round">`,
    ...layer('paper', [`<rect x="${-marginPx}" y="${-marginPx}" ${page} fill="${PLAN_PAPER.page}"/>`]),
    ...layer('picture', content.picture ? drawPicture(content.picture) : []),
    ...layer('floor-plans', content.plans ?? []),
    ...layer('graticule', content.hasGraticule ? drawGraticule(content) : []),
    ...layer('entities', content.entities?.map((mark) => drawEntityMark(mark, content.emPx)) ?? []),
    ...MARK_KINDS.flatMap((kind) =>
      layer(SYMBOLS[kind].layer, [...(kind === 'link' ? linkLines : []), ...drawn(kind)]),
    ),
    ...(['land', 'zone', 'place'] as const).flatMap((kind) => layer(`${kind}-names`, drawn(kind))),
    ...foot.layers,
    '</svg>\n',
  ].join('\n');
}
