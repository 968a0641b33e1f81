import { radians } from '../../geometry/maths';
import { elementId, localIdOf } from '../../graph/elementId';
import { grouped } from '../../graph/grouped';
import { nameOf } from '../../graph/read';
import { SCENE } from '../../layers/scene';
import { GRAPH, projectFields, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { nameOfEntity, wholeValuesOf } from '../../project/presets/entityFields';
import { USUAL_VOLUME, type EntityType } from '../../project/presets/entityTypes';
import { Presets, type Preset } from '../../project/presets/presets';
import { elementOfPlaced, entitySchema, takesGeneratedPlace, type Entity } from '../../project/records/placedSchema';
import { SYMMETRY_FIELDS } from '../../project/symmetry';
import type { EntityMarker, Position } from '../../scene/markers';
import { counted } from '../../text/wording';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { QUOTA } from '../../vocabulary/quotaKind';
import { fieldProblems } from './fieldProblems';
import { fillQuotas } from './fillQuotas';
import { Footholds } from '../Footholds';
import { offFloorProblems, walkersAmong } from './offFloors';
import { DELETIONS, standingProblems, TakenPlaces } from '../takenPlaces';

function markerOf(entity: Entity, type: Preset<EntityType>, footholds: Footholds): EntityMarker {
  const { x, y, turn, bubble, label, size = USUAL_VOLUME, points, fields } = entity;
  const positionAt = ([east, south]: readonly number[]): Position => {
    const { y: heightM } = footholds.of({ ...entity, x: x + east, y: y + south });
    return [x + east, heightM, y + south];
  };
  return {
    role: 'entity',
    id: elementOfPlaced(entity),
    type: entity.type,
    playsAs: type.playsAs,
    color: type.color,
    label,
    name: nameOfEntity(entity),
    bubble: bubble && elementId('bubble', bubble),
    storey: footholds.of(entity).storey,
    position: positionAt([0, 0]),
    turn: radians(turn),
    size: type.shape === 'volume' ? size : undefined,
    points: type.shape === 'path' ? [[0, 0], ...points].map(positionAt) : undefined,
    fields: wholeValuesOf(type, fields),
  };
}

/** Each entity that was placed by hand stands in for the last generated one in its bubble that is of its type, or of a base of that. */
function stillWanted(generated: readonly Entity[], entities: readonly Entity[], types: Presets<EntityType>): Entity[] {
  const waiting = grouped(generated.map((each) => [JSON.stringify([each.bubble, each.type]), each] as const));
  for (const { bubble, type } of entities.filter((each) => each.bubble && !takesGeneratedPlace(each)))
    types.lineOf(type).some((each) => waiting.get(JSON.stringify([bubble, each]))?.pop());
  return [...waiting.values()].flat();
}

/** Marks where each entity stands: the designer's, and those that rules have called for. */
export const placeEntities = defineOperator({
  id: 'place-entities',
  reads: {
    graph: GRAPH,
    seedOf: SEEDS,
    project: projectFields('entities', 'player', ...SYMMETRY_FIELDS),
    types: projectPresets('entityTypes'),
    deletions: DELETIONS,
    scene: SCENE,
  },
  writes: { scene: SCENE },
  *run({ graph, seedOf, project, types, deletions, scene, memo, report }) {
    const { entities, player } = project;
    const waiting = (scene.walks ?? []).flatMap(({ waiting = [] }) => waiting.map((each) => entitySchema.parse(each)));
    if (entities.length + waiting.length + graph.countNodes(QUOTA.about.type) + deletions.overrides.length === 0)
      return;
    const footholds = new Footholds(scene, player.wadeM, memo);
    const filled = fillQuotas({ graph, scene, sketch: project, seedOf, types, footholds, memo });
    const generated = [...filled.generated, ...waiting];
    const places = generated.map((each) => ({ element: elementOfPlaced(each), x: each.x, z: each.y, sort: each.type }));
    const taken = new TakenPlaces(places, 'entity', entities, deletions);
    taken.problems.forEach(report);
    const left = generated.filter((each) => !taken.gone.has(elementOfPlaced(each)));
    const all = [...stillWanted(left, entities, types), ...entities];

    const granted = graph.nodesOfType('bubble').flatMap(BUBBLE.grants);
    const item = new Set([...graph.nodesOfType('item').map(({ id }) => localIdOf(id)), ...granted]);
    const namable = { types, item, entity: new Set(all.map(({ id }) => id)) };
    const walkers = walkersAmong(entities, types);
    const markers = all.map((entity) => {
      const home = graph.node(elementId('bubble', entity.bubble ?? ''));
      const title = `The ${entity.type} "${entity.label || entity.id}"${home ? ` in "${nameOf(home)}"` : ''}`;
      standingProblems(entity, title, footholds.of(entity), graph).forEach(report);
      if (walkers.has(entity.id)) offFloorProblems(entity, title, scene, footholds).forEach(report);
      fieldProblems(entity, title, namable).forEach(report);
      return markerOf(entity, types.get(entity.type), footholds);
    });
    const unplaced = filled.calledFor - filled.generated.length;
    const crowded = unplaced > 0 ? `, and no free floor for ${unplaced} more` : '';
    yield {
      name: 'Place the entities',
      detail: counted(markers.length, 'entity', 'entities') + crowded,
      layers: { scene: { ...scene, markers: [...scene.markers, ...markers] } },
    };
  },
});
