import type { ReactElement } from 'react';
import { direction, distance, moved, perpendicular } from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import { elementOfPlaced, placedById, presetsOf, valueIn, type Placed, type Project } from '../../../shared/project';
import { markersOf, thingOfEntity, vectorFrom, type Thing, type Vector } from '../../../shared/scene';
import { lookOfEntityType, tint } from '../../elements/appearance';
import { openContextMenu } from '../../elements/contextMenu';
import { takenAmong } from '../../elements/takenThings';
import { isGeneratedThing, placesOfPath, thingOfRecord } from '../../elements/things';
import { useProjectStore } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';
import { useWorldStore } from '../../store/worldStore';
import { selectByClick } from '../MarkerLabel';
import { cageOf, lineThrough, pathOfPixels, silhouetteOf } from './figures';
import type { ThingView } from './thingView';

/** From further off than this, an entity is a dot that takes no click, or a level of them would hide the land. */
const LEAST_PX_PER_M = 4;
const RADIUS_PX = { near: 9, far: 3 };

interface EntityFigureProps {
  view: ThingView;
  project: Project;
  type: string;
  thing: Thing;
  path?: Vector[];
}

/** Its icon, with a wedge for its facing, the edges of its volume, or the line of its path. */
export function EntityFigure({ view, project, type, thing, path }: EntityFigureProps): ReactElement | undefined {
  const { element, storey, turn } = thing;
  const [foot, ahead] = [thing, { ...thing, x: thing.x + Math.sin(turn), z: thing.z + Math.cos(turn) }].map((place) =>
    view.pixelOf(place, storey),
  );
  const beside = view.pixelOf({ ...thing, x: thing.x + Math.cos(turn), z: thing.z - Math.sin(turn) }, storey);
  if (!foot || !ahead || !beside) return undefined;
  const [{ icon: Icon, color }, { shape }] = [
    lookOfEntityType(project, type),
    presetsOf(project, 'entityTypes').get(type),
  ];
  const isNear = Math.max(distance(foot, ahead), distance(foot, beside)) > LEAST_PX_PER_M;
  const [radiusPx, way] = [RADIUS_PX[isNear ? 'near' : 'far'], direction(foot, ahead)];
  const wedge = [moved(foot, perpendicular(way), 7), moved(foot, way, 16), moved(foot, perpendicular(way), -7)];
  return (
    <g
      className="entity"
      style={tint(color)}
      data-element={element}
      onPointerDown={(press) => press.button === 0 && selectByClick(element, press)}
      onContextMenu={(click) => openContextMenu(click, element)}
    >
      {shape === 'volume' && <path className="line" d={cageOf(view, thing)} />}
      {shape === 'path' && path && <path className="line dashed" d={lineThrough(view, path, storey)} />}
      {shape === 'point' && isNear && <path className="wedge" d={pathOfPixels(wedge)} />}
      <circle cx={foot.x} cy={foot.y} r={radiusPx} style={isNear ? undefined : { pointerEvents: 'none' }} />
      {isNear && <Icon x={foot.x - 6} y={foot.y - 6} size={12} />}
    </g>
  );
}

export function figureOfRecord(view: ThingView, project: Project, record: Placed): ReactElement {
  const thing = thingOfRecord(record, project);
  if ('model' in record) return <path key={record.id} className="silhouette" d={silhouetteOf(view, thing)} />;
  return <EntityFigure key={record.id} {...{ view, project, thing }} type={record.type} path={placesOfPath(record)} />;
}

/** A line from each selected entity to those that it names, and to it from those that name it. */
function References({ view, project }: Pick<EntityFigureProps, 'view' | 'project'>): ReactElement[] {
  const selected = useSelectionStore((state) => state.selected);
  const types = presetsOf(project, 'entityTypes');
  if (selected.size === 0) return [];
  return project.entities.flatMap((entity) =>
    types.get(entity.type).fields.flatMap((field, at) => {
      const [from, to] = [elementOfPlaced(entity), elementId('entity', String(valueIn(entity.fields, field)))];
      if (field.type !== 'entity' || !(selected.has(from) || selected.has(to))) return [];
      const ends = takenAmong([from, to], project).map(({ record }) => thingOfRecord(record, project));
      const line = pathOfPixels(ends.map((end) => view.pixelOf(end, end.storey)));
      return ends.length < 2 ? [] : <path key={`${from} ${at}`} className="line" data-testid="reference" d={line} />;
    }),
  );
}

/** The designer's are drawn where the project has them, ahead of the level's next build. */
export function Entities({ view }: { view: ThingView }): ReactElement {
  const project = useProjectStore((state) => state.project);
  const markers = useWorldStore(({ frame }) => frame?.picture.markers);
  const generated = markersOf({ markers }, 'entity').filter(
    ({ id }) => !placedById(project).has(id) && isGeneratedThing(project, id),
  );
  return (
    <g>
      <References view={view} project={project} />
      {generated.map((marker) => (
        <EntityFigure
          key={marker.id}
          {...{ view, project }}
          type={marker.type}
          thing={thingOfEntity(marker)}
          path={marker.points?.map(vectorFrom)}
        />
      ))}
      {project.entities.map((entity) => figureOfRecord(view, project, entity))}
    </g>
  );
}
