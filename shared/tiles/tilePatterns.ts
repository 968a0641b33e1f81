import type { Expression, Pattern } from '../rewrite/rule';

const TILE = { type: 'tile' };

export const alone = (...where: Expression[]): Pattern => ({ nodes: { a: TILE }, where });

export const beside = (...where: Expression[]): Pattern => ({
  nodes: { a: TILE, b: TILE },
  edges: { side: { from: 'a', to: 'b' } },
  where,
});
