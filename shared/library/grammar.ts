import type { FlowProgram } from '../project/grammarSchema';
import type { Project } from '../project/schema';
import type { Rule } from '../rewrite/rule';
import type { Recipe } from '../world/recipe/stage';
import { FLOW_PROGRAMS, PROGRAM_RULES } from './flow/programs';
import { PLANET_RECIPE } from './planet/recipe';
import { DEFAULT_RECIPE } from './recipe';

/** The built-in entries in their order, each replaced by the project's of the same id, and then the project's others. */
function withOwn<Entry extends { id: string }>(builtIn: readonly Entry[], own: readonly Entry[]): Entry[] {
  return [...new Map([...builtIn, ...own].map((entry) => [entry.id, entry])).values()];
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

export const rulesFor = ({ surface, rules }: Pick<Project, 'surface' | 'rules'>): Rule[] =>
  withOwn(
    builtInRules(surface),
    rules.filter((rule) => servesOn(surface, rule)),
  );

export const programsFor = ({ programs }: Pick<Project, 'programs'>): FlowProgram[] => withOwn(FLOW_PROGRAMS, programs);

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
