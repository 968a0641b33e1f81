import { keyedUnit } from '../../geometry/hash';
import { programsFor } from '../../library/grammar';
import { BudgetError, ProgramError, RuleError } from '../../rewrite/errors';
import type { ComputedAttributes } from '../../rewrite/expression/computed';
import { runProgram } from '../../rewrite/program';
import { resolved, rulesOf } from '../../rewrite/programTree';
import type { Program, Rule } from '../../rewrite/rule';
import { applyTileRule, type TilePass } from '../../rewrite/tiles/tileRule';
import { counted } from '../../text/wording';
import { spaceAround } from '../settlements/space';
import type { Layers } from './layers';
import { choicesFor } from './overrides';
import type { Pass, Stage, StageContext } from './stage';
import { stepOf, type Step } from './step';

const BUDGET = { steps: 2000, stepsPerNode: 40, tilePasses: 200 };

/** What rules on plates and regions can read besides what is stored. */
export const worldAttributes = (seedOf: StageContext['seedOf']): ComputedAttributes => ({
  seed: { reach: 'local', read: ({ id }) => seedOf(id) },
  // A piece is measured when it is placed, and nothing waits for space to open up again.
  space: { reach: 'local', read: spaceAround },
});

export function* rewriteGraph(
  { graph, project, seedOf }: StageContext,
  stage: Stage,
  program: Program,
  rules: readonly Rule[],
): Generator<Step, void> {
  const applications = runProgram(graph, program, {
    rules,
    programs: programsFor(project),
    off: new Set(project.rulesOff),
    choices: choicesFor(project, stage.id),
    seedOf,
    computed: worldAttributes(seedOf),
    budget: BUDGET.steps + BUDGET.stepsPerNode * graph.countNodes(),
  });
  for (const application of applications) yield stepOf(application, graph);
}

/** A tile rule applies to all its matches at once, so its step is a pass over the tiles. */
export function* rewriteTiles(
  { project, memo }: StageContext,
  { id: stageId, tiles: layer = 'tiles' }: Stage,
  whole: Program,
  rules: readonly Rule[],
  layers: Layers,
): Generator<Pass, void> {
  let tiles = layers[layer];
  const made: string[] = [];

  function* pass(id: string): Generator<Pass, boolean> {
    if (project.rulesOff.includes(id)) return false;
    const rule = rules.find((each) => each.id === id);
    if (!rule) throw new RuleError(id, 'in the program', 'no rule has this id.');
    if (made.filter((each) => each === id).length >= (rule.limit ?? Infinity)) return false;
    const key = `${stageId} ${JSON.stringify(rule)}`;
    const { columns, changed } = memo.revise<TilePass>('tile pass', key, (last) => applyTileRule(rule, tiles, last));
    if (changed.length === 0) return false;
    if (made.push(id) > BUDGET.tilePasses) throw new BudgetError(id, BUDGET.tilePasses);
    tiles = Object.assign({}, tiles, { columns: { ...tiles.columns, ...columns } });
    yield { name: rule.name || id, rule: id, detail: counted(changed.length, 'tile'), layers: { [layer]: tiles } };
    return true;
  }

  /** Returns whether any tile changed. */
  function* run(program: Program): Generator<Pass, boolean> {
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

  yield* run(resolved(whole, programsFor(project)));
}
