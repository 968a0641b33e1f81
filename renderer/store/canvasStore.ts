import { create } from 'zustand';
import type { Tier } from '../../shared/rewrite/scope';

export const CANVAS_VIEWS = ['flow', 'plates', 'regions'] as const satisfies Tier[];
export type CanvasView = (typeof CANVAS_VIEWS)[number];

export type Connector = 'two-way' | 'one-way' | 'sightline';

export interface CanvasState {
  view: CanvasView;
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
  connector: 'two-way',
  renaming: undefined,
  revealing: undefined,
  isFinding: false,
}));

export const showView = (view: CanvasView): void => useCanvasStore.setState({ view });
export const setRenaming = (renaming: string | undefined): void => useCanvasStore.setState({ renaming });
