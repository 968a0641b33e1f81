import { placeLabels } from '../../shared/drawing';
import { grown, inBox, type Box } from '../../shared/geometry';

/** In pixels. These agree with `viewport.css`. */
const LABEL = { height: 20, stem: 9, padding: 8, gap: 2 };

/** With more labels than this in sight, markers keep further apart, or they would hide the land. */
const CROWD = { count: 24, gap: 26 };

export interface WantedLabel {
  /** The point on the screen that the label's stem stands on. */
  x: number;
  y: number;
  textWidth: number;
  /** Later markers give way to its words, if that is the only way to show them. */
  needsWords?: boolean;
}

/** Which side of its marker a label's words are on, if there is room for them. */
export type WordsSide = 'right' | 'left' | 'none';

export function boxOfMarker({ x, y, textWidth }: WantedLabel, side: WordsSide): Box {
  const reachOn = (wanted: WordsSide): number => LABEL.height / 2 + (side === wanted ? textWidth + LABEL.padding : 0);
  return {
    minX: x - reachOn('left'),
    maxX: x + reachOn('right'),
    minY: y - LABEL.stem - LABEL.height,
    maxY: y - LABEL.stem,
  };
}

/** The `reserved` marker is placed with its words, before the later markers. */
function place<Each extends WantedLabel>(
  wanted: readonly Each[],
  pane: Box,
  reserved?: Each,
): (Each & { side: WordsSide })[] {
  const fitting = (label: Each, sides: WordsSide[]): WordsSide[] =>
    sides.filter((side) => {
      const { minX, minY, maxX, maxY } = boxOfMarker(label, side);
      return inBox(pane, minX, minY) && inBox(pane, maxX, maxY);
    });
  const gapPx = wanted.length > CROWD.count ? CROWD.gap : LABEL.gap;
  const markers = placeLabels(
    wanted.map((label) => ({
      boxes: fitting(label, label === reserved ? ['right', 'left'] : ['none']).map((side) => {
        return { label, side, box: grown(boxOfMarker(label, side), gapPx / 2), cost: 0 };
      }),
    })),
    {},
  ).filter((marker) => marker !== undefined);
  const words = placeLabels(
    markers.map(({ label }) => ({
      boxes: fitting(label, label === reserved ? [] : ['right', 'left']).map((side) => {
        // They start a little beyond their own marker, which is in their way like any other.
        const box = grown(boxOfMarker(label, side), LABEL.gap / 2);
        const pastPx = LABEL.height / 2 + LABEL.gap;
        return {
          side,
          box: { ...box, ...(side === 'right' ? { minX: label.x + pastPx } : { maxX: label.x - pastPx }) },
          cost: 0,
        };
      }),
    })),
    { marks: markers.map(({ label, side }) => grown(boxOfMarker(label, side), LABEL.gap / 2)) },
  );
  return markers.map(({ label, side }, at) => ({ ...label, side: words[at]?.side ?? side }));
}

/** Earlier labels come first. Every marker that fits is placed before any words, which then take the room that is left. */
export function layOutLabels<Each extends WantedLabel>(
  wanted: readonly Each[],
  width: number,
  height: number,
): (Each & { side: WordsSide })[] {
  const pane = { minX: 0, minY: 0, maxX: width, maxY: height };
  const usual = place(wanted, pane);
  if (!usual.some(({ needsWords, side }) => needsWords && side === 'none')) return usual;
  const reserved = wanted.find(({ needsWords }) => needsWords);
  const again = place(wanted, pane, reserved);
  return again.some(({ needsWords, side }) => needsWords && side !== 'none') ? again : usual;
}
