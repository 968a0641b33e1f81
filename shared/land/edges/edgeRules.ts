import type { Expression, Rule } from '../../rewrite/rule';

const edgeWhere = (id: string, name: string, description: string, edge: Expression, ...where: Expression[]): Rule => ({
  id,
  name,
  description,
  level: 'regions',
  match: { nodes: { a: { type: 'stretch' } }, where: ['not a.edge', ...where] },
  replace: { set: { a: { edge } } },
});

/** What keeps the player in, for each side of each floor. Earlier rules have first choice. */
export const EDGE_RULES: Rule[] = [
  edgeWhere(
    'open-overlook',
    'Open an overlook',
    'A high place looks toward the goal: over a parapet if that can be low, or else from a brink over water.',
    'a.jump < 1.4 and (a.room < 16 or random() < 0.5) ? "parapet" : "overlook"',
    'a.kind != "route"',
    'a.eminence > 2.5 and a.towardGoal > 0.3 or a.eminence > 7',
    'a.room >= 16 or a.jump < 1.4',
  ),
  edgeWhere(
    'face-the-mountain',
    'Face the mountain',
    'A mountain or a mesa comes down to the floor in rock.',
    '"cliff"',
    'a.beyond in ["mountain", "peak", "mesa"] or a.biome == "rock"',
    'random() < (a.climate == "temperate" ? 0.3 : 0.6)',
  ),
  edgeWhere(
    'fence-the-yard',
    'Fence the yard',
    'People put a fence around their camps and homes.',
    'a.climate == "desert" ? "wall" : "fence"',
    'a.kind in ["camp", "npc", "hub", "task"]',
    'random() < 0.75',
  ),
  edgeWhere(
    'wall-the-precinct',
    'Wall the precinct',
    'A ruin, a shrine and a temple stand within old walls.',
    '"wall"',
    'a.kind in ["puzzle", "shrine", "goal"] or a.kind in ["arena", "boss"] and random("arena") < 0.3',
    'random() < 0.75',
  ),
  edgeWhere(
    'soak-the-edge',
    'Soak the edge',
    'Low ground ends in deep marsh, most of all in a swamp.',
    '"marsh"',
    'a.eminence < 0 and a.room >= 14 and a.climate != "desert"',
    'random() < (a.climate == "swamp" or a.biome == "marsh" ? 0.6 : 0.06)',
  ),
  edgeWhere(
    'grow-thicket',
    'Grow a thicket',
    'A wood is sealed by its own undergrowth.',
    '"thicket"',
    'a.climate != "desert" and a.biome != "snow"',
    'random() < (a.biome == "forest" ? 0.9 : a.climate == "volcanic" ? 0.1 : 0.4)',
  ),
  edgeWhere(
    'bank-the-edge',
    'Bank the edge',
    'Elsewhere the land rises in a steep bank or, more often where it is dry, in a cliff.',
    'random() < (a.climate in ["desert", "volcanic"] ? 0.5 : 0.12) ? "cliff" : "slope"',
  ),
];
