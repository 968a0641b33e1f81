import type { PointerEvent, ReactElement } from 'react';
import { clamp, direction, distance, moved, perpendicular, type Point } from '../../../shared/geometry';
import { bulkOf, type Thing } from '../../../shared/scene';
import { lineBehind, lineThrough, pathOfPixels, ringAround } from './figures';
import { dragToLift, dragToMove, dragToScale, dragToTurn, type Grip } from './handling';

const SIZE_PX = { arrow: 74, head: 11, knob: 10, foot: 7 };
/** The ring goes round the thing with a gap, unless it would then be larger than the most. The knob lies beyond it. */
const RING_PX = { least: 46, most: 150, gap: 14, toKnob: 22 };
/** Seen from overhead, the upward arrow would be only a dot. */
const LEAST_RISE_SHARE = 0.25;

interface HandleProps {
  name: string;
  className: string;
  path: string;
  onPress: (press: PointerEvent) => void;
}

/** A thin line, with a wide one over it to take hold of. */
export const Handle = ({ name, className, path, onPress }: HandleProps): ReactElement => (
  <g className={`handle ${className}`} data-handle={name} onPointerDown={onPress}>
    <title>{name}</title>
    <path d={path} className="casing" />
    <path d={path} />
    <path d={path} className="grip" />
  </g>
);

export const discAt = ({ x, y }: Point, radiusPx: number): string =>
  `M${x - radiusPx} ${y}a${radiusPx} ${radiusPx} 0 1 0 ${2 * radiusPx} 0a${radiusPx} ${radiusPx} 0 1 0 ${-2 * radiusPx} 0Z`;

/** Its shaft leaves the first `clearPx` free, or as many as leave it a head. */
function arrowOf(from: Point, toward: Point, clearPx = 0): string {
  const way = direction(from, toward);
  const neckPx = SIZE_PX.arrow - SIZE_PX.head;
  const startPx = clamp(clearPx + SIZE_PX.foot, 2 * SIZE_PX.foot, neckPx);
  const [start, neck, tip] = [startPx, neckPx, SIZE_PX.arrow].map((px) => moved(from, way, px));
  const barbs = [-1, 1].map((side) => moved(neck, perpendicular(way), (side * SIZE_PX.head) / 2.5));
  return `${pathOfPixels([start, neck])}${pathOfPixels([barbs[0], tip, barbs[1]])}Z`;
}

interface GizmoProps {
  grip: Grip;
  things: readonly Thing[];
  mayScale: boolean;
}

/** Arrows that move along each axis, a ring that turns, and a knob that scales. */
export function Gizmo({ grip, things, mayScale }: GizmoProps): ReactElement | undefined {
  const { view, pivot } = grip;
  const pixelAt = (x: number, y: number, z: number): Point | undefined =>
    view.pixelOf({ x: pivot.x + x, y: pivot.y + y, z: pivot.z + z }, pivot.storey);
  const [foot, east, south, up] = [pixelAt(0, 0, 0), pixelAt(1, 0, 0), pixelAt(0, 0, 1), pixelAt(0, 1, 0)];
  if (!foot || !east || !south || !up) return undefined;
  const pxPerM = Math.max(distance(foot, east), distance(foot, south));
  const [first] = things;
  const only = things.length === 1 ? first : undefined;
  const { outline, topM } = bulkOf(first);
  const aroundPx =
    RING_PX.gap + pxPerM * Math.max(...outline.map((corner) => distance(corner, { x: first.x, y: first.z })));
  const isAround = only !== undefined && aroundPx <= RING_PX.most;
  const ringPx = Math.max(RING_PX.least, isAround ? aroundPx : 0);
  const ring = ringAround(pivot, ringPx / pxPerM);
  const knobM = (Math.SQRT1_2 * (ringPx + RING_PX.toKnob)) / pxPerM;
  const knob = pixelAt(-knobM, 0, knobM);
  const { knob: knobPx } = SIZE_PX;
  return (
    <g>
      <Handle
        name="Turn"
        className="turn"
        path={isAround ? lineBehind(view, first, ring) : lineThrough(view, ring, pivot.storey)}
        onPress={(press) => dragToTurn(press, grip)}
      />
      <Handle
        name="Move east or west"
        className="x"
        path={arrowOf(foot, east)}
        onPress={(press) => dragToMove(press, grip, 'x')}
      />
      <Handle
        name="Move north or south"
        className="y"
        path={arrowOf(foot, south)}
        onPress={(press) => dragToMove(press, grip, 'y')}
      />
      {distance(foot, up) > LEAST_RISE_SHARE * pxPerM && (
        <Handle
          name="Raise or lower"
          className="lift"
          // It begins above the thing, whose middle is where it is taken hold of to be moved.
          path={arrowOf(foot, up, (topM - first.y) * distance(foot, up))}
          onPress={(press) => dragToLift(press, grip, distance(foot, up))}
        />
      )}
      {mayScale && knob && (
        <Handle
          name="Scale"
          className="scale"
          path={`M${knob.x - knobPx / 2} ${knob.y - knobPx / 2}h${knobPx}v${knobPx}h${-knobPx}Z`}
          onPress={(press) => dragToScale(press, grip)}
        />
      )}
      {/* A gate's one dot is that which slides it. */}
      {only?.role !== 'gate' && (
        <Handle
          name="Move"
          className="free"
          path={discAt(foot, SIZE_PX.foot)}
          onPress={(press) => dragToMove(press, grip)}
        />
      )}
    </g>
  );
}
