import { FLOOR_CELLS } from '../../built/cells/layCells';
import { FURNISHINGS } from '../../built/furniture/furnishRooms';
import { FLOOR_PLAN, lowestOf, type FloorPlan } from '../../built/plan/floorPlan';
import { boxOnMap, HALF_WALL_M } from '../../built/plan/grid';
import { TAU } from '../../geometry/maths';
import { boxAround } from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import { grouped } from '../../graph/grouped';
import { nameOf } from '../../graph/read';
import { presetsOf } from '../../project/presets/presetKinds';
import type { EntityMarker, Marker, ObstacleMark, Position, ThresholdMarker } from '../../scene/markers';
import { bulkOf, onMapFrom, thingOfEntity, type Thing } from '../../scene/things';
import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { brushesOfInterior, brushesOfMass, brushesOfThing, brushInDoorway, brushOfHazard } from './brushes';
import { markersIndoors, stopsThePlayer, thingsIndoors, type EntityProperties, type Indoors } from './contents';
import { originText, textOfMap, UNITS_PER_M, type MapEntity } from './valveText';

/** A Quake player's origin is this far over its feet. */
const WAIST_M = 24 / UNITS_PER_M;
const HALF_LEAF_M = 0.125;
const LAMP_M = 2.2;
/** TrenchBroom drops a brush that lies further out. */
const MOST_UNITS = 32_768;
/** Keys that editors and compilers act on. */
const RESERVED = /^(_|(classname|origin|angles?|model|target|targetname|spawnflags)$)/i;

const wordOf = (text: string): string => text.replace(/\W/g, '_');
const raised = ([x, y, z]: Position, byM: number): Position => [x, y + byM, z];
/** At a turn of 0 a thing faces south, and at an angle of 0 east. */
const angleOfTurn = (turn: number): number => (((Math.round((360 * turn) / TAU) - 90) % 360) + 360) % 360;

const keysOf = (fields: EntityProperties): EntityProperties =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      `${RESERVED.test(wordOf(name)) ? 'own_' : ''}${wordOf(name)}`,
      value,
    ]),
  );

const pointEntity = (classname: string, position: Position, more: EntityProperties): MapEntity => ({
  keys: { classname, origin: originText(position), ...more },
});

function entitiesOfEntity(entity: EntityMarker, { turn: _, ...fields }: EntityProperties): MapEntity[] {
  const { id, type, playsAs, position, turn, size, points = [] } = entity;
  const keys = { targetname: localIdOf(id), ...keysOf(fields) };
  const classname = playsAs === 'spawn' ? 'info_player_start' : `craton_${wordOf(type)}`;
  if (size) {
    const { outline, topM } = bulkOf(thingOfEntity(entity));
    return [{ keys: { classname, ...keys }, brushes: [{ outline, bottomM: position[1], topM, texture: 'trigger' }] }];
  }
  const aimAt = (at: number): EntityProperties => (at < points.length ? { target: `${keys.targetname}_${at}` } : {});
  return [
    pointEntity(classname, raised(position, WAIST_M), { angle: angleOfTurn(turn), ...keys, ...aimAt(0) }),
    ...points.map((point, at) =>
      pointEntity('path_corner', raised(point, WAIST_M), { targetname: aimAt(at).target, ...aimAt(at + 1) }),
    ),
  ];
}

function entitiesOfObstacle(
  { id, a }: ThresholdMarker,
  { stands, anchor, hazard }: ObstacleMark,
  keys: EntityProperties,
): MapEntity[] {
  const name = { id: localIdOf(id) };
  return [
    pointEntity('craton_obstacle', raised(a, WAIST_M), keys),
    ...(anchor ? [pointEntity('craton_anchor', anchor, name)] : []),
    ...(hazard
      ? [
          {
            keys: { classname: 'craton_hazard', kind: hazard.kind, ...name },
            brushes: [brushOfHazard(hazard, stands[0][1])],
          },
        ]
      : []),
  ];
}

function entitiesOfMarker({ what: marker, fields }: Indoors<Marker>, { grid, passages }: FloorPlan): MapEntity[] {
  const keys = keysOf(fields);
  switch (marker.role) {
    case 'entity':
      return entitiesOfEntity(marker, fields);
    case 'bubble':
      return [pointEntity('craton_place', raised(marker.position, WAIST_M), keys)];
    case 'link':
      return [pointEntity('craton_link', raised(marker.a, WAIST_M), keys)];
    case 'threshold': {
      if (marker.obstacle) return entitiesOfObstacle(marker, marker.obstacle, keys);
      const doorway = passages.find(({ way }) => way.id === marker.way)?.threshold;
      const isShut = marker.requires || marker.requiresBack || (marker.oneWay && !marker.landing);
      if (!doorway || !isShut) return [];
      // An angle of -1 opens it upward. With a name, it waits for the game to open it.
      const door = { classname: 'func_door', targetname: localIdOf(marker.id), angle: -1, ...keys };
      return [{ keys: door, brushes: [brushInDoorway(grid, doorway, HALF_LEAF_M, 'door')] }];
    }
    default:
      return [];
  }
}

