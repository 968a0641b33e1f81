import { DoorOpen, Hexagon, Lock, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type PointerEvent, type ReactElement } from 'react';
import type { Vector3 } from 'three';
import type { Point } from '../../shared/geometry';
import { elementId, localIdOf } from '../../shared/graph';
import { moveBubbles, NEUTRAL } from '../../shared/project';
import { useEmphasis } from '../canvas/useEmphasis';
import { lookOfBubble, tint, type Look } from '../elements/appearance';
import { goToLevel, levelBehind } from '../elements/levels';
import { beginGesture, currentLevel, currentProject, useProjectStore, type Gesture } from '../store/projectStore';
import { hover, select, toggleSelected, useSelectionStore } from '../store/selectionStore';
import { isInHand, measureTo } from '../store/toolStore';
import { passUnder } from '../ui/passUnder';
import { releaseCamera } from './camera/keptView';
import type { PlacedLabel } from './paneLabels';
import type { SurfaceView } from './surfaceView';

/** A press that strays no further than this is a click. */
export const CLICK_SLOP_PX = 4;

/** Of the markers that are not bubbles. */
const LOOKS: Partial<Record<string, Look>> = {
  plate: { icon: Hexagon, color: NEUTRAL },
  lock: { icon: Lock, color: '#222b36' },
  fault: { icon: TriangleAlert, color: '#e5484d' },
};

interface Drag {
  press: { clientX: number; clientY: number };
  /** Where the pointer was on the marker's level, and where the bubble was in the sketch. */
  grip: Vector3;
  origin: Point;
  gesture?: Gesture;
}

export function selectByClick(
  element: string | undefined,
  { shiftKey, ctrlKey, metaKey }: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>,
): void {
  if (!(shiftKey || ctrlKey || metaKey)) select(element ? [element] : []);
  else if (element) toggleSelected(element);
}

/** A click selects its bubble or measures to it, and where the view allows, a drag moves it in the sketch. */
export function MarkerLabel({ label, view }: { label: PlacedLabel; view: SurfaceView }): ReactElement {
  const { element, text, kind, anchor, x, y, side } = label;
  const { icon: Icon, color } = LOOKS[kind] ?? lookOfBubble(kind);
  const isSelected = useSelectionStore(({ selected }) => selected.has(element));
  const emphasis = useEmphasis(element);
  const inner = useProjectStore(() => levelBehind(element));
  const drag = useRef<Drag>(undefined);

  function grab(event: PointerEvent): void {
    if (event.button !== 0 || isInHand('place')) return;
    if (isInHand('measure')) return measureTo(view.placeOf(anchor));
    selectByClick(element, event);
    const bubble = currentProject().bubbles.find(({ id }) => elementId('bubble', id) === element);
    const grip = view.gripAt?.(event, anchor);
    if (!bubble || !grip || LOOKS[kind]) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { press: event, grip, origin: { x: bubble.x ?? anchor.x, y: bubble.y ?? anchor.z } };
  }

  function move(event: PointerEvent): void {
    if (!drag.current) return;
    const { press, grip, origin, gesture } = drag.current;
    const shift = view.gripAt?.(event, grip)?.sub(grip);
    if (
      !shift ||
      (!gesture && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) <= CLICK_SLOP_PX)
    )
      return;
    // A camera that followed the level would move the land under the pointer.
    releaseCamera();
    drag.current.gesture ??= beginGesture('Move bubble');
    drag.current.gesture.update(
      moveBubbles(new Map([[localIdOf(element), { x: origin.x + shift.x, y: origin.y + shift.z }]])),
    );
  }

  function release(): void {
    drag.current?.gesture?.finish();
    drag.current = undefined;
  }

  // A marker that is dragged out of the pane is removed, and never hears that the button was let go.
  useEffect(() => release, []);

  return (
    <button
      className="marker"
      style={{ ...tint(color), left: x, top: y }}
      tabIndex={-1}
      title={inner === undefined ? text : `${text}. Double-click to go into its level`}
      aria-label={text}
      aria-pressed={isSelected}
      data-land
      data-element={element}
      data-side={side}
      data-emphasis={emphasis}
      data-kind={kind}
      onWheel={passUnder}
      onPointerDown={grab}
      onDoubleClick={() => void goToLevel(inner ?? currentLevel())}
      onPointerMove={move}
      onLostPointerCapture={release}
      onPointerEnter={() => hover(element)}
      onPointerLeave={() => hover(undefined)}
    >
      <Icon />
      {inner !== undefined && <DoorOpen className="opening" />}
      {side !== 'none' && <span>{text}</span>}
    </button>
  );
}
