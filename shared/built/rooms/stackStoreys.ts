import { solveStoreys, spaceOfBubble, zonesAround } from '../../flow/storeys';
import { Twins } from '../../flow/twins';
import { isUnenforceable, placeOfBubble, unenforceable, waysAmong, type WayBetween } from '../../flow/ways';
import { boxOf, middleOf } from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import type { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { nameOf } from '../../graph/read';
import { withChanges } from '../../graph/values';
import { chooseObstacles } from '../../obstacles/chooseObstacles';
import { ablestIn } from '../../obstacles/powers';
import { GRAPH, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { jumpOf } from '../../project/jump';
import { SYMMETRY_FIELDS, twinsOf } from '../../project/symmetry';
import { counted } from '../../text/wording';
import { FLOOR_PLATE } from '../../vocabulary/builtKinds';
import type { Space } from '../../vocabulary/builtWords';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { BUBBLE, ZONE } from '../../vocabulary/flowKinds';
import { BUILT_SKETCH, wingOf, type BuiltPlace, type BuiltWay } from '../plan/builtSketch';
import { refuseIfTooManyCells } from '../plan/extent';
import type { Grid } from '../plan/grid';

/** Storey 0 among land, unless a bubble's height says otherwise, and the lowest that a door to the land may be. */
const ON_LAND_M = { usual: 7, lowestDoor: 2 };
/** Over the height of a jump, for a wall that is to stop it. */
const PARAPET_MARGIN_M = 0.3;

function baseOf(graph: Graph, places: readonly BuiltPlace[], ways: readonly BuiltWay[], storeyM: number): number {
  const built = places.filter(({ space }) => space !== 'land');
  const typed = built.flatMap(({ id, storey }) =>
    [BUBBLE.height(graph.node(id)) ?? []].flat().map((heightM) => heightM - storey * storeyM),
  );
  if (built.length === places.length) return typed[0] ?? 0;
  const doors = ways.filter(({ from, to, link }) => !link && [from, to].some(({ space }) => space === 'land'));
  const lowest = Math.min(0, ...doors.flatMap(({ from, to }) => [from.storey, to.storey]));
  return Math.max(typed[0] ?? ON_LAND_M.usual, ON_LAND_M.lowestDoor - lowest * storeyM);
}

function addPlates(graph: Graph, places: readonly BuiltPlace[], around: Space): void {
  const plates = grouped(places.map((place) => [place.plate, place] as const));
  const wings = grouped([...plates].map(([id, members]) => [wingOf(id), members] as const));
  for (const storeys of wings.values()) {
    storeys.sort(([one], [other]) => one.storey - other.storey);
    const height = Math.max(0, storeys[storeys.length - 1][0].storey + 1);
    for (const [at, members] of storeys.entries()) {
      const [{ id: first, plate: id, space, storey }] = members;
      const zones = zonesAround(graph, graph.node(first) ?? { id: first, type: 'bubble', attributes: {} });
      const label = `${zones.length > 0 ? nameOf(zones[0]) : 'Main wing'}, storey ${storey}`;
      const style = zones.map(ZONE.style).find((each) => each);
      const attributes = { label, space, storey, height, around, rooms: members.length, ...middleOf(boxOf(members)) };
      graph.addNode({ id, type: 'floor', attributes: withChanges(attributes, { style, parent: zones.at(0)?.id }) });
      if (at > 0)
        graph.addEdge({
          id: `stack:${localIdOf(id)}`,
          type: 'stack',
          from: storeys[at - 1][0].plate,
          to: id,
          attributes: {},
        });
    }
  }
}

/** Puts each built bubble on a storey, and makes a floor plate for each storey of each wing. */
export const stackStoreys = defineOperator({
  id: 'stack-storeys',
  reads: { graph: GRAPH, project: projectFields('space', 'style', 'metrics', 'player', ...SYMMETRY_FIELDS) },
  writes: { sketch: BUILT_SKETCH },
  *run({ graph, project, report }) {
    const { space: around, style, metrics, player, symmetry } = project;
    const elements = twinsOf(project);
    const storeys = solveStoreys(graph, around, (id) => [id, elements.get(id) ?? id].sort()[0]);
    const all = graph.nodesOfType('bubble').map((bubble): BuiltPlace => {
      const [space, storey] = [spaceOfBubble(graph, bubble, around), storeys.get(bubble.id) ?? 0];
      const plate = space === 'land' ? '' : `floor:${localIdOf(ELEMENT.parent(bubble) ?? ':')}.${storey}`;
      return { space, storey, plate, ...placeOfBubble(graph, bubble) };
    });
    const places = all.filter(({ space }) => space !== 'land');
    const ways = waysAmong(graph, all, () => false).filter(({ from, to }) => from.plate || to.plate);
    for (const way of ways.filter(isUnenforceable)) report(unenforceable(way));
    const grid: Grid = {
      origin: { x: symmetry?.x ?? 0, y: symmetry?.y ?? 0 },
      baseM: baseOf(graph, all, ways, metrics.storeyM),
      parapetM: jumpOf(ablestIn(graph, player)).upM + PARAPET_MARGIN_M,
      ...metrics,
    };
    const sketch = { grid, places, ways, twins: new Twins(project, places, ways) };
    const isHalved = ({ id }: WayBetween): boolean =>
      sketch.twins.of(id)?.id === id && !!sketch.twins.of(id)?.isReversed;
    chooseObstacles(ways, { graph, player, twins: sketch.twins }, isHalved).forEach(report);
    refuseIfTooManyCells(graph, sketch);
    yield {
      name: 'Stack the storeys',
      detail: `${counted(places.length, 'bubble')} on ${counted(new Set(storeys.values()).size, 'storey')}`,
      layers: { sketch },
      edit(draft) {
        addPlates(draft, places, around);
        for (const plate of style ? draft.nodesOfType('floor') : [])
          if (!FLOOR_PLATE.style(plate)) draft.setAttributes(plate.id, { style });
      },
    };
  },
});