function entitiesOfThing(
  { what: thing, fields }: Indoors<Thing>,
  riseM: number,
  lamps: ReadonlySet<string>,
): MapEntity[] {
  const { x, y, z, turn, role, model } = thing;
  if (role === 'item') return [pointEntity('craton_item', [x, y + WAIST_M, z], keysOf(fields))];
  if (lamps.has(model)) {
    const before = onMapFrom(thing, { x: 0, y: 0.4 });
    return [pointEntity('light', [before.x, y + LAMP_M, before.y], {})];
  }
  return stopsThePlayer(thing)
    ? [{ keys: { classname: 'func_detail', ...keysOf(fields) }, brushes: brushesOfThing(thing, riseM) }]
    : [pointEntity('craton_prop', [x, y, z], { angle: angleOfTurn(turn), ...keysOf(fields) })];
}

/** The built spaces as brushes and entities, with a TrenchBroom layer for each storey and a group for each compartment. */
export function writeValveMap(world: World, { onWarning }: ExportOptions): string {
  const [plan, { interiors }, { furnished }] = [
    world.layer(FLOOR_PLAN),
    world.layer(FLOOR_CELLS),
    world.layer(FURNISHINGS),
  ];
  const [{ grid }, graph, styles] = [plan, world.finalGraph(), presetsOf(world.project, 'roomStyles')];
  const lamps = new Set(interiors.map(({ compartment }) => styles.get(compartment.style).lamp));
  const bubbles = new Map(plan.rooms.map(({ id, bubble }) => [id, graph.node(bubble)]));
  const groups = [
    ...interiors.map(
      (interior, at) =>
        [
          interior.compartment,
          brushesOfInterior(interior, styles.get(interior.compartment.style), furnished[at]),
        ] as const,
    ),
    ...plan.compartments
      .filter(({ kind }) => kind === 'mass')
      .map((mass) => [mass, brushesOfMass(grid, mass, styles.get(mass.style))] as const),
  ].map(([compartment, brushes], at): [number, MapEntity] => {
    const bubble = bubbles.get(compartment.id);
    const name = bubble ? nameOf(bubble) : `${compartment.kind} ${localIdOf(compartment.id)}`;
    return [
      lowestOf(compartment),
      { keys: { classname: 'func_group', _tb_type: '_tb_group', _tb_name: name, _tb_id: at + 1 }, brushes },
    ];
  });
  const falseWalls = plan.openings
    .filter(({ form }) => form === 'secret')
    .map((doorway): [number, MapEntity] => [
      doorway.storey,
      { keys: { classname: 'func_illusionary' }, brushes: [brushInDoorway(grid, doorway, HALF_WALL_M, 'secret')] },
    ]);
  const on = (storey: number, entities: MapEntity[]): [number, MapEntity][] => entities.map((each) => [storey, each]);
  const byStorey = grouped([
    ...groups,
    ...falseWalls,
    ...markersIndoors(world).flatMap((each) => on(each.storey, entitiesOfMarker(each, plan))),
    ...thingsIndoors(world).flatMap((each) => on(each.storey, entitiesOfThing(each, grid.riseM, lamps))),
  ]);
  const layers = [...byStorey]
    .sort(([one], [other]) => one - other)
    .flatMap(([storey, entities], at): MapEntity[] => {
      const id = groups.length + at + 1;
      return [
        {
          keys: {
            classname: 'func_group',
            _tb_type: '_tb_layer',
            _tb_name: `Storey ${storey}`,
            _tb_id: id,
            _tb_layer_sort_index: at,
          },
        },
        ...entities.map(({ keys, brushes }) => ({ keys: { ...keys, _tb_layer: id }, brushes })),
      ];
    });
  const { minX, minY, maxX, maxY } = boxOnMap(grid, boxAround(plan.compartments.flatMap(({ blocks }) => blocks)));
  if (UNITS_PER_M * Math.max(-minX, -minY, maxX, maxY) > MOST_UNITS)
    onWarning?.(
      `Some brushes are over ${MOST_UNITS / UNITS_PER_M} m from the origin, and TrenchBroom may leave those out. Move the sketch nearer to 0, 0.`,
    );
  return textOfMap([{ keys: { classname: 'worldspawn', mapversion: 220 } }, ...layers]);
}
