import { isGated } from '../../flow/ways';
import { localIdOf } from '../../graph/elementId';
import type { Attributes } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { withChanges } from '../../graph/values';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Problem } from '../../project/problem';
import { counted } from '../../text/wording';
import { FLOOR_PLATE } from '../../vocabulary/builtKinds';
import { USUAL_ROOM_STYLE, type Space } from '../../vocabulary/builtWords';
import { BUBBLE, SIGHTLINE } from '../../vocabulary/flowKinds';
import type { RouteForm } from '../../vocabulary/words';
import { BUILT_SKETCH, type BuiltPlace, type BuiltWay } from '../plan/builtSketch';
import type { Grid } from '../plan/grid';

export const roomIdOf = (bubble: string): string => `room:${localIdOf(bubble)}`;
export const passageIdOf = ({ id }: Pick<BuiltWay, 'id'>): string => `passage:${id.replace(':', '.')}`;
export const outlookIdOf = (sightline: string): string => `outlook:${localIdOf(sightline)}`;

/** What each form of route settles, before any rule has its say. */
const FORMS: Partial<Record<RouteForm, Attributes>> = {
  door: { doorway: 'door' },
  arch: { doorway: 'arch' },
  stairs: { climb: 'stairs' },
  spiral: { climb: 'spiral' },
  ramp: { climb: 'ramp' },
  bridge: { cover: 'parapet', doorway: 'arch' },
  tunnel: { cover: 'roof', hewn: true },
};

/** Less than this leaves too little ground for a place under the sky. */
const LEAST_OPEN_RADIUS_M = 5;

const isRoofed = (graph: Graph, { id, space }: BuiltPlace): boolean =>
  BUBBLE.roofed(graph.node(id)) ?? space !== 'streets';

const isTooSmall = (graph: Graph, place: BuiltPlace): boolean =>
  !isRoofed(graph, place) &&
  !BUBBLE.outline(graph.node(place.id))?.length &&
  BUBBLE.radius(graph.node(place.id)) < LEAST_OPEN_RADIUS_M;

const tooSmall = ({ id, name }: BuiltPlace): Problem => ({
  kind: 'not-as-drawn',
  severity: 'warning',
  message: `"${name}" is too small for a place under the sky, and is built with a radius of ${LEAST_OPEN_RADIUS_M} m. Enlarge it, or give it a roof.`,
  elements: [id],
});

/** A way between two spaces is made of the rougher. */
const spaceOfWay = ({ from, to }: BuiltWay): Space | undefined =>
  (['caves', 'streets', 'rooms'] as const).find((space) => from.space === space || to.space === space);

function addRoom(graph: Graph, place: BuiltPlace, grid: Grid): void {
  const { id, name, x, y, space, storey, plate, territory } = place;
  const bubble = graph.node(id);
  const attributes = withChanges(
    {
      label: name,
      parent: id,
      x,
      y,
      space,
      storey,
      territory,
      storeyHeight: grid.storeyM,
      radius: isTooSmall(graph, place) ? LEAST_OPEN_RADIUS_M : BUBBLE.radius(bubble),
    },
    {
      plate: plate || undefined,
      kind: BUBBLE.kind(bubble),
      shape: BUBBLE.shape(bubble),
      ceiling: BUBBLE.ceiling(bubble),
      cover: isRoofed(graph, place) ? 'roof' : 'sky',
      style: FLOOR_PLATE.style(graph.node(plate)) ?? USUAL_ROOM_STYLE,
    },
  );
  graph.addNode({ id: roomIdOf(id), type: 'room', attributes });
}

function addPassage(graph: Graph, way: BuiltWay): void {
  const { from, to, form, style, oneWay, route } = way;
  const attributes = withChanges(
    {
      ...(form && FORMS[form]),
      style,
      oneWay,
      rise: to.storey - from.storey,
      locked: isGated(way),
      secret: way.isSecret,
      hidden: way.isHidden,
    },
    {
      label: way.label || `${from.name} to ${to.name}`,
      space: spaceOfWay(way),
      form,
      parent: route,
      obstacle: way.obstacle?.kind,
      width: way.widthM,
      drops: (form === 'drop' && oneWay) || undefined,
    },
  );
  graph.addEdge({ id: passageIdOf(way), type: 'passage', from: roomIdOf(from.id), to: roomIdOf(to.id), attributes });
}

/** Makes a room for each built bubble, and a passage for each way. A way's end on the land gets a room that is never built. */
export const divideRooms = defineOperator({
  id: 'divide-rooms',
  reads: { graph: GRAPH, sketch: BUILT_SKETCH },
  *run({ graph: flow, sketch: { grid, places, ways }, report }) {
    for (const place of places) if (isTooSmall(flow, place)) report(tooSmall(place));
    yield {
      name: 'Divide into rooms',
      detail: `${counted(places.length, 'room')}, ${counted(ways.length, 'passage')}`,
      edit(graph) {
        for (const place of new Set([...places, ...ways.flatMap(({ from, to }) => [from, to])]))
          addRoom(graph, place, grid);
        for (const way of ways) addPassage(graph, way);
        const built = new Set(places.map(({ id }) => id));
        for (const line of graph.edgesOfType('sightline')) {
          if (SIGHTLINE.hidden(line) || !built.has(line.from) || !built.has(line.to)) continue;
          const [from, to] = [roomIdOf(line.from), roomIdOf(line.to)];
          graph.addEdge({ id: outlookIdOf(line.id), type: 'outlook', from, to, attributes: { parent: line.id } });
        }
      },
    };
  },
});
