import type { ReactElement } from 'react';
import {
  between,
  direction,
  distance,
  moved,
  outwardsOf,
  segmentsOf,
  withSideLength,
  type Polygon,
} from '../../shared/geometry';
import { LIMITS, setOutline, type Bubble } from '../../shared/project';
import { NumberInput } from '../ui/NumberInput';
import type { MapView } from './mapView';
import { metresText } from './snapping';

const LEAST_SIDE_PX = 38;
/** From a side to the middle of its label: across the screen, and up or down it. */
const OUT_PX = { x: 27, y: 17 };
/** Labels whose middles are nearer than this both ways would overlap. */
const LABEL_PX = { x: 42, y: 17 };
const LENGTH_M = { least: 0.5, most: LIMITS.offsetM.most };

interface SideLengthsProps {
  view: MapView;
  bubble: Bubble;
  outline: Polygon;
  /** The side whose length is being typed. */
  typing: number | undefined;
  onType: (side: number | undefined) => void;
}

/** The length of each side that has room for it, to be clicked and typed over. */
export function SideLengths({ view, bubble, outline, typing, onType }: SideLengthsProps): ReactElement[] {
  const outwards = outwardsOf(outline);
  const taken: { left: number; top: number }[] = [];
  return segmentsOf(outline).flatMap(([from, to], side) => {
    const middle = between(from, to, 0.5);
    const [a, b, at, beyond] = [from, to, middle, moved(middle, outwards[side], 0.1)].map((place) =>
      view.pixelOf(place),
    );
    if (!a || !b || !at || !beyond || (side !== typing && distance(a, b) < LEAST_SIDE_PX)) return [];
    const [out, lengthM] = [direction(at, beyond), Number(distance(from, to).toFixed(2))];
    const style = { left: at.x + out.x * OUT_PX.x, top: at.y + out.y * OUT_PX.y };
    const isCovered = taken.some(
      ({ left, top }) => Math.abs(left - style.left) < LABEL_PX.x && Math.abs(top - style.top) < LABEL_PX.y,
    );
    if (isCovered && side !== typing) return [];
    taken.push(style);
    return side === typing ? (
      <span key={side} className="length typing" style={style}>
        <NumberInput
          label="Length of the side"
          action="Change length"
          unit="m"
          value={lengthM}
          range={LENGTH_M}
          editFor={(typedM) => setOutline(bubble.id, withSideLength(outline, side, typedM))}
          autoFocus
          onDone={() => onType(undefined)}
        />
      </span>
    ) : (
      <button key={side} className="length" style={style} title="Click to type a length" onClick={() => onType(side)}>
        {metresText(lengthM)}
      </button>
    );
  });
}
