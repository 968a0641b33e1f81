import { checkLogic } from '../logic/checkLogic';
import { spoken, type Finding } from '../logic/findings';
import type { Project } from '../project/schema';
import { grownFlowOf } from './growth/grow';

/** What is wrong with the locks and keys of a project, once its placeholders and programs have grown. */
export function checkFlow(project: Project): Finding[] {
  const graph = grownFlowOf(project);
  return checkLogic(graph).map((finding) =>
    finding.play
      ? { ...finding, playInWords: finding.play.map(({ bubble }) => spoken(graph, bubble)).join(', ') }
      : finding,
  );
}
