import type { PointerEvent, ReactElement } from 'react';
import { dot3, flattened, lifted, moved3, unit3 } from '../../../shared/geometry';
import type { GraphNode } from '../../../shared/graph';
import { asSteered, headingOf, MOST_SPEED_MM_PER_YEAR, steerPlate } from '../../../shared/planet';
import { PLANET_PLATE } from '../../../shared/vocabulary';
import { useProjectStore } from '../../store/projectStore';
import { dragEdit } from '../../ui/dragEdit';
import type { PlanetView } from './PlanetView';

const RADII_PER_MM_A_YEAR = 0.006;

/** The selected plate's heading, as an arrow whose tip can be dragged. */
export function HeadingHandle({
  plate,
  view,
}: {
  plate: GraphNode | undefined;
  view: PlanetView;
}): ReactElement | null {
  const overrides = useProjectStore(({ project }) => project.overrides);
  if (!plate || !PLANET_PLATE.isSettled(plate)) return null;
  const centre = PLANET_PLATE.centre(plate);
  const heading = headingOf(asSteered({ overrides }, plate));
  const from = view.camera.pixelOf(centre);
  const to = view.camera.pixelOf(unit3(moved3(centre, lifted(centre, heading), RADII_PER_MM_A_YEAR)));
  if (!from || !to) return null;

  const grab = (press: PointerEvent): void =>
    dragEdit(press, 'Steer plate', ({ x: clientX, y: clientY }) => {
      const place = view.placeUnder({ clientX, clientY });
      if (!place) return undefined;
      const { x, y } = flattened(centre, place);
      const speed = Math.hypot(x, y) / Math.max(1e-3, dot3(centre, place)) / RADII_PER_MM_A_YEAR;
      const scale = Math.min(speed, MOST_SPEED_MM_PER_YEAR) / (Math.hypot(x, y) || 1);
      return steerPlate(plate, { x: x * scale, y: y * scale });
    });

  const turnDeg = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  // On the map, an arrow over the edge has its tip at the other side.
  const isWhole = Math.abs(to.x - from.x) < 2 * view.camera.pixelsPerRadius;
  return (
    <svg className="heading-handle">
      {isWhole && <path d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />}
      <circle cx={from.x} cy={from.y} r={3} />
      <g transform={`translate(${to.x} ${to.y}) rotate(${turnDeg})`} data-testid="heading" onPointerDown={grab}>
        <title>Drag to steer this plate</title>
        <circle r={10} />
        <path d="M-2 -4L3 0L-2 4" />
      </g>
    </svg>
  );
}
