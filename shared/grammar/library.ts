import { remembered } from '../cache/remembered';
import { programsFor, servesOn } from '../flow/rules/library';
import { PROGRAM_RULES } from '../flow/rules/programs';
import { layered } from '../graph/grouped';
import type { Recipe } from '../pipeline/recipe';
import type { PresetList } from '../project/presets/presetKinds';
import { changesBetween, recipeFieldOf, withChangedStages } from '../project/recipeChanges';
import { grammarFields, type Stage, type StageChange } from '../project/records/grammarSchema';
import type { Project } from '../project/schema';
import { rulesOf } from '../rewrite/programTree';
import type { Rule } from '../rewrite/rule';
import { SURFACES, type Surface } from '../rewrite/scope';
import { SURFACE_RECORDS } from '../surfaces/surfaces';

const rulesOn = (surface: Project['surface']): Rule[] => [
  ...PROGRAM_RULES,
  ...SURFACE_RECORDS[surface].recipe.rules.map((rule) => ({ ...rule, surface })),
];
const BUILT_IN_RULES = new Map(SURFACES.map((surface) => [surface, rulesOn(surface)]));

export const builtInRules = (surface: Project['surface']): Rule[] => BUILT_IN_RULES.get(surface) ?? [];

export const rulesFor = ({ surface, keptRules, rules }: Pick<Project, 'surface' | 'keptRules' | 'rules'>): Rule[] =>
  layered(
    builtInRules(surface),
    keptRules,
    rules.filter((rule) => servesOn(surface, rule)),
  );

export const stagesOn = (surface: Surface, holder: Pick<Project, 'flatRecipe' | 'planetRecipe'>): Stage[] =>
  withChangedStages(SURFACE_RECORDS[surface].recipe.stages, holder[recipeFieldOf(surface)]);

/** What a project holds for a recipe of these stages. */
export const changesFor = (surface: Surface, stages: readonly Stage[]): StageChange[] | undefined =>
  changesBetween(SURFACE_RECORDS[surface].recipe.stages, stages);

/** The stages that grow this project, and every rule that they can name. The same project gives the same object. */
export const recipeFor = remembered((project: Project): Recipe => {
  const { surface } = project;
  const own = { stages: stagesOn(surface, project), rules: rulesFor(project), programs: programsFor(project) };
  const { isDue, recipe: builtIn } = SURFACE_RECORDS[surface];
  const whole = { ...builtIn, ...own };
  return { ...whole, stages: own.stages.filter((stage) => isDue?.(stage, project, whole) ?? true) };
});

/** The stages of the project's recipe that are for a space that its level does not have. */
export function idleStagesOf(project: Project): Stage[] {
  const due = new Set(recipeFor(project).stages.map(({ id }) => id));
  return stagesOn(project.surface, project).filter(({ id }) => !due.has(id));
}

/** The ids of the rules that only those stages name. */
export function idleRulesOf(project: Project): Set<string> {
  const namedIn = (stages: readonly Stage[]): string[] =>
    stages.flatMap(({ program }) => (program ? rulesOf(program) : []));
  const due = new Set(namedIn(recipeFor(project).stages));
  return new Set(namedIn(idleStagesOf(project)).filter((id) => !due.has(id)));
}

/** A project's grammar and presets, without its sketch. */
export type Pack = Pick<Project, keyof typeof grammarFields | PresetList | 'rulesOff'> &
  Partial<Pick<Project, 'keptRules' | 'keptPrograms'>>;
