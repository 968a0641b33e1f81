/** What the shells use of this folder. */
export type { Preview } from './preview';
export { faultOf, nameOfMatch, tallyOf, tryRule, type Fault, type RuleReport, type TrialRequest } from './tryRule';
