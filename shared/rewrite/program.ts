import { keyedUnit, mix } from '../geometry/hash';
import type { Change, Patch } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { invert, netChanges } from '../graph/patch';
import { compileRule, type CompiledRule } from './compileRule';
import type { ComputedAttributes } from './computed';
import { BudgetError, GoalError, RuleError } from './errors';
import { findMatches, matchOf, scopeOf, type Match, type MatchOptions } from './match';
import { MatchQueue, type Candidate } from './matchQueue';
import type { Expression, Program, Rule } from './rule';

export interface Application {
  readonly rule: Rule;
  readonly match: Match;
  readonly patch: Patch;
}

export interface ProgramOptions extends MatchOptions {
  readonly rules: readonly Rule[];
  /** Ids of rules that never match. */
  readonly off?: ReadonlySet<string>;
  /** What the goals of a `retry` can read of `level`. */
  readonly goals?: ComputedAttributes;
  /** The most applications that the program may make. */
  readonly budget?: number;
}

export const DEFAULT_BUDGET = 100_000;

/** Yields its applications, and returns whether it made any. */
type Steps = Generator<Application, boolean>;
type Options = Extract<Program, { kind: 'choice' }>['options'];

interface Next {
  readonly queue: MatchQueue;
  readonly candidate: Candidate;
}

/** The ids of the rules that a program names, in order. */
export function rulesOf(program: Program): string[] {
  switch (program.kind) {
    case 'once':
      return program.rules;
    case 'sequence':
      return program.steps.flatMap(rulesOf);
    case 'times':
    case 'while':
    case 'retry':
      return rulesOf(program.body);
    case 'choice':
      return program.options.flatMap(({ body }) => rulesOf(body));
  }
}

/** A goal is a condition on a node called `level`, which may be any node, since a level's attributes read alike on all. */
function isMet(goal: Expression, graph: Graph, { seedOf, goals }: ProgramOptions): boolean {
  const rule: Rule = {
    id: 'goal',
    name: '',
    description: '',
    level: 'flow',
    match: { nodes: { level: {} }, where: [goal] },
    replace: {},
  };
  return findMatches(graph, rule, { seedOf, computed: goals }).length > 0;
}

class Run {
  private readonly rules = new Map<string, CompiledRule>();
  /** A rule's queue is made when it is first needed, and catches up with the history whenever it is needed again. */
  private readonly queues = new Map<string, { queue: MatchQueue; seenChanges: number }>();
  private readonly history: Change[] = [];
  private stepCount = 0;

  constructor(
    private readonly graph: Graph,
    private readonly options: ProgramOptions,
    ruleIds: readonly string[],
  ) {
    for (const id of ruleIds) {
      const rule = options.rules.find((each) => each.id === id);
      if (!rule) throw new RuleError(id, 'in the program', 'no rule has this id.');
      if (!options.off?.has(id)) this.rules.set(id, compileRule(rule, options.computed));
    }
  }

  *run(program: Program): Steps {
    let stepped = false;
    switch (program.kind) {
      case 'once':
        return yield* this.once(program.rules);
      case 'choice':
        return yield* this.choose(program.options);
      case 'retry':
        return yield* this.retry(program);
      case 'sequence':
        for (const step of program.steps) if (yield* this.run(step)) stepped = true;
        return stepped;
      case 'times':
      case 'while': {
        const count = program.kind === 'times' ? program.count : Infinity;
        for (let turn = 0; turn < count && (yield* this.run(program.body)); turn++) stepped = true;
        return stepped;
      }
    }
  }

  private *once(ruleIds: readonly string[]): Steps {
    for (let next = this.best(ruleIds); next; next = this.best(ruleIds)) {
      const { queue, candidate } = next;
      const patch = queue.applyBest();
      if (!patch) continue;
      const { rule } = queue.compiled;
      const { budget = DEFAULT_BUDGET } = this.options;
      if (++this.stepCount > budget) {
        this.graph.apply(invert(patch));
        throw new BudgetError(rule.id, budget);
      }
      for (const change of patch) this.history.push(change);
      const { state } = this.graph;
      yield { rule, match: matchOf(queue.compiled, candidate.ids), patch };
      // The caller may have changed the graph meanwhile.
      if (this.graph.state !== state) this.queues.clear();
      return true;
    }
    return false;
  }

  /** Each try is made on a copy. The one that succeeds is then made again, in the open, and goes the same way. */
  private *retry({ tries, until, body }: Extract<Program, { kind: 'retry' }>): Steps {
    const { graph, options } = this;
    let unmet = '';
    for (let turn = 0; turn < tries; turn++) {
      const redrawn = { ...options, seedOf: (id: string): number => mix(options.seedOf(id), turn) };
      const trial = graph.clone();
      const stepCount = [...runProgram(trial, body, redrawn)].length;
      unmet = until.find((goal) => !isMet(goal, trial, options)) ?? '';
      if (unmet) continue;
      yield* runProgram(graph, body, redrawn);
      this.queues.clear();
      return stepCount > 0;
    }
    throw new GoalError(tries, unmet);
  }

  /** The draw is keyed by the best match of each option, so it is made afresh whenever one of those is used up. */
  private *choose(options: Options): Steps {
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
      if (yield* this.run(chosen.body)) return true;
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

  private queueOf(ruleId: string): MatchQueue | undefined {
    const compiled = this.rules.get(ruleId);
    if (!compiled) return undefined;
    const { history } = this;
    let entry = this.queues.get(ruleId);
    if (!entry) {
      entry = { queue: new MatchQueue(compiled, scopeOf(this.graph, this.options)), seenChanges: history.length };
      this.queues.set(ruleId, entry);
    } else if (entry.seenChanges < history.length) {
      entry.queue.update(netChanges(history.slice(entry.seenChanges)));
      entry.seenChanges = history.length;
    }
    return entry.queue;
  }
}

/** Rewrites the graph in place, and yields after each application. A faulty rule is refused before the first. */
export function* runProgram(graph: Graph, program: Program, options: ProgramOptions): Generator<Application, void> {
  yield* new Run(graph, options, rulesOf(program)).run(program);
}
