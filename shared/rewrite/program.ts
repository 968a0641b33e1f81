import { keyedUnit, mix } from '../geometry/hash';
import type { Patch } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { invert } from '../graph/patch';
import { Allowance, EFFORT, USUAL_ALLOWANCE, type Spend } from './allowance';
import { compileRule, type CompiledRule } from './compileRule';
import { BudgetError, GoalError, RuleError } from './errors';
import type { ComputedAttributes } from './expression/computed';
import { applyMatch, findMatches, matchOf, patchAt, scopeOf, type Match, type MatchOptions } from './match';
import { MatchQueue, type QueuedMatch } from './matchQueue';
import { resolved, rulesOf, type NamedProgram } from './programTree';
import type { Expression, Program, Rule } from './rule';
import { Tally, type ChosenMatch, type Offer } from './tally';

export interface RuleMatch {
  readonly rule: Rule;
  readonly match: Match;
}

export interface Application extends RuleMatch {
  readonly patch: Patch;
  readonly offer: Offer;
  /** The choice that this step followed. */
  readonly choice?: ChosenMatch;
  /** Given the graph as it was before this step, every match that could be chosen for it. */
  readonly candidates: (before: Graph) => RuleMatch[];
}

export interface ProgramOptions extends MatchOptions {
  readonly rules: readonly Rule[];
  /** What a `call` can name. */
  readonly programs?: readonly NamedProgram[];
  /** Ids of rules that never match. */
  readonly off?: ReadonlySet<string>;
  /** What the goals of a `retry` can read of `level`. */
  readonly goals?: ComputedAttributes;
  readonly choices?: readonly ChosenMatch[];
  /** The most applications that the program may make. */
  readonly budget?: number;
  /** What it shares with the other programs of one expansion, if there are any. */
  readonly allowance?: Allowance;
}

const DEFAULT_BUDGET = 100_000;

/** A program that stands alone may work longer, the more steps it may make. */
const ALLOWANCE_PER_STEP = 500;

type RunOptions = ProgramOptions & { readonly allowance: Allowance };

/** Yields its applications, and returns whether it made any. */
type Steps = Generator<Application, boolean>;
type Options = Extract<Program, { kind: 'choice' }>['options'];

interface Next {
  readonly queue: MatchQueue;
  readonly candidate: QueuedMatch;
}

/** A goal is a condition on a node called `level`, which may be any node, since a level's attributes read alike on all. */
export const ruleOfGoal = (goal: Expression): Rule => ({
  id: 'goal',
  name: '',
  description: '',
  level: 'flow',
  match: { nodes: { level: {} }, where: [goal] },
  replace: {},
});

const isMet = (goal: Expression, graph: Graph, { seedOf, goals }: ProgramOptions, spend: Spend): boolean =>
  findMatches(graph, ruleOfGoal(goal), { seedOf, computed: goals }, spend).length > 0;

/** The rules that could make a program's first step, where that is a single step: one that can be chosen by hand. */
function offeredBy(program: Program): string[] | undefined {
  if (program.kind === 'once') return program.rules;
  if (program.kind !== 'choice') return undefined;
  const offers = program.options.filter(({ weight }) => weight > 0).map(({ body }) => offeredBy(body));
  return offers.every((offer) => offer !== undefined) ? offers.flat() : undefined;
}

class Run {
  private readonly rules = new Map<string, CompiledRule>();
  /** A rule's queue is made when it is first needed. */
  private readonly queues = new Map<string, MatchQueue>();
  private readonly spend: Spend;

  constructor(
    private readonly graph: Graph,
    private readonly options: RunOptions,
    private readonly tally: Tally,
    private readonly whole: Program,
  ) {
    this.spend = options.allowance.spenderFor();
    for (const id of rulesOf(whole)) {
      this.spend(EFFORT.compilingRule);
      if (options.off?.has(id)) continue;
      const rule = options.rules.find((each) => each.id === id);
      if (!rule) throw new RuleError(id, 'in the program', 'no rule has this id.');
      this.rules.set(id, compileRule(rule, options.computed));
    }
  }

  /** `among` is set within a choice between single rules, all of which are then on offer together. */
  *run(program: Program, among = offeredBy(program)): Steps {
    this.spend(EFFORT.part + (among?.length ?? 0));
    const due = among ? this.tally.choicesDue(among) : [];
    if (among && due.length > 0 && (yield* this.takeChoice(due, among))) return true;
    let stepped = false;
    switch (program.kind) {
      case 'once':
        return yield* this.once(program.rules, among ?? program.rules);
      case 'choice':
        return yield* this.choose(program.options, among);
      case 'retry':
        return yield* this.retry(program);
      case 'call':
        throw new Error('A program must be resolved before it is run.');
      case 'sequence':
        for (const [at, step] of program.steps.entries()) {
          if (program === this.whole) this.keepQueuesFor(program.steps.slice(at));
          if (yield* this.run(step)) stepped = true;
        }
        return stepped;
      case 'times':
      case 'while': {
        const count = program.kind === 'times' ? program.count : Infinity;
        for (let turn = 0; turn < count && (yield* this.run(program.body)); turn++) stepped = true;
        return stepped;
      }
    }
  }

  private *takeChoice(due: readonly ChosenMatch[], among: string[]): Steps {
    for (const choice of due) {
      const compiled = this.usable(choice.rule);
      if (!compiled) continue;
      const { rule, names } = compiled;
      const match = matchOf(
        compiled,
        names.map((name) => choice.bound[name]),
      );
      if (!patchAt(this.graph, rule, match, this.options)?.length) continue;
      return yield* this.step({ rule, match }, applyMatch(this.graph, rule, match, this.options) ?? [], among, choice);
    }
    return false;
  }

