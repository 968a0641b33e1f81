import { createContext, useCallback, useMemo } from 'react';
import { planOfStorey, withStoreys } from '../../../shared/drawing';
import type { Project } from '../../../shared/project';
import { useCanvasStore } from '../../store/canvasStore';
import { useSettledProject } from '../../store/useSettledProject';
import type { LabelView } from '../framing';
import { usePills } from './pills';
import { MANY_BUBBLES, type PacedLayout } from './sketchElements';
import { layOutSketch, type SketchLayout } from './sketchLayout';
import { usePacedLayout } from './usePacedLayout';
import { useShownLists } from './useShownLists';

/** Up to this many, names are placed at every move of a drag. */
const FEW_BUBBLES = 16;

/** Placing every name again would be most of the work of a move, so names ride with their bubbles until a pause. */
export function useSketchLayout(project: Project, placeholders: ReadonlySet<string> | undefined): PacedLayout {
  const pills = usePills();
  const storey = useCanvasStore((canvas) => canvas.storey);
  const settled = withStoreys(useSettledProject('shown'));
  const count = project.bubbles.length;
  // A new bubble has no place to keep, so it is not made to wait unless there are many.
  const canWait = count > MANY_BUBBLES || (count > FEW_BUBBLES && count === settled.bubbles.length);
  const labelled = canWait ? settled : project;
  const layOut = useCallback(
    (view: LabelView) => layOutSketch(planOfStorey(labelled, storey), view, placeholders, pills),
    [labelled, storey, placeholders, pills],
  );
  const paced = usePacedLayout(count, layOut);
  const lists = useShownLists(paced.now.lists);
  return useMemo(() => ({ ...paced, now: { ...paced.now, lists } }), [paced, lists]);
}

/** For the overlays, which are drawn beside the sketch's elements and not within them. */
export const ShownLayout = createContext<SketchLayout | undefined>(undefined);
