import { operate, rewrite } from '../pipeline/assemble';
import { callForGateways } from './callForGateways';
import { placeEntities } from './placeEntities';
import { placeObjects } from './placeObjects';
import { QUOTA_RULES } from './quotaRules';
import { swapModels } from './swapModels';

/** What stands in the finished level, in any space. */
export const PLACING_STAGES = [
  rewrite('mesh', 'quotas', 'Call for entities', QUOTA_RULES),
  operate('mesh', 'gateways', 'Call for gateways', callForGateways),
  operate('mesh', 'objects', 'Place the objects', placeObjects),
  operate('mesh', 'swaps', 'Swap models', swapModels),
  operate('mesh', 'entities', 'Place the entities', placeEntities),
];
