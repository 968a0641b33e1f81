import type { PointerEvent, ReactElement } from 'react';
import { middleOfThings } from '../../../shared/project';
import type { Thing } from '../../../shared/scene';
import { openContextMenu } from '../../elements/contextMenu';
import { takenAmong } from '../../elements/takenThings';
import { placesOfPath, thingOfRecord } from '../../elements/things';
import { useProjectStore } from '../../store/projectStore';
import { toggleSelected, useSelectionStore } from '../../store/selectionStore';
import { useToolStore } from '../../store/toolStore';
import { silhouetteOf } from './figures';
import { GateHandle } from './GateHandle';
import { discAt, Gizmo, Handle } from './Gizmo';
import { dragPathPoint, dragToMove, type Grip } from './handling';
import type { ThingView } from './thingView';

/** Among this many, each is drawn as a box. */
const MOST_SILHOUETTES = 12;

/** The selected things where the project has them, and what moves them. */
export function Selected({ view }: { view: ThingView }): ReactElement | undefined {
  const project = useProjectStore((state) => state.project);
  const selected = useSelectionStore((state) => state.selected);
  const isIdle = useToolStore(({ tool }) => tool === undefined);
  const taken = takenAmong(selected, project);
  const things = taken.map(({ record }) => thingOfRecord(record, project));
  const middle = middleOfThings(taken);
  const grip: Grip | undefined = things[0] && { view, taken, pivot: { ...things[0], x: middle.x, z: middle.y } };

  function press(event: PointerEvent, { element }: Thing): void {
    if (event.shiftKey || event.ctrlKey || event.metaKey) toggleSelected(element);
    else if (grip) dragToMove(event, grip);
  }

  const [only] = taken.length === 1 ? taken.map(({ record }) => record) : [];
  const bends = only && 'points' in only ? placesOfPath(only).slice(1) : [];
  return (
    <g className="selected" data-idle={isIdle}>
      {things.map((thing, at) => (
        <path
          key={at}
          className="silhouette"
          d={silhouetteOf(view, thing, things.length > MOST_SILHOUETTES ? 0 : undefined)}
          onPointerDown={(event) => press(event, thing)}
          onContextMenu={(click) => openContextMenu(click, thing.element)}
        />
      ))}
      {isIdle && (
        <GateHandle view={view} gate={things.find(({ role }) => role === 'gate')}>
          {grip && (
            <Gizmo
              grip={grip}
              things={things}
              mayScale={taken.some(({ record }) => 'scale' in record || record.size)}
            />
          )}
        </GateHandle>
      )}
      {bends.map((bend, at) => {
        const pixel = view.pixelOf(bend, bend.storey);
        return (
          pixel &&
          grip && (
            <Handle
              key={at}
              name="Move this point"
              className="free"
              path={discAt(pixel, 5)}
              onPress={(event) => dragPathPoint(event, grip, at)}
            />
          )
        );
      })}
    </g>
  );
}
