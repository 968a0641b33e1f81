import type { FlowProgram } from '../project/grammarSchema';
import type { Project } from '../project/schema';
import type { Rule } from '../rewrite/rule';
import type { Recipe } from '../world/recipe/stage';
import { FLOW_PROGRAMS, PROGRAM_RULES } from './flow/programs';
import { PLANET_RECIPE } from './planet/recipe';
import { DEFAULT_RECIPE } from './recipe';

/** An entry takes the place of the one with its id in an earlier list. */
export function layered<Entry extends { id: string }>(...lists: (readonly Entry[])[]): Entry[] {
  return [...new Map(lists.flat().map((entry) => [entry.id, entry])).values()];
}

export const builtInRecipe = (surface: Project['surface']): Recipe =>
  surface === 'planet' ? PLANET_RECIPE : DEFAULT_RECIPE;

const rulesOn = (surface: Project['surface']): Rule[] => [
  ...PROGRAM_RULES,
  ...builtInRecipe(surface).rules.map((rule) => ({ ...rule, surface })),
];
const BUILT_IN_RULES = { flat: rulesOn('flat'), planet: rulesOn('planet') };

export const builtInRules = (surface: Project['surface']): Rule[] => BUILT_IN_RULES[surface];

export const servesOn = (surface: Project['surface'], rule: Rule): boolean => (rule.surface ?? surface) === surface;

export const recipeFieldOf = (surface: Project['surface']): 'flatRecipe' | 'planetRecipe' => `${surface}Recipe`;

export const rulesFor = ({ surface, keptRules, rules }: Pick<Project, 'surface' | 'keptRules' | 'rules'>): Rule[] =>
  layered(
    builtInRules(surface),
    keptRules,
    rules.filter((rule) => servesOn(surface, rule)),
  );

export const programsFor = ({ keptPrograms, programs }: Pick<Project, 'keptPrograms' | 'programs'>): FlowProgram[] =>
  layered(FLOW_PROGRAMS, keptPrograms, programs);

const recipes = new WeakMap<Project, Recipe>();

/** The stages that grow this project, and every rule that they can name. The same project gives the same object. */
export function recipeFor(project: Project): Recipe {
  let recipe = recipes.get(project);
  if (!recipe) {
    const stages = project[recipeFieldOf(project.surface)] ?? builtInRecipe(project.surface).stages;
    recipes.set(project, (recipe = { rules: rulesFor(project), stages }));
  }
  return recipe;
}
