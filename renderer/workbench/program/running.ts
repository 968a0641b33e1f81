import { programsFor } from '../../../shared/flow';
import { recipeFor } from '../../../shared/grammar';
import type { Project } from '../../../shared/project';
import { withReferences, type Program } from '../../../shared/rewrite';

/** What a build runs a program on. Only then does the build say anything about its goals. */
export type Running = 'sketch' | 'placeholder' | undefined;

function callsIn(program: Program | undefined): string[] {
  const calls: string[] = [];
  if (program) withReferences(program, { rule: (id) => id, program: (id) => void calls.push(id) });
  return calls;
}

export function runningOf(project: Project, id: string): Running {
  const programs = programsFor(project);
  const isReachedFrom = (first: readonly string[]): boolean => {
    const reached = new Set(first);
    for (const caller of reached)
      for (const called of callsIn(programs.find((each) => each.id === caller)?.program)) reached.add(called);
    return reached.has(id);
  };
  if (isReachedFrom(recipeFor(project).stages.flatMap(({ program, off }) => (off ? [] : callsIn(program)))))
    return 'sketch';
  return isReachedFrom(project.bubbles.flatMap(({ program }) => program ?? [])) ? 'placeholder' : undefined;
}
