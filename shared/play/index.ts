/** What the shells use of this folder. */
export { blockoutOf } from './blockout';
export { EYE_M, STEP_S, type Body } from './body';
export { Door } from './doors';
export { playLevelIn, playLevelOf, type PlayLevel } from './level';
export type { OfferedStart } from './objectives';
export { piecePlacer, type PiecePlacer } from './pieces';
export { unpackPlayable, type Playable, type PlayableGame, type TravelMap } from './playable';
export { Playtest, type Intent, type PlayState } from './playtest';
export { itineraryOf, Playthrough, type Itinerary } from './playthrough';
export { layoutOf, TraceRecorder, writeTrace, type TraceSample } from './playTrace';
export { Rules } from './rules';
export { Voyage, type VoyageState } from './voyage';
