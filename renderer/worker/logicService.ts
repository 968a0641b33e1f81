import { checkLogic } from '../../shared/analysis/logic/checkLogic';
import type { Finding } from '../../shared/analysis/logic/findings';
import { startsOf } from '../../shared/analysis/logic/search';
import { progressionFrom, type Progression } from '../../shared/analysis/progression';
import type { Project } from '../../shared/project/schema';
import { flowOf } from '../../shared/world/flow/flowOf';

/** It has a worker of its own, so that neither a build nor a long search holds up the other. */
export const logicService = {
  check: (project: Project): Finding[] => checkLogic(flowOf(project)),

  progressions(project: Project): Progression[] {
    const graph = flowOf(project);
    return startsOf(graph).map((start) => progressionFrom(graph, start));
  },
};
