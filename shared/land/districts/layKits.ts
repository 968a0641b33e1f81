import { fingerprint } from '../../cache/fingerprint';
import { boxesMeet, boxOf, grown, type Box, type Point } from '../../geometry/plane';
import { elementId } from '../../graph/elementId';
import { chooseKits, KIT_FIELDS, problemsOfFill } from '../../kits/chooseKits';
import { Lattice } from '../../kits/lattice';
import { SCENE } from '../../layers/scene';
import { ART, projectFields, SEEDS, type Inputs } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { DEFAULT_CELL_M } from '../../project/records/kitSchema';
import type { Zone } from '../../project/schema';
import { composed } from '../../scene/claims';
import { markersOf } from '../../scene/markers';
import { bareSceneryOf, gridsOf } from '../../scene/partScenery';
import { isSolid, type KitMesh } from '../../scene/scene';
import { counted } from '../../text/wording';
import { PLAN } from '../layout/plan';
import { repairsOfKind } from '../repairs';
import { CORRIDORS, FIXTURES, GROUNDS, VIEWS, type Feature } from '../shapes/features';
import { TILING_STRATEGIES } from '../terrain/tilings';
import { Districts, usesKits } from './districts';
import { layDistrict, type District } from './layDistrict';

const READS = {
  project: projectFields(...KIT_FIELDS, 'zones', 'bubbles', 'tiling'),
  art: ART,
  seedOf: SEEDS,
  repairs: repairsOfKind('clear'),
  plan: PLAN,
  scene: SCENE,
  grounds: GROUNDS,
  corridors: CORRIDORS,
  views: VIEWS,
  fixtures: FIXTURES,
};
type Read = Inputs<typeof READS>;

/** Around a bubble's middle or a link's end, and around a place where the check found a fault. */
const CLEAR_M = { mark: 3, fault: 14 };
function clearingsOf({ repairs, fixtures, scene }: Read): District['clearings'] {
  const ends = [
    ...markersOf(scene, 'bubble').map(({ position }) => position),
    ...markersOf(scene, 'link').flatMap(({ a, b }) => [a, b]),
  ];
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

/** Covers each zone that has chosen kits with their pieces. */
export const layKits = defineOperator({
  id: 'lay-kits',
  reads: READS,
  writes: { scene: SCENE },
  parameters: { bend: { label: 'Bend', unit: 'cells', usual: 0.45, least: 0, most: 1 } },
  *run(context, parameters) {
    const { project, memo, report } = context;
    if (!usesKits(project)) return;
    const districts = new Districts(project, context);
    let { scene } = context;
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
      const under = context.scene.parts.filter((part) =>
        gridsOf([part], isSolid, memo).some((grid) => boxesMeet(grid.box, grown(box, 2 * lattice.size))),
      );
      const key = fingerprint(
        zone.id,
        chosen.key,
        district,
        under.map((part) => part.key),
      );
      const { part, paving, faults } = memo.recall('district', key, () => {
        const { pieces, ...laid } = layDistrict(district, chosen.palette, bareSceneryOf(under, memo));
        const id = `kit_${zone.id}`;
        const kits: KitMesh[] = [
          { id, role: 'decoration', pieces: pieces.rest },
          // Engines' scripts know the solid mesh by this name, though it has roofs and hedges too.
          { id: `${id}_walls_land`, role: 'building', pieces: pieces.solid },
        ];
        return { part: { id, key, meshes: [], instances: [], kits }, ...laid };
      });
      problemsOfFill(faults, name, 'cell', elements).forEach(report);
      scene = composed(scene, [part], { paving }, memo);
      yield {
        name: 'Lay a kit',
        detail: `${zone.label || zone.id}: ${counted(paving.length, 'piece')}`,
        matched: elements,
        layers: { scene },
      };
    }
  },
});
