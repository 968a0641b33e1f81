import { current } from 'immer';
import { programsFor, servesOn } from '../../flow/rules/library';
import { switchRule } from '../../project/edits/change';
import { removeWhere } from '../../project/edits/remove';
import { isAmong } from '../../project/records/grammarSchema';
import type { Edit, Project } from '../../project/schema';
import { editedRule, type RuleEdit } from '../../rewrite/authoring/editRule';
import { rulesOf } from '../../rewrite/programTree';
import { withReferences } from '../../rewrite/references';
import type { Rule } from '../../rewrite/rule';
import { SURFACES } from '../../rewrite/scope';
import { builtInRules, recipeFor, rulesFor } from '../library';
import { requireRoom } from './programs';

/** A changed rule is the project's, and has a built-in's id. */
export type Origin = 'built-in' | 'changed' | 'own';

export const ruleWithId = (project: Project, id: string): Rule | undefined =>
  rulesFor(project).find((rule) => rule.id === id);

const BUILT_IN_IDS = new Set(SURFACES.flatMap(builtInRules).map(({ id }) => id));

export const isBuiltInRule = (id: string): boolean => BUILT_IN_IDS.has(id);

export function originOf({ rules, surface }: Project, id: string): Origin {
  if (!rules.some((rule) => rule.id === id && servesOn(surface, rule))) return 'built-in';
  return isBuiltInRule(id) ? 'changed' : 'own';
}

/** The programs and the stages that name a rule. */
export function usersOf(project: Project, id: string): { kind: 'program' | 'recipe'; id: string; name: string }[] {
  const programs = programsFor(project).filter(({ program }) => rulesOf(program).includes(id));
  const stages = recipeFor(project).stages.filter(({ program }) => program && rulesOf(program).includes(id));
  return [
    ...programs.map((program) => ({ kind: 'program' as const, id: program.id, name: program.name || program.id })),
    ...stages.map((stage) => ({ kind: 'recipe' as const, id: project.surface, name: stage.name || stage.id })),
  ];
}

/** Adds a rule to the project, or replaces the one with its id. One that is just as it was built in needs no record. */
export const putRule =
  (rule: Rule): Edit =>
  (draft) => {
    const { rules, surface } = draft;
    if (isAmong(rulesFor({ ...current(draft), rules: [] }), rule)) return resetRule(rule.id)(draft);
    const at = rules.findIndex((each) => each.id === rule.id && servesOn(surface, each));
    if (at < 0) requireRoom('rules', rules.length + 1);
    rules[at < 0 ? rules.length : at] = rule;
  };

/** The first change to a built-in rule copies it into the project, under the same id. */
export const changeRule =
  (id: string, ...edits: readonly RuleEdit[]): Edit =>
  (draft) => {
    const before = ruleWithId(current(draft), id);
    if (!before) return;
    const after = editedRule(before, ...edits);
    if (JSON.stringify(after) !== JSON.stringify(editedRule(before))) putRule(after)(draft);
  };

export const resetRule =
  (id: string): Edit =>
  (draft) =>
    removeWhere(draft.rules, (rule) => rule.id === id && servesOn(draft.surface, rule));

/** Takes it out of the programs and the recipes too, so that they still run. */
export const deleteRule =
  (id: string): Edit =>
  (draft) => {
    resetRule(id)(draft);
    switchRule(id, true)(draft);
    for (const user of [...draft.programs, ...(draft.flatRecipe ?? []), ...(draft.planetRecipe ?? [])]) {
      if (!user.program || !rulesOf(user.program).includes(id)) continue;
      user.program = withReferences(current(user.program), { rule: (each) => (each === id ? undefined : each) });
    }
  };
