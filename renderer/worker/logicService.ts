import { progressionFrom, type Progression } from '../../shared/analysis/progression';
import { grownFlowOf } from '../../shared/flow/growth/grow';
import { checkLogic } from '../../shared/logic/checkLogic';
import type { Finding } from '../../shared/logic/findings';
import { startsOf } from '../../shared/logic/search';
import type { Project } from '../../shared/project/schema';

/** It has a worker of its own, so that neither a build nor a long search holds up the other. */
export const logicService = {
  check: (project: Project): Finding[] => checkLogic(grownFlowOf(project)),

  progressions(project: Project): Progression[] {
    const graph = grownFlowOf(project);
    return startsOf(graph).map((start) => progressionFrom(graph, start));
  },
};
