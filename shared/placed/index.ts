/** What the shells use of this folder. */
export { placeBesideWay } from './besideWay';
export { Footholds, type Foothold } from './Footholds';
export { shapeOfGate } from './gateShapes';
export { carriedTo, footholdOfGate, gateSitesOf, recordOfGate } from './gateSites';
export { glowsOf } from './glows';
export { BLOCKOUT_COLOR, shapeOfObject, tintIn } from './objectShapes';
