import { useEffect, useRef, useState, type ReactElement } from 'react';
import { offsetOf, ORIGIN } from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import {
  canonicalJson,
  elementOfPlaced,
  keepPlaced,
  PLACED_LIMITS,
  placedById,
  presetsOf,
  type Placed,
} from '../../../shared/project';
import { spaced } from '../../../shared/rewrite';
import { randomId } from '../../elements/randomId';
import { placesOfPath } from '../../elements/things';
import { useHandStore } from '../../store/handStore';
import { attempt } from '../../store/noticeStore';
import { commit, currentProject, useProjectStore } from '../../store/projectStore';
import { select, selectedElements } from '../../store/selectionStore';
import { releaseCamera } from '../camera/keptView';
import { CLICK_SLOP_PX } from '../MarkerLabel';
import { isOnLand } from '../surfaceView';
import { figureOfRecord } from './Entities';
import { lineThrough } from './figures';
import { standingOn } from './handling';
import type { Landing, ThingView } from './thingView';

/** Entities that are put down one after another are selected together. Once they are changed, the next are like them. */
function seriesOf(held: Placed): { next: Placed; mates: string[] } {
  const mates = selectedElements().filter((element) => {
    const record = placedById(currentProject()).get(element);
    return record && 'type' in record && 'type' in held && record.type === held.type;
  });
  const last = placedById(currentProject()).get(mates.at(-1) ?? '');
  if (!last || !('type' in last) || !('type' in held)) return { next: held, mates: [] };
  const next = { ...held, label: last.label, fields: last.fields };
  const isPoint = presetsOf(currentProject(), 'entityTypes').get(held.type).shape === 'point';
  return { next, mates: isPoint && canonicalJson(next) === canonicalJson(held) ? mates : [] };
}

function put(held: Placed, landing: Landing): void {
  const [project, { tracing = '' }] = [currentProject(), useHandStore.getState()];
  const [path, standing] = [placedById(project).get(elementId('entity', tracing)), standingOn(landing, held)];
  if (path && 'points' in path) {
    const { x, y } = offsetOf(path, standing);
    const points = path.points.toSpliced(PLACED_LIMITS.pathPoints - 1).concat([[x, y]]);
    return commit('Add a point', keepPlaced([{ ...path, points }]));
  }
  const { next, mates } = seriesOf(held);
  const record = { ...next, ...standing, id: randomId() };
  useHandStore.setState({ held: next });
  // A camera that followed the level would move the land under the pointer.
  releaseCamera();
  commit(`Place ${spaced('model' in held ? held.model : held.type)}`, keepPlaced([record]));
  select([...mates, elementOfPlaced(record)]);
  if ('type' in held && presetsOf(project, 'entityTypes').get(held.type).shape === 'path')
    useHandStore.setState({ tracing: record.id });
}

/** Shows what is held under the pointer, and puts one down at each click. A drag is left to the camera. */
export function Placing({ view, held }: { view: ThingView; held: Placed }): ReactElement {
  const project = useProjectStore((state) => state.project);
  const tracing = useHandStore((state) => state.tracing);
  const layer = useRef<SVGGElement>(null);
  const [landing, setLanding] = useState<Landing>();

  useEffect(() => {
    const stage = layer.current?.closest<HTMLElement>('.viewport-stage');
    if (!stage) return;
    const life = new AbortController();
    const options = { signal: life.signal };
    let pressedPx = ORIGIN;
    const click = (event: MouseEvent): void => {
      const wasDrag = Math.hypot(event.clientX - pressedPx.x, event.clientY - pressedPx.y) > CLICK_SLOP_PX;
      const found = isOnLand(event) && !wasDrag && view.landingAt(event);
      // A double click puts down one thing, or the last point of a path.
      if (event.detail > 1) useHandStore.setState({ tracing: undefined });
      else if (found) void attempt('That was not placed.', () => put(held, found));
    };
    stage.addEventListener('pointerdown', ({ clientX: x, clientY: y }) => (pressedPx = { x, y }), options);
    stage.addEventListener(
      'pointermove',
      (event) => setLanding(isOnLand(event) && event.buttons === 0 ? view.landingAt(event) : undefined),
      options,
    );
    stage.addEventListener('pointerleave', () => setLanding(undefined), options);
    stage.addEventListener('click', click, options);
    return () => life.abort();
  }, [held, view]);

  const path = project.entities.find(({ id }) => id === tracing);
  return (
    <g ref={layer} className="held">
      {landing && path && (
        <path
          className="line dashed"
          d={lineThrough(view, [...placesOfPath(path).slice(-1), landing], landing.storey)}
        />
      )}
      {landing && !path && figureOfRecord(view, project, { ...held, ...standingOn(landing, held) })}
    </g>
  );
}
