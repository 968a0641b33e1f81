import { create } from 'zustand';
import { planOfStorey, withStoreys, type SketchStorey } from '../../shared/drawing';
import type { Project } from '../../shared/project';
import { useCanvasStore } from './canvasStore';
import { useFlowStore } from './growthStore';

export interface PlanState {
  /** The sketch as the canvas shows it, with the storey of each built bubble. */
  all: Project;
  /** The shown storey of that. */
  plan: SketchStorey;
}

function derive(): PlanState {
  const all = withStoreys(useFlowStore.getState().shown);
  return { all, plan: planOfStorey(all, useCanvasStore.getState().storey) };
}

export const usePlanStore = create(derive);

useFlowStore.subscribe(() => usePlanStore.setState(derive()));
useCanvasStore.subscribe((now, before) => {
  if (now.storey !== before.storey) usePlanStore.setState(derive());
});
