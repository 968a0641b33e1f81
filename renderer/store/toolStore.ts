import { create } from 'zustand';
import type { Vec3 } from '../../shared/geometry';
import { BRUSHES, type Brush } from '../../shared/project';
import { useLayoutStore } from './layoutStore';
import { useProjectStore } from './projectStore';

export type Tool = Brush | 'measure' | 'place' | 'outline';

export interface ToolState {
  /** What the pointer does in the 3D pane. Without a tool, it selects. */
  tool: Tool | undefined;
  /** What has been clicked to be measured. They are places, so they outlast a rebuild. */
  ends: readonly Vec3[];
}

export const useToolStore = create<ToolState>(() => ({ tool: undefined, ends: [] }));

export const isInHand = (tool: Tool): boolean => useToolStore.getState().tool === tool;

export const brushOf = ({ tool }: ToolState): Brush | undefined => BRUSHES.find((brush) => brush === tool);

export function takeTool(tool: Tool | undefined): void {
  if (tool !== useToolStore.getState().tool) useToolStore.setState({ tool, ends: [] });
}

export const toggleMeasuring = (): void => takeTool(isInHand('measure') ? undefined : 'measure');

/** A third click begins another measurement. A double click counts as one. */
export function measureTo(place: Vec3): void {
  const { ends } = useToolStore.getState();
  if (ends.at(-1)?.every((value, axis) => value === place[axis])) return;
  useToolStore.setState({ ends: ends.length === 1 ? [...ends, place] : [place] });
}

useProjectStore.subscribe((now, before) => {
  if (now.levelsShown !== before.levelsShown || now.project.surface !== before.project.surface) takeTool(undefined);
});
useLayoutStore.subscribe(({ open }) => {
  // An outline is drawn on the canvas too.
  if (!open.land && !isInHand('outline')) takeTool(undefined);
});
