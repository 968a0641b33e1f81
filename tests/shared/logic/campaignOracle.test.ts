import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFlow } from '../../../shared/flow/checkFlow';
import { flowsWithin } from '../../../shared/flow/levelFlows';
import { localIdOf } from '../../../shared/graph/elementId';
import { spenderOfCheck } from '../../../shared/logic/budget';
import { foldLevels } from '../../../shared/logic/campaign/foldLevels';
import { joinLevels } from '../../../shared/logic/campaign/joinLevels';
import { searchFolded } from '../../../shared/logic/campaign/searchCampaign';
import { createProject } from '../../../shared/project/schema';
import { bruteForce, type Tree } from './bruteForce';
import { anyDice, rollerOf, written } from './dice';

const RUNS = Number(process.env.CRATON_LOGIC_RUNS ?? 500);

/** Two to four small levels. Tame ones keep their keys to themselves and pass on only tools, so that they can be folded. */
function campaignOf(dice: number[]) {
  const { roll, pick } = rollerOf(dice);
  const sometimes =
    (percent = pick(0, 0, 15, 30)) =>
    () =>
      roll(100) < percent;
  const [isCompound, isOneWay, isGuarded, hasTeam, isOpen, isMoreOfAnEnd] = Array.from({ length: 6 }, () =>
    sometimes(),
  );
  const [count, isTame, trees] = [2 + roll(3), roll(2) === 0, new Map<string, Tree>()];
  const levels = Array.from({ length: count }, (_, level) => {
    const own = isTame ? `key${level}` : 'key0';
    const granted = () => pick(own, `tool${level}`, `tool${level}`, isTame ? own : 'gem');
    const asked = () => pick(own, `tool${roll(count)}`, `tool${roll(count)}`, isTame ? `tool${level}` : 'gem');
    const tree = (depth: number): Tree => {
      if (depth > 1 || !isCompound()) return [pick(1, 1, 1, 1, 1, 2), asked()];
      const kind = pick('and' as const, 'or' as const, isTame ? ('and' as const) : ('not' as const));
      return kind === 'not' ? [kind, tree(depth + 1)] : [kind, tree(depth + 1), tree(depth + 1)];
    };
    const lock = (isLocked: boolean) => {
      const made = tree(0);
      trees.set(written(made), made);
      return isLocked ? written(made) : '';
    };
    const [size, idOf] = [2 + roll(4), (at: number) => `b${level}.${at}`];
    const bubbles = Array.from({ length: size }, (_, at) => ({
      id: idOf(at),
      kind:
        at === 0
          ? 'start'
          : at === size - 1
            ? 'goal'
            : isMoreOfAnEnd()
              ? pick(level > 0 ? 'start' : 'goal', 'goal')
              : 'place',
      wins: at === 0 && level > 0 && isMoreOfAnEnd(),
      grants: Array.from({ length: pick(0, 0, 1, 1) }, granted),
      requires: lock(isGuarded()),
      team: hasTeam() && roll(3) === 0 ? pick('red', 'blue') : undefined,
      zone: isOpen() ? `field${level}` : undefined,
      level: undefined as string | undefined,
    }));
    const routes = Array.from({ length: size - 1 + roll(2) }, (_, at) => {
      const to = at < size - 1 ? at + 1 : roll(size);
      const from = at < size - 1 ? roll(to) : (to + 1 + roll(size - 1)) % size;
      return {
        id: `r${level}.${at}`,
        from: idOf(from),
        to: idOf(to),
        oneWay: isOneWay(),
        requires: lock(roll(3) === 0),
      };
    });
    return { id: `level${level}`, zones: [{ id: `field${level}`, open: true }], bubbles, routes };
  });
  levels.slice(1).forEach(({ id }, at) => {
    const free = () => levels.slice(0, at + 1).flatMap(({ bubbles }) => bubbles.filter(({ level }) => !level));
    for (let entrances = pick(1, 1, 1, 1, 2); entrances > 0 && free().length > 0; entrances--)
      pick(...free()).level = id;
  });
  const [{ id: _, ...first }, ...further] = levels;
  const items = [...levels.keys()].map((level) => ({ id: `key${level}`, consumable: true }));
  return {
    project: createProject({ ...first, items: [...items, { id: 'gem', consumable: true }], levels: further }),
    trees,
  };
}

test('the logic of nested levels agrees with a search of every play, whole or folded', { timeout: 600_000 }, () => {
  const seen = { unwinnable: 0, softlock: 0, sound: 0, folded: 0, throughLevels: 0 };
  const agrees = fc.property(anyDice, (dice) => {
    const { project, trees } = campaignOf(dice);
    const about = JSON.stringify([project, ...project.levels].map(({ bubbles, routes }) => [bubbles, routes]));
    const truth = bruteForce(project, trees, project.bubbles[0]);
    const fate = !truth.canWin ? 'unwinnable' : truth.movesToGetStuck === undefined ? 'sound' : 'softlock';
    seen[fate]++;

    const findings = checkFlow(project).filter(({ kind }) => kind !== 'open-zone');
    expect([...new Set(findings.flatMap(({ kind, severity }) => (severity === 'error' ? kind : [])))], about).toEqual(
      fate === 'sound' ? [] : [fate],
    );
    for (const { play } of findings.filter(({ kind }) => kind === 'softlock')) {
      expect(truth.getsStuck(play!.map(({ bubble }) => localIdOf(bubble))), about).toBe(true);
      if (new Set(play!.map(({ level }) => level)).size > 1) seen.throughLevels++;
    }
    const all = [project, ...project.levels].flatMap(({ bubbles }) => bubbles.map(({ id }) => id));
    expect(
      findings
        .find(({ kind }) => kind === 'unreachable')
        ?.elements.map(localIdOf)
        .sort() ?? [],
      about,
    ).toEqual(all.filter((id) => !truth.entered.includes(id)).sort());

    const { graph, origins } = joinLevels(flowsWithin(project, ''))!;
    const terms = { team: project.bubbles[0].team, budget: 1e6, spend: spenderOfCheck() };
    if (foldLevels(graph, new Set(), terms).reaches.size > 0) seen.folded++;
    const folded = searchFolded(graph, graph.node('bubble:b0.0')!, terms.budget, terms.spend)!;
    expect(folded.isComplete, about).toBe(true);
    expect(!folded.canWin ? 'unwinnable' : folded.softlocks.length > 0 ? 'softlock' : 'sound', about).toBe(fate);
    const ownIdOf = (id: string) => localIdOf(origins.get(id)!.element);
    for (const { play } of folded.softlocks)
      expect(truth.getsStuck(play!.map(({ bubble }) => ownIdOf(bubble))), about).toBe(true);
    const entered = [...folded.entered].flatMap(({ id, isCommons }) => (isCommons ? [] : ownIdOf(id)));
    expect(new Set(entered), about).toEqual(new Set(truth.entered));
  });
  fc.assert(agrees, { numRuns: RUNS, seed: 7 });
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(RUNS / 25);
});
