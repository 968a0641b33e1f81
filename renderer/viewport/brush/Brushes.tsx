import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Point } from '../../../shared/geometry';
import type { Stroke } from '../../../shared/project';
import { attempt } from '../../store/noticeStore';
import { brushOf, useToolStore } from '../../store/toolStore';
import { isOnLand, type SurfaceView } from '../surfaceView';
import { BrushBar } from './BrushBar';
import { useBrushStore } from './brushStore';
import { beginStroke, extended, finishStroke, isLine } from './strokes';
import './brush.css';

/** The brushes' bar, and the trail of a stroke. It takes the left button of the pane around it, and leaves the others to the camera. */
export function Brushes({ surface, view }: Pick<Stroke, 'surface'> & { view: SurfaceView }): ReactElement {
  const brush = useToolStore(brushOf);
  const radius = useBrushStore((state) => state[surface].radius);
  const layer = useRef<SVGSVGElement>(null);
  const [cursor, setCursor] = useState<Point & { pxPerUnit: number }>();
  const [trail, setTrail] = useState<Point[]>([]);

  useEffect(() => {
    const stage = layer.current?.parentElement;
    if (!brush || !stage) return;
    const life = new AbortController();
    const options = { capture: true, signal: life.signal };
    let stroke: Stroke | undefined;

    const follow = (event: PointerEvent): void => {
      const found = stroke || isOnLand(event) ? view.brushAt(event) : undefined;
      const { left, top } = stage.getBoundingClientRect();
      const at = { x: event.clientX - left, y: event.clientY - top };
      setCursor(found && { ...at, pxPerUnit: found.pxPerUnit });
      if (!stroke || !found) return;
      stroke = extended(stroke, found.spot);
      setTrail((before) => [...before, at]);
    };
    const press = (event: PointerEvent): void => {
      if (event.button !== 0 || !isOnLand(event)) return;
      event.stopPropagation();
      stage.setPointerCapture(event.pointerId);
      stroke = beginStroke(brush, surface);
      follow(event);
    };
    const drop = (): void => {
      stroke = undefined;
      setTrail([]);
    };
    const release = (): void => {
      const made = stroke;
      drop();
      if (made && made.points.length >= (isLine(brush) ? 2 : 1))
        void attempt('The stroke was not kept.', () => finishStroke(made));
    };
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !stroke) return;
      event.preventDefault();
      drop();
    };
    stage.addEventListener('pointerdown', press, options);
    stage.addEventListener('pointermove', follow, options);
    stage.addEventListener('pointerup', release, options);
    stage.addEventListener('pointercancel', drop, options);
    stage.addEventListener('pointerleave', () => setCursor(undefined), { signal: life.signal });
    window.addEventListener('keydown', escape, options);
    return () => {
      life.abort();
      drop();
    };
  }, [brush, surface, view]);

  const radiusPx = Math.max(3, (brush && isLine(brush) ? 1 : radius) * (cursor?.pxPerUnit ?? 0));
  return (
    <>
      <svg ref={layer} className="brush-trail" aria-hidden>
        {trail.length > 0 && (
          <polyline points={[trail[0], ...trail].map(({ x, y }) => `${x},${y}`).join(' ')} strokeWidth={2 * radiusPx} />
        )}
        {brush && cursor && <circle cx={cursor.x} cy={cursor.y} r={radiusPx} />}
      </svg>
      <BrushBar surface={surface} />
    </>
  );
}
