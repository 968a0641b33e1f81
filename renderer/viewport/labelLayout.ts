/** In pixels. These agree with `viewport.css`. */
export const LABEL = { height: 20, stem: 9, padding: 8, gap: 2 };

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

export interface Rectangle {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function rectangleOf({ x, y, textWidth }: WantedLabel, side: WordsSide): Rectangle {
  const reachOn = (wanted: WordsSide): number => LABEL.height / 2 + (side === wanted ? textWidth + LABEL.padding : 0);
  return {
    left: x - reachOn('left'),
    right: x + reachOn('right'),
    top: y - LABEL.stem - LABEL.height,
    bottom: y - LABEL.stem,
  };
}

const collide = (one: Rectangle, other: Rectangle, gap: number): boolean =>
  Math.max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom) < gap;

function place<Label extends WantedLabel>(
  wanted: readonly Label[],
  width: number,
  height: number,
  wordsFirst?: Label,
): (Label & { side: WordsSide })[] {
  const placed: { label: Label; side: WordsSide; taken: Rectangle }[] = [];
  const fits = (label: Label, side: WordsSide): boolean => {
    const room = rectangleOf(label, side);
    const gap = side === 'none' && wanted.length > CROWD.count ? CROWD.gap : LABEL.gap;
    const isInPane = room.left >= 0 && room.top >= 0 && room.right <= width && room.bottom <= height;
    return isInPane && !placed.some((other) => other.label !== label && collide(room, other.taken, gap));
  };
  const sideFor = (label: Label): WordsSide => (['right', 'left'] as const).find((side) => fits(label, side)) ?? 'none';
  for (const label of wanted) {
    if (!fits(label, 'none')) continue;
    const side = label === wordsFirst ? sideFor(label) : 'none';
    placed.push({ label, side, taken: rectangleOf(label, side) });
  }
  for (const entry of placed) {
    entry.side = sideFor(entry.label);
    entry.taken = rectangleOf(entry.label, entry.side);
  }
  return placed.map(({ label, side }) => ({ ...label, side }));
}

/** Earlier labels come first. Every marker that fits is placed before any words, which then take the room that is left. */
export function layOutLabels<Label extends WantedLabel>(
  wanted: readonly Label[],
  width: number,
  height: number,
): (Label & { side: WordsSide })[] {
  const usual = place(wanted, width, height);
  if (!usual.some(({ needsWords, side }) => needsWords && side === 'none')) return usual;
  return place(
    wanted,
    width,
    height,
    wanted.find(({ needsWords }) => needsWords),
  );
}
