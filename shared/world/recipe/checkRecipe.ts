import { growsFlow } from '../../project/grammarSchema';
import { ProgramError } from '../../rewrite/errors';
import type { Layers } from './layers';
import { OPERATORS } from './operators';
import type { Operator, Stage } from './stage';

export const operatorOf = ({ operator }: Stage): Operator | undefined =>
  operator !== undefined && Object.hasOwn(OPERATORS, operator) ? OPERATORS[operator] : undefined;

export interface RecipeFault {
  /** The id of the stage. */
  stage: string;
  problem: string;
}

function problemOf(stage: Stage, written: ReadonlySet<keyof Layers>, hasLeftTheSketch: boolean): string | undefined {
  const operator = operatorOf(stage);
  if (stage.operator !== undefined && !operator) return `No operator is called "${stage.operator}".`;
  if (growsFlow(stage) && hasLeftTheSketch) return 'Flow rules must come before every other stage.';
  for (const [name, value] of Object.entries(stage.parameters ?? {})) {
    const parameter = new Map(Object.entries(operator?.parameters ?? {})).get(name);
    if (!parameter) return `It has no parameter called "${name}".`;
    const { label, least, most } = parameter;
    if (value < least || value > most) return `${label} must be from ${least} to ${most}.`;
  }
  const reads = operator?.reads ?? (stage.level === 'tiles' ? [stage.tiles ?? 'tiles'] : []);
  const missing = reads.find((layer) => !written.has(layer));
  return missing && `It needs the ${missing}, which no stage before it makes.`;
}

/** What stops these stages from running in this order. */
export function recipeFaults(stages: readonly Stage[]): RecipeFault[] {
  const faults: RecipeFault[] = [];
  const written = new Set<keyof Layers>();
  let hasLeftTheSketch = false;
  for (const stage of stages.filter(({ off }) => !off)) {
    const problem = problemOf(stage, written, hasLeftTheSketch);
    if (problem) faults.push({ stage: stage.id, problem });
    hasLeftTheSketch ||= !growsFlow(stage);
    for (const layer of operatorOf(stage)?.writes ?? []) written.add(layer);
  }
  return faults;
}

export function checkRecipe(stages: readonly Stage[]): void {
  for (const { stage, problem } of recipeFaults(stages)) {
    throw new ProgramError(`The stage "${stages.find(({ id }) => id === stage)?.name || stage}": ${problem}`);
  }
  if (stages.every(({ off, operator }) => off || !operator))
    throw new ProgramError('The recipe has no operator to run.');
}
