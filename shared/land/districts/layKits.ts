import { fingerprint } from '../../cache/fingerprint';
import { boxesMeet, boxOf, grown, signedDistance, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { elementId } from '../../graph/elementId';
import { chooseKits, KIT_FIELDS } from '../../kits/chooseKits';
import { Lattice } from '../../kits/lattice';
import { PARTS } from '../../layers/parts';
import { projectFields, SEEDS, type Inputs } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { DEFAULT_CELL_M } from '../../project/kitSchema';
import type { Zone } from '../../project/schema';
import { INSTANCE_STRIDE, type MeshPart } from '../../scene/meshPart';
import { bareSceneryOf, gridsOf } from '../../scene/partScenery';
import { counted } from '../../text/wording';
import { PLAN } from '../layout/plan';
import { repairsOfKind } from '../repairs';
import { CORRIDORS, FIXTURES, GROUNDS, MARKS, VIEWS, type Feature } from '../shapes/features';
import { TILING_STRATEGIES } from '../terrain/tilings';
import { Districts, usesKits } from './districts';
import type { DrapedCell } from './drape';
import { layDistrict, type District } from './layDistrict';

const READS = {
  project: projectFields(...KIT_FIELDS, 'zones', 'bubbles', 'tiling'),
  seedOf: SEEDS,
  repairs: repairsOfKind('clear'),
  plan: PLAN,
  parts: PARTS,
  grounds: GROUNDS,
  corridors: CORRIDORS,
  views: VIEWS,
  fixtures: FIXTURES,
  marks: MARKS,
};
type Read = Inputs<typeof READS>;

/** Around a bubble's middle or a link's end, and around a place where the check found a fault. */
const CLEAR_M = { mark: 3, fault: 14 };
/** These belong to a deck or a building, and are not strewn. */
const BUILT_PROPS: readonly string[] = ['lantern'];

function clearingsOf({ repairs, fixtures, marks }: Read): District['clearings'] {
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
  context: Read,
  districts: Districts,
  zone: Zone,
  box: Box,
  lattice: Lattice,
  bend: number,
): District {
  const reach = grown(box, 2 * lattice.size);
  const near = <Item extends Feature>(items: Item[]): Item[] => items.filter((item) => boxesMeet(item.box, reach));
  const isOwn = (point: Point): boolean => districts.at(point)?.zone === zone;
  const corridors = near(context.corridors);
  return {
    lattice,
    box,
    addresses: lattice.within(box).filter((address) => isOwn(lattice.centreOf(address))),
    grounds: near(context.grounds),
    corridors,
    decks: corridors.flatMap(({ stations, structures }, corridor) =>
      structures.flatMap(({ kind, first, last }, at): District['decks'] =>
        kind !== 'tunnel' && isOwn(stations[(first + last) >> 1]) ? [[corridor, at]] : [],
      ),
    ),
    views: near(context.views),
    clearings: clearingsOf(context).filter((spot) => boxesMeet(boxOf([spot], spot.radiusM), reach)),
    clearances: context.plan.clearances,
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
  id: 'lay-kits',
  reads: READS,
  writes: { parts: PARTS },
  parameters: { bend: { label: 'Bend', unit: 'cells', usual: 0.45, least: 0, most: 1 } },
  *run(context, parameters) {
    const { project, memo, report } = context;
    if (!usesKits(project)) return;
    const districts = new Districts(project, context);
    const terrain = context.parts;
    let parts = terrain;
    for (const [zone, box] of districts.boxes) {
      const [name, elements] = [`Zone "${zone.label || zone.id}"`, [elementId('zone', zone.id)]];
      const chosen = chooseKits(context, zone.kits ?? [], name, elements);
      if (!chosen) continue;
      const { sides } = chosen.palette;
      const ofTiles = TILING_STRATEGIES[project.tiling].lattice;
      const fitsTiles = ofTiles?.sides === sides;
      const lattice =
        fitsTiles && zone.cellSize === undefined ? ofTiles : new Lattice(sides, zone.cellSize ?? DEFAULT_CELL_M);
      // Pieces that are fitted to the level's own tiles must stay on them.
      const bend = fitsTiles ? 0 : parameters.bend;
      const district = districtOf(context, districts, zone, box, lattice, bend);
      const under = terrain.filter((part) =>
        gridsOf([part], 'solid', memo).some((grid) => boxesMeet(grid.box, grown(box, 2 * lattice.size))),
      );
      const key = fingerprint(
        chosen.key,
        district,
        under.map((part) => part.key),
      );
      const { decoration, solids, cells, conflicts } = memo.recall('district', key, () =>
        layDistrict(district, chosen.palette, bareSceneryOf(under, memo)),
      );
      if (conflicts.length > 0) {
        const message = `${name} has ${counted(conflicts.length, 'cell')} where its kits do not fit. ${conflicts[0]}`;
        report({ kind: 'kit', severity: 'warning', elements, message });
      }
      parts = [
        ...parts.map((part, at) => {
          const weededKey = fingerprint(part.key, key);
          return under.includes(terrain[at])
            ? memo.recall('weeded', weededKey, () => weeded(part, cells, context.fixtures, weededKey))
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
