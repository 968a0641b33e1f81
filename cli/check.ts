import { checkFlow, localIdOf, type Finding, type Problem } from '../shared';
import { readDiagram, report, type InputOptions } from './files';

/** Other programs know elements by the ids in the file. */
const asJson = ({ kind, severity, message, elements, levels, play }: Finding): object => ({
  kind,
  severity,
  message,
  elements: elements.map(localIdOf),
  levels,
  play: play?.map(({ level, bubble, route, held }) => ({
    level,
    bubble: localIdOf(bubble),
    route: route && localIdOf(route),
    held,
  })),
});

export interface CheckOptions extends InputOptions {
  json?: boolean;
  seed?: number;
}

export async function check(input: string, { json, seed, ...options }: CheckOptions): Promise<Problem[]> {
  const { project } = await readDiagram(input, options);
  const findings = checkFlow({ ...project, seed: seed ?? project.seed });
  if (json) {
    console.log(JSON.stringify({ problems: findings.map(asJson) }, undefined, 2));
    return findings;
  }
  for (const { severity, message, playInWords } of findings)
    report(input, { severity, message: playInWords ? `${message} The play: ${playInWords}.` : message });
  if (findings.length === 0) console.log(`${input}: no problems.`);
  return findings;
}
