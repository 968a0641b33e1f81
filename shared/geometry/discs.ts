import { type Box, type Point } from './plane';

export interface Disc extends Point {
  radius: number;
}

export function boxOfDiscs(discs: readonly Disc[]): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y, radius } of discs) {
    box.minX = Math.min(box.minX, x - radius);
    box.minY = Math.min(box.minY, y - radius);
    box.maxX = Math.max(box.maxX, x + radius);
    box.maxY = Math.max(box.maxY, y + radius);
  }
  return box;
}
