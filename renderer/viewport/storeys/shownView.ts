import type { Picture } from '../../../shared/surfaces';
import { useCanvasStore } from '../../store/canvasStore';
import { useProjectStore } from '../../store/projectStore';
import { useViewportStore, type InsideView } from '../viewportStore';
import { usualViewOf } from './section';

/** What the designer chose, or else what suits the level. */
export function insideViewOf(picture: Picture | undefined): InsideView {
  const { insideView } = useViewportStore.getState();
  return insideView ?? (picture ? usualViewOf(picture, useCanvasStore.getState().storey) : 'outside');
}

// A choice lasts until another project is opened, or a storey is asked for that it would not show.
useProjectStore.subscribe(({ levelsShown }, before) => {
  if (levelsShown !== before.levelsShown) useViewportStore.setState({ insideView: undefined });
});
useCanvasStore.subscribe(({ storey }, before) => {
  if (storey !== before.storey && storey !== undefined) useViewportStore.setState({ insideView: undefined });
});
