import { radians } from '../geometry/maths';
import { elementId } from '../graph/elementId';
import { SCENE } from '../layers/scene';
import { GRAPH, projectFields } from '../pipeline/inputs';
import { defineOperator } from '../pipeline/operator';
import { projectPresets } from '../pipeline/projectPresets';
import { elementOfPlaced, type Entity } from '../project/placedSchema';
import { defaultOf, USUAL_VOLUME, type EntityType } from '../project/presets/entityTypes';
import type { Preset } from '../project/presets/presets';
import type { EntityMarker, Position } from '../scene/markers';
import { counted } from '../text/wording';
import { Footholds } from './Footholds';
import { standingProblems } from './takenPlaces';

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
    label,
    bubble: bubble && elementId('bubble', bubble),
    storey: footholds.of(entity).storey,
    position: positionAt([0, 0]),
    turn: radians(turn),
    size: type.shape === 'volume' ? size : undefined,
    points: type.shape === 'path' ? [[0, 0], ...points].map(positionAt) : undefined,
    fields: { ...Object.fromEntries(type.fields.map((field) => [field.name, defaultOf(field)])), ...fields },
  };
}

/** Marks where each entity stands. */
export const placeEntities = defineOperator({
  id: 'place-entities',
  reads: {
    graph: GRAPH,
    project: projectFields('entities', 'player'),
    types: projectPresets('entityTypes'),
    scene: SCENE,
  },
  writes: { scene: SCENE },
  *run({ graph, project: { entities, player }, types, scene, memo, report }) {
    if (entities.length === 0) return;
    const footholds = new Footholds(scene, player.wadeM, memo);
    const markers = entities.map((entity) => {
      const title = `The ${entity.type} "${entity.label || entity.id}"`;
      standingProblems(entity, title, footholds.of(entity), graph).forEach(report);
      return markerOf(entity, types.get(entity.type), footholds);
    });
    yield {
      name: 'Place the entities',
      detail: counted(markers.length, 'entity', 'entities'),
      layers: { scene: { ...scene, markers: [...scene.markers, ...markers] } },
    };
  },
});
