import fc from 'fast-check';
import type { Tree } from './bruteForce';

const BINDING = { or: 0, and: 1, not: 2 };

/** With as few brackets as the order of binding allows. */
export function written(tree: Tree, outer = 0): string {
  if (typeof tree[0] === 'number') return tree[0] === 1 ? `${tree[1]}` : tree.join(' ');
  const [kind, ...terms] = tree as [keyof typeof BINDING, ...Tree[]];
  const parts = terms.map((term) => written(term, BINDING[kind]));
  const text = kind === 'not' ? `not ${parts[0]}` : parts.join(` ${kind} `);
  return BINDING[kind] < outer ? `(${text})` : text;
}

export const anyDice = fc.noBias(fc.noShrink(fc.array(fc.nat(1e9), { minLength: 400, maxLength: 400 })));

export function rollerOf(dice: number[]) {
  let rolls = 0;
  const roll = (sides: number) => dice[rolls++ % dice.length] % sides;
  return { roll, pick: <Value>(...values: Value[]) => values[roll(values.length)] };
}
