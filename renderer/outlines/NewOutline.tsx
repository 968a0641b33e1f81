import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { discOf } from '../../shared/drawing';
import { between, boxOf, cornersOf, distance, type Point } from '../../shared/geometry';
import type { Bubble } from '../../shared/project';
import { useOutlineStore } from '../store/outlineStore';
import { listenForCorners, nextCornerOf } from './drawing';
import { Grid } from './Grid';
import { pathIn, type MapView } from './mapView';
import { metresText, stepAt } from './snapping';

/** The outline that is being drawn, with the length of each side. */
export function NewOutline({ view, bubble }: { view: MapView; bubble: Bubble }): ReactElement {
  const state = useOutlineStore();
  const layer = useRef<SVGSVGElement>(null);
  const currentView = useEffectEvent(() => view);
  useEffect(() => {
    const pane = layer.current?.closest('.canvas, .viewport-stage');
    return pane ? listenForCorners(pane, () => currentView()) : undefined;
  }, []);

  const [{ corners, typed }, next, disc] = [state, nextCornerOf(state), discOf(bubble)];
  const [line, stepM] = [next ? [...corners, next] : corners, stepAt(view, disc)];
  const pixelsOf = (places: readonly Point[]): Point[] => places.flatMap((place) => view.pixelOf(place) ?? []);
  return (
    <>
      <svg ref={layer}>
        <Grid view={view} around={[...cornersOf(boxOf([disc], 1.3 * disc.radius)), ...line]} stepM={stepM} />
        {line.length > 2 && <path className="area" d={pathIn(view, line)} />}
        <path className="edge" d={pathIn(view, line)} />
        {pixelsOf(line).map(({ x, y }, at) => (
          <circle key={at} className="dot" cx={x} cy={y} r={at === 0 && corners.length > 2 ? 6 : 3.5} />
        ))}
      </svg>
      {line.slice(1).map((to, at) => {
        const [middle] = pixelsOf([between(line[at], to, 0.5)]);
        const isTyped = typed !== '' && at === corners.length - 1;
        return (
          middle &&
          distance(line[at], to) > 0 && (
            <span key={at} className="length" data-typed={isTyped} style={{ left: middle.x, top: middle.y }}>
              {isTyped ? `${typed} m` : metresText(distance(line[at], to))}
            </span>
          )
        );
      })}
      <p className="advice">
        {corners.length === 0 ? 'Click for each corner. Esc stops.' : 'Click, or type a length and press Enter.'}
        {corners.length > 2 && ' Click the first corner to close.'} Grid {metresText(stepM)}.
      </p>
    </>
  );
}
