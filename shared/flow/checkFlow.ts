import { elementId } from '../graph/elementId';
import { checkCampaign } from '../logic/campaign/checkCampaign';
import { checkLogic } from '../logic/checkLogic';
import { spoken, warning, type Finding } from '../logic/findings';
import { entrancesTo, FIRST_LEVEL } from '../project/levels';
import { nameOfRecord } from '../project/names';
import type { Level, Project } from '../project/schema';
import { grownFlowOf } from './growth/grow';
import { flowsWithin } from './levelFlows';

/** Nothing that is found in it can spoil the game, and what it needs from other levels is not at hand. */
function findingsOfStray(project: Project, level: Level): Finding[] {
  const message = `No bubble opens into the level "${nameOfRecord(level)}", so no play enters it.`;
  const own = checkCampaign(flowsWithin(project, level.id)).filter(({ severity }) => severity === 'error');
  return [
    {
      ...warning('unused-level', message, ...level.bubbles.slice(0, 1).map(({ id }) => elementId('bubble', id))),
      levels: [level.id],
    },
    ...own.map((finding): Finding => ({
      ...finding,
      severity: 'warning',
      message: `In "${nameOfRecord(level)}", taken alone: ${finding.message}`,
    })),
  ];
}

/** What is wrong with the locks and keys of a project, in all its levels, once its placeholders and programs have grown. */
export function checkFlow(project: Project): Finding[] {
  if (project.levels.length > 0) {
    const strays = project.levels.filter(({ id }) => entrancesTo(project, id).length === 0);
    return [
      ...checkCampaign(flowsWithin(project, FIRST_LEVEL)),
      ...strays.flatMap((level) => findingsOfStray(project, level)),
    ];
  }
  const graph = grownFlowOf(project);
  return checkLogic(graph).map((finding) =>
    finding.play
      ? { ...finding, playInWords: finding.play.map(({ bubble }) => spoken(graph, bubble)).join(', ') }
      : finding,
  );
}
