import { storeysOfSketch } from '../../shared/flow/storeys';
import { STOREYS } from '../../shared/vocabulary/builtWords';
import { useFlowStore } from '../store/growthStore';

export const nameOfStorey = (storey: number): string =>
  storey === 0 ? 'Ground floor' : storey > 0 ? `Storey ${storey}` : `Basement ${-storey}`;

/** Of each built bubble, grown ones too, by its own id. */
export const currentStoreys = (): ReadonlyMap<string, number> => storeysOfSketch(useFlowStore.getState().whole);

/** The storeys that can be shown, from the top down: those in use, and one more either way to draw on. */
export function storeysOnOffer(storeys: ReadonlyMap<string, number>): number[] {
  const used = [0, ...storeys.values()];
  const [low, high] = [Math.max(STOREYS.least, Math.min(...used) - 1), Math.min(STOREYS.most, Math.max(...used) + 1)];
  return Array.from({ length: high - low + 1 }, (_, down) => high - down);
}
