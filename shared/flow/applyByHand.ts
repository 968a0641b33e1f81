import { produce } from 'immer';
import type { Edit, Project } from '../project/schema';
import { EFFORT_BY_HAND, tryMatch, type TrialGraph } from '../rewrite/authoring/site';
import { RuleError } from '../rewrite/errors';
import type { Match } from '../rewrite/match';
import type { Rule } from '../rewrite/rule';
import { checkedResult, editOfPatch } from './editOfPatch';
import { flowAttributesOf } from './flowAttributes';
import { flowOf } from './flowOf';
import { inLandSizes, inOwnSizes } from './landSizes';

/** All rules share one graph of a sketch, and with it the computed attributes, while only the grammar changes. */
const sites = new WeakMap<Project['bubbles'], { of: Project; site: TrialGraph }>();

const SKETCH_FIELDS = ['seed', 'surface', 'space', 'zones', 'items', 'routes', 'sightlines'] as const;

export function sketchSiteOf(project: Project): TrialGraph {
  const known = sites.get(project.bubbles);
  if (known && SKETCH_FIELDS.every((field) => known.of[field] === project[field])) return known.site;
  const site = {
    graph: inLandSizes(flowOf(project), project),
    seedOf: () => project.seed,
    computed: flowAttributesOf(project),
    effort: EFFORT_BY_HAND,
  };
  sites.set(project.bubbles, { of: project, site });
  return site;
}

/** Throws unless the match is one that `listMatches` would give, and the result is a project that can be opened. */
export function applyFlowRule(project: Project, rule: Rule, match: Match): Edit {
  const patch = tryMatch(sketchSiteOf(project), rule, match);
  if (!patch) throw new RuleError(rule.id, 'guard', 'the result would not pass it.');
  const edit = editOfPatch(project, inOwnSizes(patch, project));
  checkedResult(produce(project, edit));
  return edit;
}
