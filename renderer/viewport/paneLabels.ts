import type { Vector3 } from 'three';
import { useSelectionStore } from '../store/selectionStore';
import { layOutLabels, type WordsSide } from './labelLayout';
import type { PaneSize } from './surfaceView';

/** The label of a bubble, a plate, a lock or a fault, where it stands in the pane. */
export interface PaneLabel {
  element: string;
  /** Tells apart the labels of one element. */
  key?: string;
  text: string;
  kind: string;
  /** In the world. */
  anchor: Vector3;
  x: number;
  y: number;
}

export type PlacedLabel = PaneLabel & { side: WordsSide; textWidth: number };

/** These agree with `viewport.css`. */
const FONT = "600 11px 'Inter Variable', system-ui, sans-serif";
const MOST_TEXT_WIDTH = 130;

const ruler = new OffscreenCanvas(1, 1).getContext('2d');

const widths = new Map<string, number>();

const MOST_WIDTHS_KEPT = 5000;
document.fonts.addEventListener('loadingdone', () => widths.clear());

function widthOf(text: string): number {
  if (!ruler) return MOST_TEXT_WIDTH;
  const known = widths.get(text);
  if (known !== undefined) return known;
  if (widths.size > MOST_WIDTHS_KEPT) widths.clear();
  ruler.font = FONT;
  const width = Math.min(MOST_TEXT_WIDTH, Math.ceil(ruler.measureText(text).width) + 3);
  widths.set(text, width);
  return width;
}

/** Those that there is room for. */
export function arrangeLabels(labels: readonly PaneLabel[], { width, height }: PaneSize): PlacedLabel[] {
  const { selected } = useSelectionStore.getState();
  const wanted = labels.map((label) => ({
    ...label,
    x: Math.round(label.x),
    y: Math.round(label.y),
    textWidth: widthOf(label.text),
    needsWords: selected.size === 1 && selected.has(label.element) && label.kind !== 'fault',
  }));
  // In a steady order, since a label that is moved in the document loses hold of the pointer.
  return layOutLabels(wanted, width, height).sort((one, other) =>
    (one.key ?? one.element) < (other.key ?? other.element) ? -1 : 1,
  );
}
