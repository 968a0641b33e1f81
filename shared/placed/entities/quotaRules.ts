import type { Assignments, Rule } from '../../rewrite/rule';

/** Gives each bubble of a kind one quota of a type. */
function quotaRule(id: string, name: string, description: string, kind: string, set: Assignments): Rule {
  return {
    id,
    name,
    description,
    level: 'regions',
    match: { nodes: { a: { type: 'bubble' } }, where: [`a.kind == "${kind}"`] },
    forbid: [
      { nodes: { given: { type: 'quota' } }, where: ['a in [given.parent]', `given.entityType == ${set.entityType}`] },
    ],
    replace: { nodes: { quota: { type: 'quota', set: { parent: 'a', ...set } } } },
  };
}

export const QUOTA_RULES: Rule[] = [
  quotaRule('spawn-player', 'Spawn the player', 'A start has a spawn in its middle, for its team.', 'start', {
    entityType: '"spawn"',
    central: 'true',
    fields: 'a.team ? [["team", a.team]] : null',
  }),
  quotaRule('fill-arena', 'Fill an arena', 'An arena has an enemy for every two steps of its intensity.', 'arena', {
    entityType: '"enemy"',
    count: 'floor((a.intensity == null ? 7 : a.intensity) / 2)',
  }),
  quotaRule('seat-boss', 'Seat a boss', 'A boss waits in the middle of its bubble.', 'boss', {
    entityType: '"boss"',
    central: 'true',
  }),
];
