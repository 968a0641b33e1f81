/** What the shells use of this folder. */
export { placeBesideWay } from './gates/besideWay';
export { Footholds, type Foothold } from './Footholds';
export { shapeOfGate } from './gates/gateShapes';
export { carriedTo, footholdOfGate, gateSitesOf, recordOfGate } from './gates/gateSites';
export { glowsOf } from './glows';
export { BLOCKOUT_COLOR, shapeOfObject, tintIn } from './objectShapes';
