import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Placed } from '../../shared/project';
import { takeTool, useToolStore } from './toolStore';

export interface HandState {
  /** What the next click puts down, while the tool in hand is `place`. */
  held: Placed | undefined;
  /** The id of the path that clicks are adding points to. */
  tracing: string | undefined;
  isPaletteOpen: boolean;
  /** Places go by the project's grid, and turns by 15°. */
  snapsToGrid: boolean;
  /** Without it, a thing that is dragged keeps its height. */
  snapsToGround: boolean;
}

export const useHandStore = create<HandState>()(
  persist(
    (): HandState => ({
      held: undefined,
      tracing: undefined,
      isPaletteOpen: false,
      snapsToGrid: false,
      snapsToGround: true,
    }),
    { name: 'craton.hand', partialize: ({ snapsToGrid, snapsToGround }) => ({ snapsToGrid, snapsToGround }) },
  ),
);

export function hold(held: Placed): void {
  takeTool('place');
  useHandStore.setState({ held, tracing: undefined });
}

useToolStore.subscribe(({ tool }) => {
  if (tool !== 'place' && useHandStore.getState().held) useHandStore.setState({ held: undefined, tracing: undefined });
});
