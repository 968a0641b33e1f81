import { atPlace, RuleError } from '../errors';
import type { Expression } from '../rule';
import type { ComputedAttributes } from './computed';
import { compileSyntax } from './evaluate';
import { GraphDialect, type Named, type Term } from './graphExpression';
import { isName, parse, type Syntax } from './parse';

/** The names that one part of a rule can see, in order of slot. Whatever it refuses, it refuses by rule and place. */
export class Namespace {
  constructor(
    readonly ruleId: string,
    private readonly computed: ComputedAttributes,
    readonly names: readonly Named[] = [],
  ) {}

  /** These names, and those of the nodes and edges that a pattern or a replacement brings. */
  extend(place: string, part: { nodes?: object; edges?: object }, pending = false): Namespace {
    const names = [...this.names];
    for (const kind of ['node', 'edge'] as const) {
      for (const name of Object.keys(part[`${kind}s`] ?? {})) {
        const where = `${place}.${kind}s.${name}`;
        if (!isName(name)) this.refuse(where, 'a name is one word of letters and digits, and not one of the language.');
        if (names.some((named) => named.name === name)) this.refuse(where, `the name "${name}" is in use already.`);
        names.push({ name, kind, pending });
      }
    }
    return new Namespace(this.ruleId, this.computed, names);
  }

  slotOf(place: string, name: string, kind?: Named['kind']): number {
    const slot = this.names.findIndex((named) => named.name === name && named.kind === (kind ?? named.kind));
    return slot >= 0 ? slot : this.refuse(place, `no ${kind ?? 'element'} here is called "${name}".`);
  }

  dialect(place = 'match'): GraphDialect {
    return new GraphDialect(this.ruleId, place, this.names, this.computed);
  }

  term(place: string, expression: Expression): Term {
    return atPlace(this.ruleId, place, () => this.compile(place, parse(expression)));
  }

  terms(place: string, expressions: readonly Expression[] = []): Term[] {
    return expressions.map((expression, at) => this.term(`${place}[${at}]`, expression));
  }

  refuse(place: string, problem: string): never {
    throw new RuleError(this.ruleId, place, problem);
  }

  private compile(place: string, syntax: Syntax): Term {
    const dialect = this.dialect(place);
    const term = { evaluate: compileSyntax(syntax, dialect), reads: dialect.reads };
    if (syntax.kind !== 'binary' || syntax.operator !== 'in') return term;
    const [member, list] = syntax.operands;
    if (member.kind !== 'name') return term;
    const slot = this.names.findIndex(({ name }) => name === member.name);
    return { ...term, membership: { slot, list: this.compile(place, list) } };
  }
}
