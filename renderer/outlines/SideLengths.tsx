import type { ReactElement } from 'react';
import { boxAbout, type Size } from '../../shared/drawing';
import {
  between,
  boxesMeet,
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
/** Times that. Where the bubble's name is in the way, a label goes beyond it, or else inside the outline. */
const OUT_TRIES = [1, 1.7, 2.5, -1];
const LABEL_PX: Size = { widthPx: 42, heightPx: 17 };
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
    const places = OUT_TRIES.map((times) => ({
      x: at.x + times * out.x * OUT_PX.x,
      y: at.y + times * out.y * OUT_PX.y,
    }));
    const { x, y } =
      places.find((place) => !view.nameBox || !boxesMeet(boxAbout(place, LABEL_PX), view.nameBox)) ?? places[0];
    const style = { left: x, top: y };
    const isCovered = taken.some(
      ({ left, top }) =>
        Math.abs(left - style.left) < LABEL_PX.widthPx && Math.abs(top - style.top) < LABEL_PX.heightPx,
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
