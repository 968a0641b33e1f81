import { create } from 'zustand';

export const FLIGHT_MS = 550;

/** A move of a planet's camera: down `into` a place, up `outOf` one, or `over` to one. */
export interface Flight {
  bubble: string;
  way: 'into' | 'outOf' | 'over';
}

/** The pane takes it as soon as it has the planet. */
export const useFlightStore = create<{ wanted: Flight | undefined }>(() => ({ wanted: undefined }));

export const fly = (wanted: Flight | undefined): void => useFlightStore.setState({ wanted });
