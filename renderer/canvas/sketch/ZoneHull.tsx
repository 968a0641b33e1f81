import { ViewportPortal } from '@xyflow/react';
import Delaunator from 'delaunator';
import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Point } from '../../../shared/geometry/plane';
import { elementId } from '../../../shared/project/elementId';
import type { Zone } from '../../../shared/project/schema';
import { colorOfZone, tint } from '../../elements/appearance';
import { nameOf } from '../../elements/names';
import { bubblesInZone, zoneAndDescendants } from '../../elements/zones';
import { setRenaming, useCanvasStore } from '../../store/canvasStore';
import { useProjectStore } from '../../store/projectStore';
import { select, useSelectionStore } from '../../store/selectionStore';
import { pathOf, type Disc } from '../curve';
import { Anchor } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { NameInPlace } from './NameInPlace';
import { discOf } from './sketchElements';

const ZONE_MARGIN_M = 18;
const NESTING_MARGIN_M = 10;
const RIM_POINTS = 40;

function hullAround(discs: readonly Disc[], marginM: number): Point[] {
  const points = discs.flatMap(({ x, y, radius }) =>
    Array.from({ length: RIM_POINTS }, (_, at) => {
      const angle = (2 * Math.PI * at) / RIM_POINTS;
      return { x: x + (radius + marginM) * Math.cos(angle), y: y + (radius + marginM) * Math.sin(angle) };
    }),
  );
  const { hull } = new Delaunator(Float64Array.from(points.flatMap(({ x, y }) => [x, y])));
  return Array.from(hull, (point) => points[point]);
}

export const ZoneHull = memo(function ZoneHull({ zone }: { zone: Zone }): ReactElement | null {
  const id = elementId('zone', zone.id);
  const bubbles = useProjectStore(useShallow(({ project }) => bubblesInZone(project, zone.id)));
  const zones = useProjectStore(({ project }) => project.zones);
  const isSelected = useSelectionStore(({ selected }) => selected.has(id));
  const isRenaming = useCanvasStore(({ renaming }) => renaming === id);
  const emphasis = useEmphasis(id);
  if (bubbles.length === 0) return null;

  const nestedCount = zoneAndDescendants(zones, zone.id).size - 1;
  const hull = hullAround(bubbles.map(discOf), ZONE_MARGIN_M + NESTING_MARGIN_M * Math.min(nestedCount, 3));
  const top = hull.reduce((highest, point) => (point.y < highest.y ? point : highest));
  return (
    <ViewportPortal>
      <div
        className="zone"
        style={tint(colorOfZone({ zones }, zone.id))}
        data-selected={isSelected}
        data-emphasis={emphasis}
      >
        <svg className="underlay">
          <path d={`${pathOf(hull)}Z`} data-open={zone.open} />
        </svg>
        <Anchor at={top} className="above">
          {isRenaming ? (
            <NameInPlace list="zones" element={zone} />
          ) : (
            <button
              className="zone-name nopan"
              onClick={(event) => {
                event.stopPropagation();
                select([id]);
              }}
              onDoubleClick={() => setRenaming(id)}
            >
              {nameOf(zone)}
            </button>
          )}
        </Anchor>
      </div>
    </ViewportPortal>
  );
});
