import type { Point } from '../../geometry/plane';
import type { Heads } from '../diagram/diagram';

/** How a node or an edge is drawn. GraphML itself says nothing of that, and each program adds its own elements. */
export interface Look {
  labels: string[];
  color?: string;
  centre?: Point;
  breadth?: number;
  heads?: Heads;
  bends?: Point[];
}

export function centreAndBreadthOf([x, y, width, height]: readonly (string | undefined)[]): Pick<
  Look,
  'centre' | 'breadth'
> {
  if (x === undefined || y === undefined) return {};
  const [across, down] = [Number(width ?? 0), Number(height ?? 0)];
  return { centre: { x: Number(x) + across / 2, y: Number(y) + down / 2 }, breadth: Math.min(across, down) };
}
