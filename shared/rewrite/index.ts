/** What the shells use of this folder. */
export {
  addRole,
  assignmentsOf,
  changeRole,
  conditionsOf,
  editedRule,
  faultOfName,
  freeName,
  moveEnd,
  placeOfAssignment,
  removeRole,
  renameRole,
  setAssignments,
  setConditions,
  setFate,
  type RuleEdit,
} from './authoring/editRule';
export { explainMatch } from './authoring/explain';
export { blankRule, RULE_LEVELS, ruleFromElements, usualTypesOf } from './authoring/newRule';
export {
  fateOf,
  isForbidden,
  placeOfSide,
  rolesOf,
  rolesOn,
  rolesSeenFrom,
  type RuleRole,
  type RuleSide,
} from './authoring/roles';
export { listMatches, type TrialGraph } from './authoring/site';
export { capitalised, spaced } from './authoring/wording';
export { compileRule } from './compileRule';
export { ExpressionError, missedGoalText, RuleError } from './errors';
export { isName, parse, type Syntax } from './expression/parse';
export { COUNTS, FACTS, goalOf, rangeIn } from './goals';
export type { Match } from './match';
export { ruleOfGoal } from './program';
export { rulesOf } from './programTree';
export { withReferences } from './references';
export type { Assignments, Expression, NewNode, Program, Rule } from './rule';
export { SURFACES, TIERS, type Tier } from './scope';
export type { Offer } from './tally';
export { tileShapeOf } from './tiles/tileShape';
