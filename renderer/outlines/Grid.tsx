import type { ReactElement } from 'react';
import { boxOf, type Point } from '../../shared/geometry';
import { onGrid } from '../elements/outlines';
import { useProjectStore } from '../store/projectStore';
import { pathIn, type MapView } from './mapView';

const MARGIN_STEPS = 5;
const MOST_LINES = 300;

/** The lines that corners snap to, around some places. Every fifth is stronger. */
export function Grid({
  view,
  around,
  stepM,
}: {
  view: MapView;
  around: readonly Point[];
  stepM: number;
}): ReactElement {
  const project = useProjectStore((state) => state.project);
  const box = boxOf(
    around.map((place) => onGrid(project, place, stepM)),
    MARGIN_STEPS * stepM,
  );
  const paths = { fine: '', strong: '' };
  const draw = (from: Point, to: Point, axis: keyof Point): void => {
    const isStrong = Math.abs(onGrid(project, from, 5 * stepM)[axis] - from[axis]) < stepM / 2;
    paths[isStrong ? 'strong' : 'fine'] += pathIn(view, [from, to]);
  };
  for (let at = 0; at <= MOST_LINES; at++) {
    const [x, y] = [box.minX + at * stepM, box.minY + at * stepM];
    if (x < box.maxX + stepM / 2) draw({ x, y: box.minY }, { x, y: box.maxY }, 'x');
    if (y < box.maxY + stepM / 2) draw({ x: box.minX, y }, { x: box.maxX, y }, 'y');
  }
  return (
    <g className="grid">
      <path d={paths.fine} />
      <path d={paths.strong} className="strong" />
    </g>
  );
}
