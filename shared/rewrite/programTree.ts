import { ProgramError } from './errors';
import type { Program } from './rule';

export interface NamedProgram {
  readonly id: string;
  readonly program: Program;
}

/** Calls that fan out could otherwise make a tree too large to hold. */
const MOST_CALLS = 1000;
const NOTHING: Program = { kind: 'sequence', steps: [] };

function partsOf(program: Program): Program[] {
  if (program.kind === 'sequence') return program.steps;
  if (program.kind === 'choice') return program.options.map(({ body }) => body);
  return 'body' in program ? [program.body] : [];
}

/** The ids of the rules that a program names itself, in order. */
export const rulesOf = (program: Program): string[] =>
  program.kind === 'once' ? program.rules : partsOf(program).flatMap(rulesOf);

/** The program as it runs: without the parts that are off, and with each call replaced by what it calls. */
export function resolved(whole: Program, library: readonly NamedProgram[] = []): Program {
  let callCount = 0;
  function resolve(program: Program, callers: readonly string[]): Program {
    if (program.off) return NOTHING;
    const part = (each: Program): Program => resolve(each, callers);
    switch (program.kind) {
      case 'once':
        return program;
      case 'sequence':
        return { ...program, steps: program.steps.map(part) };
      case 'choice':
        return { ...program, options: program.options.map(({ weight, body }) => ({ weight, body: part(body) })) };
      case 'call': {
        const called = library.find(({ id }) => id === program.program);
        if (!called) throw new ProgramError(`No program is called "${program.program}".`);
        if (callers.includes(called.id)) throw new ProgramError(`The program "${called.id}" calls itself.`);
        if (++callCount > MOST_CALLS) throw new ProgramError(`A program can make at most ${MOST_CALLS} calls.`);
        return resolve(called.program, [...callers, called.id]);
      }
      default:
        return { ...program, body: part(program.body) };
    }
  }
  return resolve(whole, []);
}

export const callsIn = (program: Program): string[] =>
  program.kind === 'call' ? [program.program] : partsOf(program).flatMap(callsIn);
