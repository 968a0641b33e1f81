import { growsFlow, type Stage } from '../project/records/grammarSchema';
import { ProgramError } from '../rewrite/errors';
import { isLayer } from './inputs';
import type { Layer } from './layers';
import { isBlank, operatorOf, tilesForStage, type Recipe } from './recipe';

export interface RecipeFault {
  /** The id of the stage. */
  stage: string;
  problem: string;
}

function problemOf(
  recipe: Recipe,
  stage: Stage,
  written: ReadonlySet<Layer>,
  hasLeftTheSketch: boolean,
): string | undefined {
  const operator = operatorOf(recipe, stage);
  if (stage.operator !== undefined && !operator) return `No operator is called "${stage.operator}".`;
  if (growsFlow(stage) && hasLeftTheSketch) return 'Flow rules must come before every other stage.';
  for (const [name, value] of Object.entries(stage.parameters ?? {})) {
    const parameter = new Map(Object.entries(operator?.parameters ?? {})).get(name);
    if (!parameter) return `It has no parameter called "${name}".`;
    const { label, least, most } = parameter;
    if (value < least || value > most) return `${label} must be from ${least} to ${most}.`;
  }
  const reads = operator
    ? Object.values(operator.reads).filter(isLayer)
    : stage.level === 'tiles' && !isBlank(stage)
      ? [tilesForStage(recipe, stage)]
      : [];
  const missing = reads.find((layer) => !written.has(layer));
  return missing && `It needs the ${missing.name}, which no stage before it makes.`;
}

/** What stops the stages from running in their order. */
export function recipeFaults(recipe: Recipe): RecipeFault[] {
  const faults: RecipeFault[] = [];
  const written = new Set<Layer>();
  let hasLeftTheSketch = false;
  for (const stage of recipe.stages.filter(({ off }) => !off)) {
    const problem = problemOf(recipe, stage, written, hasLeftTheSketch);
    if (problem) faults.push({ stage: stage.id, problem });
    hasLeftTheSketch ||= !growsFlow(stage);
    for (const layer of Object.values(operatorOf(recipe, stage)?.writes ?? {})) written.add(layer);
  }
  return faults;
}

export function checkRecipe(recipe: Recipe): void {
  const { stages } = recipe;
  for (const { stage, problem } of recipeFaults(recipe)) {
    throw new ProgramError(`The stage "${stages.find(({ id }) => id === stage)?.name || stage}": ${problem}`);
  }
  if (stages.every(({ off, operator }) => off || !operator))
    throw new ProgramError('The recipe has no operator to run.');
}
