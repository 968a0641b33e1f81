import { create } from 'zustand';
import { hasBuiltSpace } from '../../shared/project';
import type { Tier } from '../../shared/rewrite';
import { useProjectStore } from './projectStore';

export const CANVAS_VIEWS = ['flow', 'plates', 'regions'] as const satisfies Tier[];
export type CanvasView = (typeof CANVAS_VIEWS)[number];

export type Connector = 'two-way' | 'one-way' | 'sightline';

export interface CanvasState {
  view: CanvasView;
  /** The storey that the canvas and the 3D pane show. Without one, they show all. */
  storey: number | undefined;
  /** What a drag from a bubble's rim draws. */
  connector: Connector;
  /** The element whose name is being typed in place. */
  renaming: string | undefined;
  /** Elements that the canvas has yet to bring into sight. */
  revealing: readonly string[] | undefined;
  /** They were searched for, so the canvas also zooms in until they can be read. */
  isFinding: boolean;
}

export const useCanvasStore = create<CanvasState>(() => ({
  view: 'flow',
  storey: undefined,
  connector: 'two-way',
  renaming: undefined,
  revealing: undefined,
  isFinding: false,
}));

export const showView = (view: CanvasView): void => useCanvasStore.setState({ view });
export const setRenaming = (renaming: string | undefined): void => useCanvasStore.setState({ renaming });

export const showStorey = (storey: number | undefined): void => useCanvasStore.setState({ storey });

useProjectStore.subscribe(({ levelsShown, project }, before) => {
  if (useCanvasStore.getState().storey === undefined) return;
  if (levelsShown !== before.levelsShown || !hasBuiltSpace(project)) showStorey(undefined);
});
