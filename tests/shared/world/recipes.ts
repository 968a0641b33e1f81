import { changesFor } from '../../../shared/grammar/library';
import { FLAT_RECIPE } from '../../../shared/surfaces/flat';
import { LevelBuilder } from '../../../shared/world/levelBuilder';

export const FLAT_STAGES = FLAT_RECIPE.stages;

/** What a project holds for a flat recipe of these stages. */
export const recipeOf = (stages) => changesFor('flat', stages);

export const stagesUpTo = (last: string) => FLAT_STAGES.slice(0, FLAT_STAGES.findIndex(({ id }) => id === last) + 1);

export const UNCHECKED = recipeOf(FLAT_STAGES.filter(({ id }) => id !== 'check'));

/** Builds every project by one recipe. */
export class BuilderOf extends LevelBuilder {
  constructor(private readonly flatRecipe) {
    super();
  }

  override build(project, listener?) {
    return super.build({ ...project, flatRecipe: this.flatRecipe }, listener);
  }
}
