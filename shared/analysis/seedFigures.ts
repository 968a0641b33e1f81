import { loopsOf } from '../flow/levelAttributes';
import { flowAlone } from '../flow/levelFlows';
import { withSeed, type Sowing } from '../flow/withSeed';
import { checkLogic } from '../logic/checkLogic';
import { startsOf } from '../logic/search';
import { ownLevelIdOf } from '../project/levels';
import type { Project } from '../project/schema';
import { ProgramError } from '../rewrite/errors';
import { progressionFrom } from './progression';

/** What one seed grows, in figures. A seed that grows nothing has only its failure. */
export interface SeedFigures {
  seed: number;
  bubbles?: number;
  loops?: number;
  /** Moves along the critical path. */
  path?: number;
  failure?: { kind: string; message: string };
}

/** They count what placeholders and the recipe's flow stages add. */
export function figuresOf(project: Project, seed: number, sowing?: Sowing): SeedFigures {
  try {
    const graph = flowAlone(withSeed(project, seed, sowing), ownLevelIdOf(project));
    const error = checkLogic(graph).find(({ severity }) => severity === 'error');
    const path = startsOf(graph)
      .slice(0, 1)
      .map((start) => progressionFrom(graph, start).criticalPath)[0];
    return {
      seed,
      bubbles: graph.countNodes('bubble'),
      loops: loopsOf(graph),
      path: Array.isArray(path) ? path.length - 1 : undefined,
      failure: error && { kind: error.kind, message: error.message },
    };
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    return { seed, failure: { kind: 'stopped', message: error.message } };
  }
}
