import type { Expression, Rule } from '../../rewrite/rule';
import { FOUND_CRATON, neighbours } from '../../vocabulary/cratonRules';

/** `a` takes over `b`, and moves to their common centre. */
const WELD: Rule['replace'] = {
  set: {
    a: {
      terranes: 'a.terranes + b.terranes',
      cells: 'a.cells + b.cells',
      x: '(a.x * a.cells + b.x * b.cells) / (a.cells + b.cells)',
      y: '(a.y * a.cells + b.y * b.cells) / (a.cells + b.cells)',
    },
  },
  merge: { b: 'a' },
};

const needsAny = (...needs: string[]): Expression => needs.map((need) => `"${need}" in seam.needs`).join(' or ');

const boundaryFor = (id: string, name: string, description: string, kind: string, needs: Expression): Rule => ({
  id,
  name,
  description,
  level: 'plates',
  match: neighbours(['not seam.kind', needs], true),
  replace: { set: { seam: { kind: `"${kind}"` } } },
});

export const CRATON_RULES: Rule[] = [
  FOUND_CRATON,
  {
    id: 'grow-continent',
    name: 'Grow a continent',
    description: 'Ocean beside a craton may turn continental, which gives the level a hinterland.',
    level: 'plates',
    match: neighbours(['a.crust == "oceanic"', 'b.crust == "craton"', 'not a.mayRise']),
    replace: { set: { a: { mayRise: 'true' } } },
  },
];

export const WELD_RULES: Rule[] = [
  {
    id: 'weld-plates',
    name: 'Weld plates',
    description: 'Two plates of one crust that drift the same way become one.',
    level: 'plates',
    match: neighbours(
      [
        'a.crust == b.crust and a.bubbles == 0 and b.bubbles == 0',
        'count(a.terranes) == 1 and count(b.terranes) == 1',
        'a.headingX * b.headingX + a.headingY * b.headingY > 0.2',
      ],
      true,
    ),
    replace: WELD,
  },
  {
    id: 'absorb-sliver',
    name: 'Absorb a sliver',
    description: 'A scrap of ocean floor joins the larger plate beside it.',
    level: 'plates',
    match: neighbours([
      'a.crust == "oceanic" and b.crust == "oceanic"',
      'a.bubbles + b.bubbles == 0',
      'b.cells <= 2 and a.cells > 2',
    ]),
    replace: WELD,
  },
];

export const BOUNDARY_RULES: Rule[] = [
  boundaryFor(
    'rift-for-water',
    'Open a rift',
    'Plates part where a bridge or a causeway joins them.',
    'divergent',
    needsAny('bridge', 'causeway'),
  ),
  boundaryFor(
    'collide-for-gate',
    'Collide plates',
    'Plates collide where a lock, a pass or a tunnel joins them.',
    'convergent',
    needsAny('lock', 'pass', 'tunnel'),
  ),
  boundaryFor(
    'shear-for-drop',
    'Shear plates',
    'Plates slide past each other where a drop or a ledge joins them.',
    'transform',
    needsAny('drop', 'ledge'),
  ),
  {
    id: 'name-boundary',
    name: 'Name a boundary',
    description: 'Where the design asks for nothing, the drift of the two plates decides.',
    level: 'plates',
    match: neighbours(['not seam.kind'], true),
    replace: {
      set: { seam: { kind: 'seam.closing > 0.35 ? "convergent" : seam.closing < -0.35 ? "divergent" : "transform"' } },
    },
  },
];
