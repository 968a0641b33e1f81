/** What the shells use of this folder. */
export { doubtsAbout, type Doubt } from './doubts';
export { addPack } from './edits/addPack';
export { addSketch } from './edits/addSketch';
export { duplicateOf, namesRule, originalOf, runBeside, runInPlaceOf, runLastIn } from './edits/copies';
export { fragmentOf, itemsMentionedIn, type Fragment } from './edits/fragment';
export {
  lossesOfKit,
  lossesOfModel,
  lossesOfPreset,
  lossesOfProgram,
  lossesOfRule,
  lossesOfTypes,
} from './edits/losses';
export { moveIntoLevel } from './edits/moveIntoLevel';
export {
  addStage,
  builtInProgram,
  callOf,
  changeStage,
  changeStages,
  keptFor,
  moveStage,
  newProgram,
  removeProgram,
  removeStage,
  resetRecipe,
  saveProgram,
  updateBuiltIns,
} from './edits/programs';
export { asList, movePart, partsIn, replacePart, withParts, type Part, type PartPath } from './edits/programTree';
export {
  changeRule,
  deleteRule,
  isBuiltInRule,
  originOf,
  putRule,
  resetRule,
  ruleWithId,
  usersOf,
  type Origin,
} from './edits/rules';
export { idleRulesOf, idleStagesOf, recipeFor, rulesFor, type Pack } from './library';
export { attributesOfRole, kindsForTier, vocabularyFor, wordsOf } from './vocabulary';
