import { create } from 'zustand';
import { placeholdersAround, withGrownFlow, type GrownFlow } from '../../shared/flow';
import type { Project } from '../../shared/project';
import { currentProject, useProjectStore } from './projectStore';
import { litStepOf, useWorldStore } from './worldStore';

export interface GrowthState {
  /** What placeholders and flow programs have added by the timeline's step. It trails an edit until that has grown. */
  grown: GrownFlow | undefined;
  /** Element ids of placeholders. */
  unfolded: ReadonlySet<string>;
  /** While the timeline stands among the flow's steps, nothing is folded. */
  isWatched: boolean;
  /** Shows the sketch alone, so that a route that growth replaces can still be edited. */
  isHidden: boolean;
}

export const useGrowthStore = create<GrowthState>(() => ({
  grown: undefined,
  unfolded: new Set(),
  isWatched: false,
  isHidden: false,
}));

/** Whether a rule made this part of the flow, so that it cannot be edited until it is baked. */
export const isGrown = (element: string): boolean => useGrowthStore.getState().grown?.added.has(element) ?? false;

export const isPlaceholder = (element: string): boolean =>
  useGrowthStore.getState().grown?.placeholders.has(element) ?? false;

export function setUnfolded(placeholders: readonly string[], isUnfolded: boolean): void {
  const others = [...useGrowthStore.getState().unfolded].filter((id) => !placeholders.includes(id));
  useGrowthStore.setState({ unfolded: new Set(isUnfolded ? [...others, ...placeholders] : others) });
}

export function unfoldAround(elements: readonly string[]): void {
  const { grown } = useGrowthStore.getState();
  const around = grown ? elements.flatMap((element) => placeholdersAround(element, grown.within)) : [];
  if (around.length > 0) setUnfolded(around, true);
}

function derive(): { shown: Project; whole: Project } {
  const project = currentProject();
  const { grown, unfolded, isWatched, isHidden } = useGrowthStore.getState();
  if (!grown) return { shown: project, whole: project };
  return {
    shown: isHidden ? project : withGrownFlow(project, grown, (id) => isWatched || unfolded.has(id)),
    whole: withGrownFlow(project, grown, () => true),
  };
}

/** The project with its grown flow: as the canvas shows it, and whole. Both are for reading only. */
export const useFlowStore = create(derive);

useProjectStore.subscribe((now, before) => {
  if (now.levelsShown !== before.levelsShown) useGrowthStore.setState(useGrowthStore.getInitialState());
  if (now.project !== before.project) useFlowStore.setState(derive());
});
useWorldStore.subscribe((world) => {
  const isWatched = litStepOf(world)?.tier === 'flow';
  if (isWatched !== useGrowthStore.getState().isWatched) useGrowthStore.setState({ isWatched });
});
useGrowthStore.subscribe(() => useFlowStore.setState(derive()));
