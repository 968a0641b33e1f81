import type { Program } from './rule';

/** What each id that a program names is to become. A rule or a call that becomes nothing is left out. */
export interface Renaming {
  rule(id: string): string | undefined;
  program?(id: string): string | undefined;
}

export function withReferences(program: Program, renaming: Renaming): Program {
  const renamed = (part: Program): Program => withReferences(part, renaming);
  switch (program.kind) {
    case 'once':
      return { ...program, rules: program.rules.flatMap((id) => renaming.rule(id) ?? []) };
    case 'call': {
      const id = renaming.program ? renaming.program(program.program) : program.program;
      return id === undefined ? { kind: 'sequence', steps: [] } : { ...program, program: id };
    }
    case 'sequence':
      return { ...program, steps: program.steps.map(renamed) };
    case 'choice':
      return { ...program, options: program.options.map((option) => ({ ...option, body: renamed(option.body) })) };
    default:
      return { ...program, body: renamed(program.body) };
  }
}