  private *once(ruleIds: readonly string[], among: string[]): Steps {
    for (let next = this.best(ruleIds); next; next = this.best(ruleIds)) {
      const { compiled } = next.queue;
      const { ids, key } = next.candidate;
      const patch = next.queue.applyBest();
      if (!patch) continue;
      return yield* this.step({ rule: compiled.rule, match: matchOf(compiled, ids, key) }, patch, among);
    }
    return false;
  }

  /** Accounts for a patch that has just been applied. */
  private *step({ rule, match }: RuleMatch, patch: Patch, among: string[], choice?: ChosenMatch): Steps {
    const { graph, options, tally } = this;
    const { budget = DEFAULT_BUDGET } = options;
    if (tally.stepCount >= budget) {
      graph.apply(invert(patch));
      throw new BudgetError(rule.id, budget);
    }
    const rivals = among.filter((id) => this.usable(id));
    const offer = tally.count(rule.id, among, choice);
    for (const queue of this.queues.values()) queue.notify(patch);
    const { state } = graph;
    yield { rule, match, patch, offer, choice, candidates: (before) => candidatesOf(rivals, before, options) };
    // The caller may have changed the graph meanwhile.
    if (graph.state !== state) this.queues.clear();
    return true;
  }

  /** Each try is made on a copy. The one that succeeds is then made again, in the open, and goes the same way. */
  private *retry({ tries, until, body }: Extract<Program, { kind: 'retry' }>): Steps {
    const { graph, options, tally } = this;
    let unmet = '';
    for (let turn = 0; turn < tries; turn++) {
      const redrawn = { ...options, seedOf: (id: string): number => mix(options.seedOf(id), turn) };
      this.spend(EFFORT.try + EFFORT.surveyPerNode * graph.countNodes());
      const trial = graph.clone();
      try {
        Array.from(new Run(trial, redrawn, tally.forTrial(), body).run(body));
        unmet = until.find((goal) => !isMet(goal, trial, options, this.spend)) ?? '';
      } catch (error) {
        // A retry inside that gives up spoils only this try.
        if (!(error instanceof GoalError)) throw error;
        unmet = error.unmet;
      }
      if (unmet) continue;
      const stepped = yield* new Run(graph, redrawn, tally, body).run(body);
      this.queues.clear();
      return stepped;
    }
    throw new GoalError(tries, unmet);
  }

  /** The draw is keyed by the best match of each option, so it is made afresh whenever one of those is used up. */
  private *choose(options: Options, among: string[] | undefined): Steps {
    const open = options.flatMap(({ weight, body }) => {
      const next = weight > 0 ? this.best(rulesOf(body)) : undefined;
      return next ? [{ weight, body, ...next }] : [];
    });
    while (open.length > 0) {
      const keys = open.flatMap(({ queue, candidate }) => [queue.compiled.rule.id, ...candidate.ids]);
      const draw = keyedUnit(this.options.seedOf(open[0].candidate.ids[0]), 'choice', ...keys);
      let remaining = draw * open.reduce((total, { weight }) => total + weight, 0);
      // Should rounding leave something over, the index is -1, which is the last option.
      const [chosen] = open.splice(
        open.findIndex(({ weight }) => (remaining -= weight) < 0),
        1,
      );
      if (yield* this.run(chosen.body, among)) return true;
    }
    return false;
  }

  private best(ruleIds: readonly string[]): Next | undefined {
    let best: Next | undefined;
    for (const id of ruleIds) {
      const queue = this.queueOf(id);
      const candidate = queue?.peek();
      if (queue && candidate && (!best || candidate.priority < best.candidate.priority)) best = { queue, candidate };
    }
    return best;
  }

  /** The rule, unless it is off or has reached its limit. */
  private usable(ruleId: string): CompiledRule | undefined {
    const compiled = this.rules.get(ruleId);
    return this.tally.stepsOf(ruleId) < (compiled?.rule.limit ?? Infinity) ? compiled : undefined;
  }

  private queueOf(ruleId: string): MatchQueue | undefined {
    const compiled = this.usable(ruleId);
    if (!compiled) return undefined;
    let queue = this.queues.get(ruleId);
    if (!queue) {
      const scope = scopeOf(this.graph, this.options, this.options.allowance.spenderFor(ruleId));
      this.queues.set(ruleId, (queue = new MatchQueue(compiled, scope)));
    }
    return queue;
  }

  /** The queue of a rule that will not run again would hold on to every later patch. */
  private keepQueuesFor(stepsToCome: readonly Program[]): void {
    const needed = new Set(stepsToCome.flatMap(rulesOf));
    for (const id of this.queues.keys()) if (!needed.has(id)) this.queues.delete(id);
  }
}

const candidatesOf = (ruleIds: readonly string[], graph: Graph, options: ProgramOptions): RuleMatch[] =>
  [...new Set(ruleIds)]
    .flatMap((id) => options.rules.find((rule) => rule.id === id) ?? [])
    .flatMap((rule) =>
      findMatches(graph, rule, options)
        .filter((match) => patchAt(graph, rule, match, options)?.length)
        .map((match) => ({ rule, match })),
    );

/** Rewrites the graph in place, and yields after each application. A faulty rule is refused before the first. */
export function* runProgram(graph: Graph, program: Program, options: ProgramOptions): Generator<Application, void> {
  const whole = resolved(program, options.programs);
  const { budget = DEFAULT_BUDGET, allowance = new Allowance(USUAL_ALLOWANCE + ALLOWANCE_PER_STEP * budget) } = options;
  yield* new Run(graph, { ...options, allowance }, new Tally(options.choices), whole).run(whole);
}
