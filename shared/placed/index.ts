/** What the shells use of this folder. */
export { Footholds, type Foothold } from './Footholds';
export { BLOCKOUT_COLOR, shapeOfObject, tintIn } from './objectShapes';
