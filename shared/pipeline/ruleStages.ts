import type { Memo } from '../cache/memo';
import { keyedUnit } from '../geometry/hash';
import type { Stage } from '../project/records/grammarSchema';
import { presetsOf } from '../project/presets/presetKinds';
import type { Project } from '../project/schema';
import { BudgetError, ProgramError, RuleError } from '../rewrite/errors';
import type { ComputedAttributes } from '../rewrite/expression/computed';
import { runProgram } from '../rewrite/program';
import { resolved, rulesOf } from '../rewrite/programTree';
import type { Program, Rule } from '../rewrite/rule';
import { applyTileRule, type TilePass, type Tiles } from '../rewrite/tiles/tileRule';
import { counted } from '../text/wording';
import { COVER } from '../vocabulary/landKinds';
import { dataInput, GRAPH, projectFields, SEEDS, type Reads, type RunState, type SeedOf } from './inputs';
import { defineOperator, type Operator, type Pass } from './operator';
import { choicesFor } from './overrides';
import { projectPresets } from './projectPresets';
import { isBlank, tilesForStage, type Recipe } from './recipe';
import { stepOf, type Step } from './step';

type TilesPass = Pass<{ tiles: Tiles }>;

const BUDGET = { steps: 2000, stepsPerNode: 40, tilePasses: 200 };

/** What rules on plates and regions can read besides what is stored. */
export const computedFor = ({ computed }: Recipe, project: Project, seedOf: SeedOf): ComputedAttributes => ({
  seed: { reach: 'local', read: ({ id }) => seedOf(id) },
  climate: { reach: 'local', read: (element) => presetsOf(project, 'themes').find(COVER.theme(element))?.climate },
  ...computed,
});

/** The fields from which a recipe has its rules and programs. */
const GRAMMAR_FIELDS = ['surface', 'rules', 'keptRules', 'rulesOff', 'programs', 'keptPrograms'] as const;
const GRAMMAR = projectFields(...GRAMMAR_FIELDS);

export const readsOfGraphRules = ({ id }: Stage): Reads => ({
  graph: GRAPH,
  seedOf: SEEDS,
  grammar: GRAMMAR,
  climates: projectPresets('themes', ['climate']),
  choices: dataInput(({ project }) => choicesFor(project, id)),
});

export function* rewriteGraph(
  recipe: Recipe,
  stage: Stage,
  { graph, project, seedOf }: RunState,
): Generator<Step, void> {
  if (!stage.program) return;
  const applications = runProgram(graph, stage.program, {
    rules: recipe.rules,
    programs: recipe.programs,
    off: new Set(project.rulesOff),
    choices: choicesFor(project, stage.id),
    seedOf,
    computed: computedFor(recipe, project, seedOf),
    budget: BUDGET.steps + BUDGET.stepsPerNode * graph.countNodes(),
  });
  for (const application of applications) yield stepOf(application, graph);
}

/** A stage of tile rules reads and writes one layer, as an operator does. */
export function tileRuleOperator(recipe: Recipe, stage: Stage): Operator | undefined {
  const [{ id, level, program }, tiles] = [stage, tilesForStage(recipe, stage)];
  if (level !== 'tiles' || !program || isBlank(stage)) return undefined;
  return defineOperator({
    id,
    reads: { tiles, project: projectFields('seed', ...GRAMMAR_FIELDS) },
    writes: { tiles },
    run: (context) => rewriteTiles(context, id, resolved(program, recipe.programs ?? []), recipe.rules),
  });
}

/** A tile rule applies to all its matches at once, so its step is a pass over the tiles. */
function* rewriteTiles(
  { project, memo, tiles }: { project: Pick<Project, 'seed' | 'rulesOff'>; memo: Memo; tiles: Tiles },
  stageId: string,
  whole: Program,
  rules: readonly Rule[],
): Generator<TilesPass, void> {
  const made: string[] = [];

  function* pass(id: string): Generator<TilesPass, boolean> {
    if (project.rulesOff.includes(id)) return false;
    const rule = rules.find((each) => each.id === id);
    if (!rule) throw new RuleError(id, 'in the program', 'no rule has this id.');
    if (made.filter((each) => each === id).length >= (rule.limit ?? Infinity)) return false;
    const key = `${stageId} ${JSON.stringify(rule)}`;
    const { columns, changed } = memo.revise<TilePass>('tile pass', key, (last) => applyTileRule(rule, tiles, last));
    if (changed.length === 0) return false;
    if (made.push(id) > BUDGET.tilePasses) throw new BudgetError(id, BUDGET.tilePasses);
    tiles = Object.assign({}, tiles, { columns: { ...tiles.columns, ...columns } });
    yield { name: rule.name || id, rule: id, detail: counted(changed.length, 'tile'), layers: { tiles } };
    return true;
  }

  /** Returns whether any tile changed. */
  function* run(program: Program): Generator<TilesPass, boolean> {
    let changed = false;
    if (program.kind === 'once') {
      for (const id of program.rules) if (yield* pass(id)) changed = true;
    } else if (program.kind === 'sequence') {
      for (const step of program.steps) if (yield* run(step)) changed = true;
    } else if (program.kind === 'times' || program.kind === 'while') {
      const count = program.kind === 'times' ? program.count : Infinity;
      for (let turn = 0; turn < count && (yield* run(program.body)); turn++) changed = true;
    } else if (program.kind === 'choice') {
      const rank = ({ weight, body }: (typeof program.options)[number]): number =>
        -weight / (1 / keyedUnit(project.seed, stageId, made.length, ...rulesOf(body)) - 1);
      const open = program.options.filter(({ weight }) => weight > 0).sort((one, other) => rank(one) - rank(other));
      for (const { body } of open) if (yield* run(body)) return true;
    } else throw new ProgramError('Goals are about the flow, so tile rules cannot run under "retry".');
    return changed;
  }

  yield* run(whole);
}
