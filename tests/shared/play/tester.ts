import { angleOf, distance, offsetOf, type Point } from '../../../shared/geometry/plane';
import { onMap, STEP_S } from '../../../shared/play/body';
import type { PlayLevel } from '../../../shared/play/level';
import { piecePlacer } from '../../../shared/play/pieces';
import { Playtest, type Intent } from '../../../shared/play/playtest';
import { postsFrom } from '../../../shared/scene/floors';
import { INSTANCE_STRIDE } from '../../../shared/scene/scene';

/** Plays by the same inputs as a person. */
export function tester(level: PlayLevel, from?: string) {
  const playtest = new Playtest(level, from && `bubble:${from}`);
  const me = {
    playtest,
    state: playtest.start,
    do(intent: Intent, seconds = STEP_S) {
      for (let at = 0; at < Math.round(seconds / STEP_S); at++) me.state = playtest.step(me.state, intent);
    },
    goTo(target: Point, withinM = 1, intent: Intent = {}) {
      for (let left = distance(onMap(me.state.body), target) * 30 + 90; left > 0; left--) {
        if (distance(onMap(me.state.body), target) < withinM) return true;
        me.do({ ahead: 1, turn: angleOf(offsetOf(onMap(me.state.body), target)) - me.state.facing, ...intent });
      }
      return false;
    },
    /** Says whether the far end of the road was reached. */
    follow(to: string, intent: Intent = {}) {
      const ends = [me.state.bubble, `bubble:${to}`];
      const road = level.walks.find(({ from, to }) => ends.every((end) => end === from || end === to))!;
      const withinM = level.storeys ? 0.4 : 1.5;
      return postsFrom(road, ends[0]).every((post) => me.goTo(post, withinM, intent)) && me.state.bubble === ends[1];
    },
    held: () => Object.fromEntries(playtest.rules.held(me.state.progress, me.state.collectedS.keys())),
    leaves: () =>
      piecePlacer(playtest)(me.state).flatMap(({ role, placements }) => (role === 'gate' ? [...placements] : [])),
    shown: (model: string) =>
      piecePlacer(playtest)(me.state).find((each) => each.model === model)!.placements.length / INSTANCE_STRIDE,
  };
  return me;
}
