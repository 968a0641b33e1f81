import { useSelectionStore } from '../store/selectionStore';
import { litStepOf, useWorldStore } from '../store/worldStore';

/** A step that touches more elements than this is a pass over everything, and lighting them all would say nothing. */
const MOST_LIT = 24;

export function litElements(): string[] {
  const step = litStepOf(useWorldStore.getState());
  const inStep = new Set(step ? [...step.matched, ...step.added, ...step.changed] : []);
  return [...(inStep.size > MOST_LIT ? [] : inStep), ...useSelectionStore.getState().highlighted];
}
