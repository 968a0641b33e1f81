import { builtInRules, programsFor, recipeFor, rulesFor } from '../library/grammar';
import { callsIn, rulesOf } from '../rewrite/programTree';
import type { Program, Rule } from '../rewrite/rule';
import { GRAMMAR_LIMITS, growsFlow } from './grammarSchema';
import type { Project } from './schema';

/** Raised with each release that may grow other land from the same project. */
const GENERATOR_VERSION = 4;

/** The expressions by which a rule makes placeholders. */
const programsSetBy = ({ replace }: Rule): string[] =>
  [...Object.values(replace.nodes ?? {}).map(({ set }) => set), ...Object.values(replace.set ?? {})].flatMap(
    (set) => set?.program ?? [],
  );

/** The project as it is saved: with this generator's version, and a copy of each built-in flow program and rule that it runs. */
export function stamped(project: Project): Project {
  const [allPrograms, allRules] = [programsFor(project), rulesFor(project)];
  const roots = recipeFor(project).stages.flatMap((stage) => (growsFlow(stage) && stage.program) || []);
  const programs = new Set([...project.bubbles.flatMap(({ program }) => program ?? []), ...roots.flatMap(callsIn)]);
  const rules = new Set<string>();
  const useRules = (program: Program): void => {
    for (const rule of allRules.filter(({ id }) => rulesOf(program).includes(id))) {
      rules.add(rule.id);
      for (const { id } of allPrograms)
        if (programsSetBy(rule).some((text) => text.includes(`"${id}"`))) programs.add(id);
    }
  };
  roots.forEach(useRules);
  for (const id of programs) {
    const program = allPrograms.find((each) => each.id === id)?.program;
    if (!program) continue;
    useRules(program);
    for (const called of callsIn(program)) programs.add(called);
  }
  const missing = <Entry extends { id: string }>(
    all: readonly Entry[],
    used: ReadonlySet<string>,
    own: readonly Entry[],
  ): Entry[] => all.filter((entry) => used.has(entry.id) && !own.includes(entry));
  return {
    ...project,
    generator: GENERATOR_VERSION,
    programs: [...project.programs, ...missing(allPrograms, programs, project.programs)].slice(
      0,
      GRAMMAR_LIMITS.programs,
    ),
    rules: [
      ...project.rules,
      ...missing(
        builtInRules(project.surface).filter((rule) => allRules.includes(rule)),
        rules,
        project.rules,
      ),
    ].slice(0, GRAMMAR_LIMITS.rules),
  };
}

export function warnOfOtherGenerator({ generator = GENERATOR_VERSION }: Project): string[] {
  if (generator === GENERATOR_VERSION) return [];
  return [
    `It was saved with generator ${generator}, and this Craton has ${GENERATOR_VERSION}. The sketch is the same, but the land may differ.`,
  ];
}
