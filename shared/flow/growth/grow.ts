import { produce } from 'immer';
import { digest } from '../../geometry/hash';
import type { Patch } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import { seedsOf } from '../../pipeline/overrides';
import type { Step } from '../../pipeline/step';
import { runningFlowStagesOf } from '../../project/recipeChanges';
import type { Stage } from '../../project/records/grammarSchema';
import { LIMITS } from '../../project/records/limits';
import type { Project } from '../../project/schema';
import { Allowance, ALLOWANCE_PER_BUBBLE, USUAL_ALLOWANCE } from '../../rewrite/allowance';
import { inContext, ProgramError } from '../../rewrite/errors';
import { checkedResult, numberLabels, writeChanges } from '../editOfPatch';
import { flowOf } from '../flowOf';
import { flowRulesFor } from '../rules/library';
import { expandPlaceholder, isPlaceholder } from './placeholder';
import { flowSteps } from './steps';

/** It runs before the recipe, wherever the sketch has a placeholder. */
export const PLACEHOLDER_STAGE: Stage = { id: 'placeholders', name: 'Grow placeholders', level: 'flow' };

export interface GrowthStage {
  readonly stage: Stage;
  readonly steps: readonly Step[];
}

/** What placeholders and the recipe's flow programs make of a sketch. Nothing that they add has a place yet. */
export interface Growth {
  /** Their patches follow each other, from `flowOf` of the sketch to `graph`. */
  readonly stages: readonly GrowthStage[];
  readonly graph: Graph;
  /** By the id of each element that grew from a placeholder, the id of that placeholder. */
  readonly within: ReadonlyMap<string, string>;
}

export const patchOf = ({ stages }: Pick<Growth, 'stages'>): Patch =>
  stages.flatMap(({ steps }) => steps.flatMap(({ patch }) => patch));

/** The placeholders that an element lies in, the nearest first. */
export function placeholdersAround(id: string, within: ReadonlyMap<string, string>): string[] {
  const around = within.get(id);
  return around === undefined ? [] : [around, ...placeholdersAround(around, within)];
}

/** With `only`, just those placeholders grow, along with the ones inside them, and no stage of the recipe runs. */
export function grow(project: Project, only?: readonly string[]): Growth {
  const graph = flowOf(project);
  const rules = flowRulesFor(project);
  const within = new Map<string, string>();
  const seedOf = seedsOf(project, graph, within);
  const allowance = new Allowance(USUAL_ALLOWANCE + ALLOWANCE_PER_BUBBLE * project.bubbles.length);

  function expandPlaceholders(): Step[] {
    const steps: Step[] = [];
    const isDue = (id: string): boolean => !only || only.includes(id) || within.has(id);
    for (;;) {
      const next = graph.nodesOfType('bubble').find((bubble) => isPlaceholder(bubble) && isDue(bubble.id));
      if (!next) return steps;
      const made = inContext(`The placeholder "${nameOf(next)}"`, rules, () => {
        if (placeholdersAround(next.id, within).length >= LIMITS.placeholderDepth) {
          throw new ProgramError(`Placeholders can lie at most ${LIMITS.placeholderDepth} deep.`);
        }
        if (graph.countNodes('bubble') > LIMITS.bubbles) {
          throw new ProgramError(`A level can hold at most ${LIMITS.bubbles} bubbles.`);
        }
        const seed = seedOf(next.id);
        return expandPlaceholder(next, graph, { project, stage: PLACEHOLDER_STAGE.id, seedOf: () => seed, allowance });
      });
      for (const { before, after } of made.flatMap(({ patch }) => patch)) {
        if (after && !before) within.set(after.id, next.id);
      }
      steps.push(...made);
    }
  }

  const stages: GrowthStage[] = [{ stage: PLACEHOLDER_STAGE, steps: expandPlaceholders() }];
  for (const stage of only ? [] : runningFlowStagesOf(project)) {
    const { id, name, program } = stage;
    if (!program) continue;
    const steps = inContext(`The stage "${name || id}"`, rules, () => [
      ...flowSteps(graph, program, { project, stage: id, seedOf, allowance }),
    ]);
    stages.push({ stage, steps: [...steps, ...expandPlaceholders()] });
  }
  return {
    stages: stages.filter(({ stage, steps }) => steps.length > 0 || stage !== PLACEHOLDER_STAGE),
    graph,
    within,
  };
}

/** The sketch with a patch of its flow written into it. */
export function withPatch(project: Project, patch: Patch): Project {
  if (patch.length === 0) return project;
  const graph = flowOf(project);
  const numbered = graph.record(() => {
    graph.apply(patch);
    numberLabels(graph, patch);
  });
  // What grows is in no list of the project, so two levels could each grow a "Brass key".
  return produce(project, writeChanges(numbered, project.nesting?.id ? digest(project.nesting.id).slice(0, 4) : ''));
}

export const grownProject = (project: Project, patch: Patch): Project =>
  patch.length === 0 ? project : checkedResult(withPatch(project, patch));

/** The flow that the logic is checked on. It needs no layout. */
export const grownFlowOf = (project: Project): Graph => flowOf(grownProject(project, patchOf(grow(project))));
