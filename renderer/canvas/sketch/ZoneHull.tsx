import { ViewportPortal } from '@xyflow/react';
import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { discOf, hullOf, opacitiesOfZone, pathThrough } from '../../../shared/drawing';
import { centreOf, moved, offsetOf, type Point } from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import { bubblesInZone, colorOfZone, moveBubbles, nameOfRecord, type Edit, type Zone } from '../../../shared/project';
import { tint } from '../../elements/appearance';
import { openContextMenu } from '../../elements/contextMenu';
import { setRenaming, useCanvasStore } from '../../store/canvasStore';
import { useFlowStore } from '../../store/growthStore';
import { usePlanStore } from '../../store/planStore';
import { useProjectStore } from '../../store/projectStore';
import { select, useSelectionStore } from '../../store/selectionStore';
import { useDragEdit } from '../gestures/useDragEdit';
import type { ZoneName } from '../layout/sketchLayout';
import { Anchor } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { NameInPlace } from './NameInPlace';

/** The spot is that of the name, where one was found. */
type ZoneHullProps = { zone: Zone } & Partial<ZoneName>;

export const ZoneHull = memo(function ZoneHull({
  zone,
  x,
  y,
  side = 'above',
  isCovering,
}: ZoneHullProps): ReactElement | null {
  const id = elementId('zone', zone.id);
  const bubbles = usePlanStore(useShallow(({ plan }) => bubblesInZone(plan, zone.id)));
  const spaced = useProjectStore(useShallow(({ project: { surface, space, zones } }) => ({ surface, space, zones })));
  // It is carried with all its storeys.
  const carried = useFlowStore(useShallow(({ shown }) => bubblesInZone(shown, zone.id)));
  const isSelected = useSelectionStore(({ selected }) => selected.has(id));
  const isRenaming = useCanvasStore(({ renaming }) => renaming === id);
  const emphasis = useEmphasis(id);
  const startDrag = useDragEdit();
  if (bubbles.length === 0) return null;

  const carry = (pointer: Point, pressed: Point): Edit =>
    moveBubbles(new Map(carried.map((bubble) => [bubble.id, moved(discOf(bubble), offsetOf(pressed, pointer), 1)])));
  const hull = hullOf(spaced, zone.id, bubbles);
  const top = hull.reduce((highest, point) => (point.y < highest.y ? point : highest));
  const nameAt = x === undefined || y === undefined ? top : moved(centreOf(bubbles.map(discOf)), { x, y }, 1);
  return (
    <ViewportPortal>
      <div
        className="zone"
        style={tint(colorOfZone(spaced, zone.id))}
        data-selected={isSelected}
        data-emphasis={emphasis}
      >
        <svg className="underlay">
          <path d={`${pathThrough(hull)}Z`} data-open={zone.open} {...opacitiesOfZone(zone)} />
        </svg>
        <Anchor at={nameAt} className={side}>
          {isRenaming ? (
            <NameInPlace list="zones" element={zone} />
          ) : (
            <button
              className="zone-name nopan"
              data-covering={isCovering}
              onClick={(event) => {
                event.stopPropagation();
                select([id]);
              }}
              onPointerDown={(press) => startDrag(press, 'Move zone', carry)}
              onContextMenu={(click) => openContextMenu(click, id)}
              onDoubleClick={() => setRenaming(id)}
            >
              {nameOfRecord(zone)}
            </button>
          )}
        </Anchor>
      </div>
    </ViewportPortal>
  );
});
