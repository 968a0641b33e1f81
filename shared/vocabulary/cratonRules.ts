import type { Expression, Pattern, Rule } from '../rewrite/rule';

const A_PLATE = { type: 'plate' };

export const neighbours = (where: Expression[], directed = false): Pattern => ({
  nodes: { a: A_PLATE, b: A_PLATE },
  edges: { seam: { type: 'boundary', from: 'a', to: 'b', directed } },
  where,
});

export const FOUND_CRATON: Rule = {
  id: 'found-craton',
  name: 'Found a craton',
  description: 'A plate that carries bubbles is old, solid land.',
  level: 'plates',
  match: { nodes: { a: A_PLATE }, where: ['a.bubbles > 0', 'a.crust != "craton"'] },
  replace: { set: { a: { crust: '"craton"' } } },
};
