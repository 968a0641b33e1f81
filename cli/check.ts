import { grownFlowOf } from '../shared/flow/growth/grow';
import { localIdOf } from '../shared/graph/elementId';
import { checkLogic } from '../shared/logic/checkLogic';
import { spoken, type Finding } from '../shared/logic/findings';
import type { Problem } from '../shared/project/problem';
import { readDiagram, report, type InputOptions } from './files';

/** Other programs know elements by the ids in the file. */
const asJson = ({ kind, severity, message, elements, play }: Finding): object => ({
  kind,
  severity,
  message,
  elements: elements.map(localIdOf),
  play: play?.map(({ bubble, route, held }) => ({ bubble: localIdOf(bubble), route: route && localIdOf(route), held })),
});

export interface CheckOptions extends InputOptions {
  json?: boolean;
  seed?: number;
}

export async function check(input: string, { json, seed, ...options }: CheckOptions): Promise<Problem[]> {
  const project = await readDiagram(input, options);
  const graph = grownFlowOf({ ...project, seed: seed ?? project.seed });
  const findings = checkLogic(graph);
  if (json) {
    console.log(JSON.stringify({ problems: findings.map(asJson) }, undefined, 2));
    return findings;
  }
  for (const { severity, message, play } of findings) {
    const steps = play ? ` The play: ${play.map(({ bubble }) => spoken(graph, bubble)).join(', ')}.` : '';
    report(input, { severity, message: message + steps });
  }
  if (findings.length === 0) console.log(`${input}: no problems.`);
  return findings;
}
