/** Which programs and rules run which others. */
import { produce } from 'immer';
import { programsFor } from '../flow/rules/library';
import type { Project } from '../project/schema';
import { callsIn, rulesOf } from '../rewrite/programTree';
import type { Program, Rule } from '../rewrite/rule';
import { rulesFor } from './library';

const settingsOf = ({ replace }: Rule): (Record<string, string> | undefined)[] => [
  ...Object.values(replace.nodes ?? {}).map(({ set }) => set),
  ...Object.values(replace.set ?? {}),
];

export const makesPlaceholderOf = (rule: Rule, program: string): boolean =>
  settingsOf(rule).some((set) => set?.program?.includes(`"${program}"`));

/** The rule, with the programs of the placeholders that it makes renamed. */
export const withPlaceholdersOf = (rule: Rule, rename: (program: string) => string | undefined): Rule =>
  produce(rule, (draft) => {
    for (const set of settingsOf(draft))
      if (set?.program) set.program = set.program.replace(/"([^"]*)"/g, (_, id: string) => `"${rename(id) ?? id}"`);
  });

/** The ids of all that these programs can come to run: by naming it, by a call, or by making a placeholder. */
export function reachOf(project: Project, roots: readonly Program[]): Record<'programs' | 'rules', Set<string>> {
  const [allPrograms, allRules] = [programsFor(project), rulesFor(project)];
  const [programs, rules] = [new Set<string>(), new Set<string>()];
  function visit(program: Program): void {
    for (const id of callsIn(program)) programs.add(id);
    const named = new Set(rulesOf(program));
    for (const rule of allRules.filter(({ id }) => named.has(id) && !rules.has(id))) {
      rules.add(rule.id);
      for (const { id } of allPrograms) if (makesPlaceholderOf(rule, id)) programs.add(id);
    }
  }
  roots.forEach(visit);
  // A set's iterator visits what is added meanwhile.
  for (const id of programs) for (const each of allPrograms) if (each.id === id) visit(each.program);
  return { programs, rules };
}
