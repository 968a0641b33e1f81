import { fingerprint } from '../../geometry/fingerprint';
import { boxesMeet, boxOf, grown, signedDistance, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { Lattice } from '../../kits/lattice';
import { elementId } from '../../project/elementId';
import { DEFAULT_CELL_M } from '../../project/kitSchema';
import type { Zone } from '../../project/schema';
import { counted } from '../../text/wording';
import type { Feature } from '../features/features';
import { gridsOf, bareSceneryOf } from '../mesh/partScenery';
import { INSTANCE_STRIDE, type MeshPart } from '../picture';
import type { Layers } from '../recipe/layers';
import { defineOperator, type StageContext } from '../recipe/stage';
import { HEX_TILE_GRID } from '../tiles/chunks';
import { chooseKits } from './choice';
import { Districts, usesKits } from './districts';
import type { DrapedCell } from './drape';
import { layDistrict, type District } from './layDistrict';

const READS = ['plan', 'parts', 'grounds', 'corridors', 'views', 'fixtures', 'marks'] as const;
type Read = Pick<Layers, (typeof READS)[number]>;

/** Around a bubble's middle or a link's end, and around a place where the check found a fault. */
const CLEAR_M = { mark: 3, fault: 14 };
/** These belong to a deck or a building, and are not strewn. */
const BUILT_PROPS: readonly string[] = ['lantern'];

function clearingsOf({ repairs }: StageContext, { fixtures, marks }: Read): District['clearings'] {
  const ends = [...marks.bubbles.map(({ position }) => position), ...marks.links.flatMap(({ a, b }) => [a, b])];
  return [
    ...fixtures.map(({ x, y, footM }) => ({ x, y, radiusM: footM })),
    ...ends.map(([x, , y]) => ({ x, y, radiusM: CLEAR_M.mark })),
    ...repairs.flatMap((repair) =>
      repair.kind === 'clear' ? [{ x: repair.x, y: repair.y, radiusM: CLEAR_M.fault, isFault: true }] : [],
    ),
  ];
}

function districtOf(
  context: StageContext,
  layers: Read,
  districts: Districts,
  zone: Zone,
  box: Box,
  lattice: Lattice,
  bend: number,
): District {
  const reach = grown(box, 2 * lattice.size);
  const near = <Item extends Feature>(items: Item[]): Item[] => items.filter((item) => boxesMeet(item.box, reach));
  const isOwn = (point: Point): boolean => districts.at(point)?.zone === zone;
  const corridors = near(layers.corridors);
  return {
    lattice,
    box,
    addresses: lattice.within(box).filter((address) => isOwn(lattice.centreOf(address))),
    grounds: near(layers.grounds),
    corridors,
    decks: corridors.flatMap(({ stations, structures }, corridor) =>
      structures.flatMap(({ kind, first, last }, at): District['decks'] =>
        kind !== 'tunnel' && isOwn(stations[(first + last) >> 1]) ? [[corridor, at]] : [],
      ),
    ),
    views: near(layers.views),
    clearings: clearingsOf(context, layers).filter((spot) => boxesMeet(boxOf([spot], spot.radiusM), reach)),
    clearances: layers.plan.clearances,
    seed: context.seedOf(elementId('zone', zone.id)),
    bend,
  };
}

/** The part without the plants, stones and worn earth that were where pieces now lie. */
function weeded(part: MeshPart, cells: readonly DrapedCell[], fixtures: Read['fixtures'], key: string): MeshPart {
  const outlines = new SpatialIndex(
    cells.map(({ corners }) => corners.map(({ x, z }) => ({ x, y: z }))),
    (outline) => boxOf(outline),
    8,
  );
  const placed = new Set(fixtures.map(({ x, y }) => `${Math.fround(x)} ${Math.fround(y)}`));
  const isCovered = (x: number, y: number): boolean =>
    outlines.around({ x, y }, 0).some((outline) => signedDistance(outline, x, y) < 0);
  const isWeed = (x: number, y: number): boolean => !placed.has(`${x} ${y}`) && isCovered(x, y);
  const props = part.props.flatMap(({ model, placements }) => {
    const kept: number[] = [];
    for (let at = 0; at < placements.length; at += INSTANCE_STRIDE)
      if (BUILT_PROPS.includes(model) || !isWeed(placements[at], placements[at + 2]))
        kept.push(...placements.subarray(at, at + INSTANCE_STRIDE));
    return kept.length > 0 ? [{ model, placements: Float32Array.from(kept) }] : [];
  });
  const { decal } = part;
  const alphas = decal?.alphas.map((alpha, at) =>
    isCovered(decal.positions[3 * at], decal.positions[3 * at + 2]) ? 0 : alpha,
  );
  return { ...part, key, props, decal: decal && alphas && { ...decal, alphas } };
}

/** Covers each zone that has chosen kits with their pieces. */
export const layKits = defineOperator({
  reads: READS,
  writes: ['parts'],
  parameters: { bend: { label: 'Bend', unit: 'cells', usual: 0.45, least: 0, most: 1 } },
  *run(context, layers, parameters) {
    const { project, memo, report } = context;
    if (!usesKits(project)) return;
    const districts = new Districts(project, layers);
    const terrain = layers.parts;
    let parts = terrain;
    for (const [zone, box] of districts.boxes) {
      const [name, elements] = [`Zone "${zone.label || zone.id}"`, [elementId('zone', zone.id)]];
      const choice = chooseKits(context, zone.kits ?? [], name, elements);
      if (!choice) continue;
      const { sides } = choice.palette;
      const lattice =
        sides === 6 && project.tiling === 'hex' && zone.cellSize === undefined
          ? new Lattice(sides, HEX_TILE_GRID.widthM, HEX_TILE_GRID.rowM)
          : new Lattice(sides, zone.cellSize ?? DEFAULT_CELL_M);
      // Pieces that are fitted to the level's own tiles must stay on them.
      const bend = sides === 6 && project.tiling === 'hex' ? 0 : parameters.bend;
      const district = districtOf(context, layers, districts, zone, box, lattice, bend);
      const under = terrain.filter((part) =>
        gridsOf([part], 'solid', memo).some((grid) => boxesMeet(grid.box, grown(box, 2 * lattice.size))),
      );
      const key = fingerprint(
        choice.key,
        district,
        under.map((part) => part.key),
      );
      const { decoration, solids, cells, conflicts } = memo.recall('district', key, () =>
        layDistrict(district, choice.palette, bareSceneryOf(under, memo)),
      );
      if (conflicts.length > 0) {
        const message = `${name} has ${counted(conflicts.length, 'cell')} where its kits do not fit. ${conflicts[0]}`;
        report({ kind: 'kit', severity: 'warning', elements, message });
      }
      parts = [
        ...parts.map((part, at) => {
          const weededKey = fingerprint(part.key, key);
          return under.includes(terrain[at])
            ? memo.recall('weeded', weededKey, () => weeded(part, cells, layers.fixtures, weededKey))
            : part;
        }),
        { name: `kit_${zone.id}`, key, props: [], pieces: decoration },
        // Engines' scripts know the solid part by this name, though it has roofs and hedges too.
        { name: `kit_${zone.id}_walls`, key: `${key} solid`, props: [], ...solids },
      ];
      yield {
        name: 'Lay a kit',
        detail: `${zone.label || zone.id}: ${counted(cells.length, 'piece')}`,
        matched: elements,
        layers: { parts },
      };
    }
  },
});
