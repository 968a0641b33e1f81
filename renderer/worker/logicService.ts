import { progressionFrom, staysIn, type Progression } from '../../shared/analysis';
import { checkFlow, flowAlone } from '../../shared/flow';
import { startsOf } from '../../shared/logic';
import type { Project } from '../../shared/project';

/** It has a worker of its own, so that neither a build nor a long search holds up the other. */
export const logicService = {
  check: checkFlow,

  progressions(campaign: Project, level: string): Progression[] {
    const graph = flowAlone(campaign, level);
    return startsOf(graph).map((start) => progressionFrom(graph, start));
  },

  stays: staysIn,
};
