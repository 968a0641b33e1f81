import type { Expression, Pattern, Rule } from '../rewrite/rule';

export const PLATE = { type: 'plate' };

export const neighbours = (where: Expression[], directed = false): Pattern => ({
  nodes: { a: PLATE, b: PLATE },
  edges: { seam: { type: 'boundary', from: 'a', to: 'b', directed } },
  where,
});

export const FOUND_CRATON: Rule = {
  id: 'found-craton',
  name: 'Found a craton',
  description: 'A plate that carries bubbles is old, solid land.',
  level: 'plates',
  match: { nodes: { a: PLATE }, where: ['a.bubbles > 0', 'a.crust != "craton"'] },
  replace: { set: { a: { crust: '"craton"' } } },
};
