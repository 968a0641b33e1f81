import { useSelectionStore } from '../store/selectionStore';
import { litStepOf, useWorldStore, type WorldState } from '../store/worldStore';

/** Why an element stands out, selection aside. The style sheets read it from `data-emphasis`. */
export type Emphasis = 'changed' | 'matched' | 'hovered' | undefined;

function emphasisInStep(world: WorldState, element: string): Emphasis {
  const step = litStepOf(world);
  if (step?.added.includes(element) || step?.changed.includes(element)) return 'changed';
  return step?.matched.includes(element) ? 'matched' : undefined;
}

export function useEmphasis(element: string): Emphasis {
  const inStep = useWorldStore((world) => emphasisInStep(world, element));
  const pointedAt = useSelectionStore(({ highlighted, hovered }): Emphasis => {
    if (highlighted.has(element)) return 'matched';
    return hovered === element ? 'hovered' : undefined;
  });
  return pointedAt === 'matched' ? pointedAt : (inStep ?? pointedAt);
}
