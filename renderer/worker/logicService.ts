import { checkLogic } from '../../shared/analysis/logic/checkLogic';
import type { Finding } from '../../shared/analysis/logic/findings';
import { startsOf } from '../../shared/analysis/logic/search';
import { progressionFrom, type Progression } from '../../shared/analysis/progression';
import type { Project } from '../../shared/project/schema';
import { grownFlowOf } from '../../shared/world/flow/growth/grow';

/** It has a worker of its own, so that neither a build nor a long search holds up the other. */
export const logicService = {
  check: (project: Project): Finding[] => checkLogic(grownFlowOf(project)),

  progressions(project: Project): Progression[] {
    const graph = grownFlowOf(project);
    return startsOf(graph).map((start) => progressionFrom(graph, start));
  },
};
