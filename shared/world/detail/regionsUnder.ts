import type { Stroke } from '../../project/strokeSchema';
import type { Layers } from '../recipe/layers';
import { levelGround, planetGround } from './ground';

export function regionsUnder({ tiles, globe }: Partial<Layers>, stroke: Stroke): string[] {
  const ground = globe ? planetGround(globe) : tiles && levelGround(tiles);
  if (!ground) return [];
  const { region, regionIds } = ground.tiles;
  return [...new Set([...ground.under(stroke).keys()].flatMap((tile) => regionIds[region[tile]] ?? []))];
}
