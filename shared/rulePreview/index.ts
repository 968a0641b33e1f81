/** What the shells use of this folder. */
export type { Preview } from './preview';
export {
  faultOf,
  nameOfMatch,
  matchCountOf,
  tryRule,
  type RuleFault,
  type RuleReport,
  type TrialRequest,
} from './tryRule';
