import { operate, rewrite } from '../pipeline/assemble';
import { callForGateways } from './entities/callForGateways';
import { placeEntities } from './entities/placeEntities';
import { QUOTA_RULES } from './entities/quotaRules';
import { rigLinks } from './links/rigLinks';
import { placeObjects } from './objects/placeObjects';
import { swapModels } from './swapModels';

/** What stands in the finished level, in any space. */
export const PLACING_STAGES = [
  rewrite('mesh', 'quotas', 'Call for entities', QUOTA_RULES),
  operate('mesh', 'gateways', 'Call for gateways', callForGateways),
  operate('mesh', 'objects', 'Place the objects', placeObjects),
  operate('mesh', 'rigs', 'Rig the links', rigLinks),
  operate('mesh', 'swaps', 'Swap models', swapModels),
  operate('mesh', 'entities', 'Place the entities', placeEntities),
];
