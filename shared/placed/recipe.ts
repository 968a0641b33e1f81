import { operate } from '../pipeline/assemble';
import { placeEntities } from './placeEntities';
import { placeObjects } from './placeObjects';

/** What stands in the finished level, in any space. */
export const PLACING_STAGES = [
  operate('mesh', 'objects', 'Place the objects', placeObjects),
  operate('mesh', 'entities', 'Place the entities', placeEntities),
];
