/** What the shells use of this folder. */
export { blockoutOf } from './blockout';
export { EYE_M, STEP_S, type Body } from './body';
export { Door } from './doors';
export { nearest, playLevelOf, type PlayLevel } from './level';
export { piecePlacer, type PiecePlacer } from './pieces';
export { Playtest, type Intent, type PlayState } from './playtest';
