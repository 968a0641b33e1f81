import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flowOf } from '../../../shared/flow/flowOf';
import { localIdOf } from '../../../shared/graph/elementId';
import { checkLogic } from '../../../shared/logic/checkLogic';
import { searchFrom } from '../../../shared/logic/search';
import { createProject } from '../../../shared/project/schema';
import { bruteForce, type Tree } from './bruteForce';
import { anyDice, rollerOf, written } from './dice';

const RUNS = Number(process.env.CRATON_LOGIC_RUNS ?? 1000);

/** Each sketch has a temper of its own, so that tame ones, which the search takes its short cuts on, are common. */
function sketchOf(dice: number[]) {
  const { roll, pick } = rollerOf(dice);
  const sometimes =
    (percent = pick(0, 0, 15, 35)) =>
    () =>
      roll(100) < percent;
  const [isCompound, isOneWay, isLopsided, isGuarded, hasTeam, isOpen] = Array.from({ length: 6 }, () => sometimes());
  const trees = new Map<string, Tree>();
  const isDungeon = roll(3) === 0;
  const item = () => (isDungeon ? 'key' : pick('key', 'key', 'key', 'rope', 'rope', 'gem', 'lamp'));
  const tree = (depth: number): Tree => {
    if (depth > 2 || !isCompound()) return [pick(1, 1, 1, 1, 1, 2), item()];
    const kind = pick('and' as const, 'or' as const, 'not' as const);
    return kind === 'not' ? [kind, tree(depth + 1)] : [kind, tree(depth + 1), tree(depth + 1)];
  };
  const lock = (isLocked: boolean) => {
    const made = tree(0);
    trees.set(written(made), made);
    return isLocked ? written(made) : '';
  };
  const team = () => (hasTeam() ? pick('red', 'blue') : undefined);
  const count = 3 + roll(7);
  const bubbles = Array.from({ length: count }, (_, at) => ({
    id: `b${at}`,
    kind: at === 0 ? 'start' : at === count - 1 ? 'goal' : roll(15) === 0 ? pick('start', 'goal') : 'place',
    grants: Array.from({ length: pick(0, 1, 1, 1, 2) }, item),
    requires: lock(isGuarded()),
    team: team(),
    zone: isOpen() ? 'field' : undefined,
  }));
  const routes = Array.from({ length: count - 1 + roll(4) }, (_, at) => {
    const to = at < count - 1 ? at + 1 : roll(count);
    const from = at < count - 1 ? roll(isDungeon && roll(2) ? 1 : to) : (to + 1 + roll(count - 1)) % count;
    const requiresBack = isLopsided() ? lock(roll(2) === 0) : undefined;
    const ends = { from: `b${from}`, to: `b${to}` };
    return {
      id: `r${at}`,
      ...ends,
      oneWay: isOneWay() || (isDungeon && roll(5) === 0),
      requires: lock(roll(5) < 2),
      requiresBack,
      team: team(),
    };
  });
  // Some levels are won by coming back. On any bubble but a start, `wins` means nothing.
  if (roll(4) === 0) {
    for (const bubble of bubbles.filter((_, at) => at === 0 || roll(2) === 0))
      if (bubble.kind === 'goal') bubble.kind = 'place';
      else Object.assign(bubble, { wins: true }, bubble.kind === 'start' && { requires: lock(true) });
  }
  const items = [{ id: 'key', consumable: true }, { id: 'gem', consumable: true }, { id: 'rope' }];
  return { project: createProject({ zones: [{ id: 'field', open: true }], items, bubbles, routes }), trees };
}

test('the logic agrees with a search of every play', { timeout: 600_000 }, () => {
  const seen = { unwinnable: 0, softlock: 0, sound: 0 };
  const agrees = fc.property(anyDice, (dice) => {
    const { project, trees } = sketchOf(dice);
    const graph = flowOf(project);
    const about = JSON.stringify([project.bubbles, project.routes]);
    const starts = project.bubbles.filter(({ kind }) => kind === 'start');
    const truths = starts.map((start) => bruteForce(project, trees, start));
    const fates = truths.map(({ canWin, movesToGetStuck }) =>
      !canWin ? 'unwinnable' : movesToGetStuck === undefined ? 'sound' : 'softlock',
    );
    truths.forEach((truth, at) => {
      const start = graph.node(`bubble:${starts[at].id}`)!;
      const { canWin, softlocks } = searchFrom(graph, start, 1e6)!;
      seen[fates[at]]++;
      expect(!canWin ? 'unwinnable' : softlocks.length > 0 ? 'softlock' : 'sound', about).toBe(fates[at]);
      if (fates[at] === 'softlock') expect(softlocks[0].play!.length - 1, about).toBe(truth.movesToGetStuck);
      for (const { play } of softlocks) {
        expect(play && truth.getsStuck(play.map(({ bubble }) => localIdOf(bubble))), about).toBe(true);
      }
    });

    const findings = checkLogic(graph);
    for (const fate of ['unwinnable', 'softlock', 'undecided']) {
      expect(findings.some(({ kind }) => kind === fate)).toBe(fates.some((each) => each === fate));
    }
    const entered = truths.flatMap((truth) => truth.entered);
    expect(findings.find(({ kind }) => kind === 'unreachable')?.elements.map(localIdOf) ?? [], about).toEqual(
      project.bubbles.map(({ id }) => id).filter((id) => !entered.includes(id)),
    );
  });
  fc.assert(agrees, { numRuns: RUNS, seed: 5 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(RUNS / 20);
});
