import { progressionFrom, type Progression } from '../../shared/analysis';
import { grownFlowOf } from '../../shared/flow';
import { checkLogic, startsOf, type Finding } from '../../shared/logic';
import type { Project } from '../../shared/project';

/** It has a worker of its own, so that neither a build nor a long search holds up the other. */
export const logicService = {
  check: (project: Project): Finding[] => checkLogic(grownFlowOf(project)),

  progressions(project: Project): Progression[] {
    const graph = grownFlowOf(project);
    return startsOf(graph).map((start) => progressionFrom(graph, start));
  },
};
