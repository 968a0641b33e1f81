import type { Expression, Pattern, Rule } from '../../rewrite/rule';
import { FOUND_CRATON, neighbours } from '../../vocabulary/cratonRules';

/** The planet's own node keeps count of how much of the globe, in per cent, is still to become land. */
const withPlanet = ({ nodes, edges, where = [] }: Pattern): Pattern => ({
  nodes: { ...nodes, planet: { type: 'planet' } },
  edges,
  where,
});

const raise = (crust: string, core: Expression, more: Record<string, Expression> = {}): Rule['replace'] => ({
  set: { a: { crust: `"${crust}"`, core }, planet: { landToCome: 'planet.landToCome - a.area', ...more } },
});

const beside = (where: Expression): Pattern => ({
  nodes: { other: { type: 'plate' } },
  edges: { shore: { type: 'boundary', from: 'a', to: 'other' } },
  where: [where],
});

const HAS_ROOM = 'a.crust == "oceanic" and a.area < 2 * planet.landToCome';

export const CRUST_RULES: Rule[] = [
  { ...FOUND_CRATON, match: withPlanet(FOUND_CRATON.match), replace: raise('craton', 'a.id') },
  {
    id: 'raise-craton',
    name: 'Raise a craton',
    description: 'A few plates, far out in the ocean, are the old cores that continents grow around.',
    level: 'plates',
    match: withPlanet({ nodes: { a: { type: 'plate' } }, where: [HAS_ROOM, 'planet.cratonsToCome > 0'] }),
    forbid: [beside('other.crust != "oceanic"')],
    weight: '1.4 - abs(a.siteY)',
    replace: raise('craton', 'a.id', { cratonsToCome: 'planet.cratonsToCome - 1' }),
  },
  {
    id: 'accrete-continent',
    name: 'Grow a continent',
    description: 'Ocean beside a craton or a continent turns continental, until the planet has its share of land.',
    level: 'plates',
    match: withPlanet(neighbours([HAS_ROOM, 'b.crust != "oceanic"'])),
    forbid: [beside('other.core and other.core != b.core and random("collide") > 0.2')],
    weight: '(b.crust == "craton" ? 2 : 1) * (1.4 - abs(a.siteY))',
    replace: raise('continental', 'b.core'),
  },
  {
    id: 'join-continents',
    name: 'Join continents',
    description: 'If there is still too little land, the seas between continents close.',
    level: 'plates',
    match: withPlanet(neighbours([HAS_ROOM, 'b.crust != "oceanic"'])),
    replace: raise('continental', 'b.core'),
  },
];

const AXES = ['X', 'Y', 'Z'];
const poleProduct = (one: string, other: string): Expression =>
  `(${AXES.map((axis) => `${one}.pole${axis} * ${other}.pole${axis}`).join(' + ')})`;
/** 1 for plates that turn about one pole, and -1 for plates that turn against each other. */
const LIKENESS = `${poleProduct('a', 'b')} / sqrt(${poleProduct('a', 'a')} * ${poleProduct('b', 'b')})`;
/** Preferring plates whose sites are close keeps the welded ones compact. */
const NEARNESS = `max(0.02, ${AXES.map((axis) => `a.site${axis} * b.site${axis}`).join(' + ')} - 0.4)`;
const FREE = 'not a.isHeld and not b.isHeld';

const ofCrust = (list: string, crust: string): Expression =>
  ['a', 'b']
    .map((one) => `(${one}.crust == "${crust}" ? ${one}.terranes : ${one}.crust == "mixed" ? ${one}.${list} : [])`)
    .join(' + ');

/** `a` takes over `b`, which keeps its crust and takes on `a`'s motion. */
const WELD: Rule['replace'] = {
  set: {
    a: {
      terranes: 'a.terranes + b.terranes',
      cratons: ofCrust('cratons', 'craton'),
      continents: ofCrust('continents', 'continental'),
      crust: 'a.crust == b.crust ? a.crust : "mixed"',
      area: 'a.area + b.area',
      bubbles: 'a.bubbles + b.bubbles',
    },
  },
  merge: { b: 'a' },
};

export const WELD_AS_CHOSEN: Rule = {
  id: 'weld-as-chosen',
  name: 'Weld as chosen',
  description: 'A plate joins the neighbour that the designer welded it to.',
  level: 'plates',
  match: neighbours(['b.weldTo in a.terranes']),
  replace: WELD,
};

export const PLANET_WELD_RULES: Rule[] = [
  {
    id: 'weld-alike',
    name: 'Weld plates',
    description:
      'Neighbours of like heading become one plate, of up to a fifth of the globe, unless both carry bubbles.',
    level: 'plates',
    match: neighbours([
      FREE,
      'not seam.isRift',
      'not (a.bubbles and b.bubbles)',
      'a.area >= b.area and a.area + b.area < 20',
      `${LIKENESS} > 0.48`,
    ]),
    weight: `${LIKENESS} * ${NEARNESS}`,
    replace: WELD,
  },
  {
    id: 'sweep-up',
    name: 'Sweep up a microplate',
    description: 'Most small plates are carried along by a larger neighbour.',
    level: 'plates',
    match: neighbours([FREE, 'b.area < 1.6 and a.area > b.area and a.area < 17', 'not seam.isRift']),
    chance: '0.5',
    weight: `(1.1 + ${LIKENESS}) * ${NEARNESS}`,
    replace: WELD,
  },
];

const name = (kind: string, verb: string, description: string): Rule => ({
  id: `name-${kind}`,
  name: `${verb} plates`,
  description,
  level: 'plates',
  match: neighbours(['not seam.kind', `seam.motion == "${kind}"`], true),
  replace: { set: { seam: { kind: `"${kind}"` } } },
});

export const PLANET_BOUNDARY_RULES: Rule[] = [
  name('convergent', 'Collide', 'Where plates close on each other, the boundary is convergent.'),
  name('divergent', 'Part', 'Where plates draw apart, the boundary is divergent.'),
  name('transform', 'Shear', 'Where plates move within 20° of the line between them, the boundary is a transform.'),
];
