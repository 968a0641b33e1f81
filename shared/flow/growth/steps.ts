import type { Patch } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { choicesFor } from '../../pipeline/overrides';
import { stepOf, type Step } from '../../pipeline/step';
import type { Project } from '../../project/schema';
import type { Allowance } from '../../rewrite/allowance';
import { runProgram, type ProgramOptions } from '../../rewrite/program';
import type { Program } from '../../rewrite/rule';
import { flowAttributesOf } from '../flowAttributes';
import { inLandSizes, inOwnSizes } from '../landSizes';
import { LEVEL_ATTRIBUTES } from '../levelAttributes';
import { flowRulesFor, programsFor } from '../rules/library';

/** Flow rules read the whole level at every step, so a program that runs away must be stopped early. */
const BUDGET = { steps: 200, stepsPerNode: 3 };

export interface FlowRun {
  readonly project: Project;
  /** The stage whose saved choices apply, if any. */
  readonly stage?: string;
  readonly seedOf: (elementId: string) => number;
  readonly allowance?: Allowance;
  /** The flow that a placeholder's level will be added to. */
  readonly host?: Graph;
}

/** Runs a flow program on the graph, with the project's grammar. */
export function* flowSteps(graph: Graph, program: Program, run: FlowRun): Generator<Step, void> {
  const { project, stage, seedOf, allowance, host } = run;
  const options: ProgramOptions = {
    rules: flowRulesFor(project),
    programs: programsFor(project),
    off: new Set(project.rulesOff),
    choices: stage === undefined ? [] : choicesFor(project, stage),
    seedOf,
    host,
    computed: flowAttributesOf(project),
    goals: LEVEL_ATTRIBUTES,
    budget: BUDGET.steps + BUDGET.stepsPerNode * graph.countNodes(),
    allowance,
  };
  const seen = inLandSizes(graph, project);
  const input = seen.clone();
  const patches: Patch[] = [];
  for (const application of runProgram(seen, program, options)) {
    const stepsBefore = patches.length;
    patches.push(application.patch);
    // The timeline's graph is laid out and holds the whole level, so it is not the one that the rules saw.
    const candidates = (): ReturnType<typeof application.candidates> => {
      const before = input.clone();
      before.apply(patches.slice(0, stepsBefore).flat());
      return application.candidates(before);
    };
    const patch = inOwnSizes(application.patch, project);
    if (seen !== graph) graph.apply(patch);
    yield stepOf({ ...application, patch, candidates }, graph);
  }
}
