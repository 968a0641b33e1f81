/** What the shells use of this folder. */
export { applyFlowRule, sketchSiteOf } from './applyByHand';
export { checkFlow } from './checkFlow';
export { flowOf } from './flowOf';
export { withBareEnds } from './growFlow';
export { bake } from './growth/bake';
export { placeholdersAround } from './growth/grow';
export { grownFlowAt, withGrownFlow, type GrownFlow } from './growth/grownFlow';
export { growSketch } from './growth/grownSketch';
export { squaredIn } from './growth/poses';
export { LEVEL_ATTRIBUTES } from './levelAttributes';
export { flowAlone } from './levelFlows';
export { openIntoGrownLevel } from './newLevels';
export { FLOW_RULES } from './rules/basicRules';
export { CYCLE_RULES } from './rules/cycleRules';
export { programsFor } from './rules/library';
export { MISSION_RULES } from './rules/missionRules';
export { FLOW_PROGRAMS } from './rules/programs';
export { keepingStoreys, putOnStoreys, storeysOfSketch } from './storeys';
export { withSeed, type Sowing } from './withSeed';

// These are large and seldom used, so they are fetched on demand.
export const loadExpand = (): Promise<typeof import('./expand')> => import('./expand');
