import { clamp } from '../geometry/maths';
import { boxesMeet, boxOf, type Box, type Point } from '../geometry/plane';
import { vectorAt } from '../geometry/sphere/sphere';
import type { GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { nameOf, positionOf, textOf } from '../graph/read';
import { MAP_UNITS_PER_DEG, mapPointOf } from '../world/planet/globe';
import type { World } from '../world/world';
import { gridOfMap, writeMap } from './raster/map';
import { PLANET_GRID } from './raster/planetSamples';
import { plain } from './svg';

/** Its point is in the picture's pixels. A town's name stands beside its dot, and the others on their points. */
interface Name extends Point {
  text: string;
  kind: 'town' | 'place' | 'zone' | 'land';
  sizePx: number;
}

/** The name of a bubble. */
type Label = Name & { node: GraphNode };

interface Sheet {
  width: number;
  height: number;
  /** The most wanted first. */
  names: Name[];
}

const PLANET_SIZES_PX = { town: 17, land: 14 };
/** On a level, letters are about this tall on the ground, so that names keep apart as their bubbles do. */
const LETTER = { heightM: 10, leastPx: 12, mostShareOfSheet: 1 / 60 };
const ZONE_SCALE = 1.35;
/** No font is at hand, so widths are guessed from this share of the size. */
const LETTER_WIDTHS = { town: 0.6, place: 0.6, zone: 0.85, land: 0.85 };
const DOT_GAP_PX = 7;
const STYLES = {
  town: 'font-weight="600"',
  place: 'font-weight="600"',
  zone: 'font-weight="700" letter-spacing="4" fill="#ffe9b0"',
  land: 'font-style="italic" letter-spacing="3"',
};

/** Each zone is named in the middle of its own bubbles. */
function zoneNames(graph: Graph, labels: readonly Label[]): Name[] {
  return graph.nodesOfType('zone').flatMap((zone): Name[] => {
    const own = labels.filter(({ node }) => textOf(node, 'parent') === zone.id);
    if (own.length === 0) return [];
    const { minX, minY, maxX, maxY } = boxOf(own);
    const sizePx = Math.round(ZONE_SCALE * own[0].sizePx);
    return [{ text: nameOf(zone), kind: 'zone', sizePx, x: (minX + maxX) / 2, y: (minY + maxY) / 2 }];
  });
}

function sheetOfLevel(world: World): Sheet {
  const { side, westM, northM, widthM } = gridOfMap(world);
  const [graph, pxPerM] = [world.finalGraph(), side / widthM];
  const sizePx = Math.round(clamp(LETTER.heightM * pxPerM, LETTER.leastPx, LETTER.mostShareOfSheet * side));
  const places = world.layer('grounds').flatMap(({ bubble, x, y }): Label[] => {
    const [node, pixel] = [graph.node(bubble), { x: (x - westM) * pxPerM, y: (y - northM) * pxPerM }];
    return node ? [{ node, text: nameOf(node), kind: 'place', sizePx, ...pixel }] : [];
  });
  return { width: side, height: side, names: [...places, ...zoneNames(graph, places)] };
}

function sheetOfPlanet(world: World): Sheet {
  const { width, height } = PLANET_GRID;
  const [graph, { sites }, pxPerUnit] = [world.finalGraph(), world.layer('globe'), width / 360 / MAP_UNITS_PER_DEG];
  const pixelOf = ({ x, y }: Point): Point => ({ x: width / 2 + x * pxPerUnit, y: height / 2 + y * pxPerUnit });
  const towns = world.layer('towns').flatMap(({ id, tile }): Label[] => {
    const [node, pixel] = [graph.node(id), pixelOf(mapPointOf(vectorAt(sites, tile)))];
    return node ? [{ node, text: nameOf(node), kind: 'town', sizePx: PLANET_SIZES_PX.town, ...pixel }] : [];
  });
  const lands = graph
    .nodesOfType('region')
    .filter((region) => textOf(region, 'role') === 'terrane' && textOf(region, 'crust') !== 'oceanic')
    .map((region): Name => ({
      text: nameOf(region),
      kind: 'land',
      sizePx: PLANET_SIZES_PX.land,
      ...pixelOf(positionOf(region)),
    }));
  return { width, height, names: [...towns, ...zoneNames(graph, towns), ...lands] };
}

/** Where a name could lie, the best first. */
function boxesFor({ x, y, text, kind, sizePx }: Name): Box[] {
  const [halfWidth, halfHeight] = [(text.length * sizePx * LETTER_WIDTHS[kind]) / 2, sizePx / 2];
  const [across, down] = [halfWidth + DOT_GAP_PX, halfHeight + DOT_GAP_PX];
  const shifts = [
    ...(kind === 'town' ? [] : [{ x: 0, y: 0 }]),
    ...(kind === 'zone' ? [-1, 1, -2, 2, -3, 3] : [-1, 1]).map((lines) => ({ x: 0, y: lines * down })),
    ...(kind === 'town' ? [1, -1].map((side) => ({ x: side * across, y: 0 })) : []),
  ];
  return shifts.map((shift) => ({
    minX: x + shift.x - halfWidth,
    maxX: x + shift.x + halfWidth,
    minY: y + shift.y - halfHeight,
    maxY: y + shift.y + halfHeight,
  }));
}

/** A land's name gives way where there is no room. The designer's own are always written, and can be moved later. */
function textsOf({ width, height, names }: Sheet): string[] {
  const taken = names.filter(({ kind }) => kind === 'town').map((town) => boxOf([town], DOT_GAP_PX - 1));
  return names.flatMap((name) => {
    const inSheet = boxesFor(name)
      .map((box) => {
        const shift = Math.max(0, -box.minX) - Math.max(0, box.maxX - width);
        return { ...box, minX: box.minX + shift, maxX: box.maxX + shift };
      })
      .filter(({ minY, maxY }) => minY >= 0 && maxY <= height);
    const free = inSheet.find((box) => !taken.some((other) => boxesMeet(box, other)));
    const box = free ?? (name.kind === 'land' ? undefined : inSheet.at(0));
    if (!box) return [];
    taken.push(box);
    const [x, y] = [(box.minX + box.maxX) / 2, box.maxY - name.sizePx / 6].map(Math.round);
    return [`<text x="${x}" y="${y}" font-size="${name.sizePx}" ${STYLES[name.kind]}>${plain(name.text)}</text>`];
  });
}

/** The map, with its names as text over the picture, so that a drawing program can move and restyle them. */
export function writeNamedMap(world: World): string {
  const sheet = world.project.surface === 'planet' ? sheetOfPlanet(world) : sheetOfLevel(world);
  const size = `width="${sheet.width}" height="${sheet.height}"`;
  const picture = btoa(Array.from(writeMap(world), (byte) => String.fromCharCode(byte)).join(''));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 ${sheet.width} ${sheet.height}" ${size}>`,
    `<image ${size} xlink:href="data:image/png;base64,${picture}"/>`,
    '<g font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle" fill="#fff" stroke="#242a30" stroke-width="3" stroke-linejoin="round" paint-order="stroke">',
    ...textsOf(sheet),
    '</g>',
    '</svg>\n',
  ].join('\n');
}
