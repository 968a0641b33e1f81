import { sketchSiteOf } from '../../../shared/flow/applyByHand';
import type { Project } from '../../../shared/project/schema';
import { listMatches } from '../../../shared/rewrite/authoring/site';
import type { Rule } from '../../../shared/rewrite/rule';

export const flowMatches = (project: Project, rule: Rule) => listMatches(sketchSiteOf(project), rule).matches;
