/** The ways in which a bubble comes to open into a level. Each edits the level that the bubble is in. */
import { produce } from 'immer';
import { elementId } from '../graph/elementId';
import { picked } from '../graph/values';
import { networkOf, reachedFrom } from '../logic/network/passages';
import { depthsOf } from '../logic/network/progression';
import { changeFields } from '../project/edits/change';
import { itemIdFor, renameItem } from '../project/edits/items';
import { addLevel, levelIdFor } from '../project/edits/levels';
import { projectOfLevel } from '../project/levels';
import { freeId, nameOfRecord } from '../project/names';
import { routeSchema } from '../project/records/sketchSchema';
import { itemsNamedIn } from '../project/requirement';
import { createProject, levelSchema, type Edit, type Level, type Project, type Route } from '../project/schema';
import { ProgramError } from '../rewrite/errors';
import type { Space } from '../vocabulary/builtWords';
import { isGoalBubble } from '../vocabulary/flowKinds';
import { checkFlow } from './checkFlow';
import { flowOf } from './flowOf';
import { growFlow, withBareEnds } from './growFlow';

export interface LevelPlan {
  space: Space;
  seed: number;
  /** Without one, the level is a start and a goal. */
  program?: string;
  /** A lock to put on the way to its goal, in place of the bubble's own. */
  requires?: string;
}

const MOST_TRIES = 12;

const WAY_OUT = { oneWay: true, style: 'shortcut', link: 'teleporter', label: 'Way out' } as const;

function emptyLevelFor(project: Project, bubble: string, { space, seed }: LevelPlan): Level {
  const label = nameOfRecord(project.bubbles.find(({ id }) => id === bubble) ?? { id: bubble, label: '' });
  const tiling = project.surface === 'flat' ? project.tiling : undefined;
  return levelSchema.parse({ id: levelIdFor(label, project), label, seed, space, tiling });
}

/** Whether a player who comes with the items of `outfit` or without them can always finish the level, and leave it. */
function canBeLeft({ bubbles, routes, zones, items }: Project, outfit: string[]): boolean {
  const around = createProject({
    items,
    bubbles: [
      { id: 'in', kind: 'start', level: 'level', grants: ['_.done'] },
      { id: 'outfit', grants: outfit },
      { id: 'out', kind: 'goal' },
    ],
    routes: [
      { id: 'fetch', from: 'in', to: 'outfit' },
      { id: 'on', from: 'in', to: 'out', requires: '_.done' },
    ],
    levels: [{ id: 'level', bubbles, routes, zones }],
  });
  return checkFlow(around).every(({ severity }) => severity !== 'error');
}

/** The unlocked routes that every way to a goal takes, the furthest from the start first. */
function doorsOf(level: Project): Route[] {
  const graph = flowOf(level);
  const [{ passagesFrom, starts }, depths] = [networkOf(graph), depthsOf(graph)];
  const goals = graph.nodesOfType('bubble').filter(isGoalBubble);
  const isDoor = ({ id }: Route): boolean => {
    const reached = reachedFrom(passagesFrom, starts, (way) => way.walkable && way.id !== elementId('route', id));
    return goals.every((goal) => !reached.has(goal.id));
  };
  const depthOf = ({ from }: Route): number => depths.get(elementId('bubble', from)) ?? 0;
  return level.routes
    .filter((route) => !route.requires && !route.requiresBack && isDoor(route))
    .sort((one, other) => depthOf(other) - depthOf(one));
}

/** A level is left by its start, so a teleporter leads there from each goal. */
function withWaysOut(level: Project): Project {
  const start = level.bubbles.find(({ kind }) => kind === 'start');
  const ways = level.bubbles.flatMap(({ id, kind }) =>
    start && kind === 'goal'
      ? routeSchema.parse({ ...WAY_OUT, id: freeId(`${id}-out`, level.routes), from: id, to: start.id })
      : [],
  );
  return { ...level, routes: [...level.routes, ...ways] };
}

/** With ids and names that no item of the project has. */
function withOwnItems(level: Project, { items }: Project, name: string, keptIds: readonly string[]): Project {
  return produce(level, (draft) => {
    for (const item of draft.items) {
      if (items.some(({ label }) => label === item.label)) item.label = `${item.label} of ${name}`;
      if ([...items.map(({ id }) => id), ...keptIds].includes(item.id))
        renameItem(item.id, itemIdFor(item.label, [...items, ...draft.items]))(draft);
    }
  });
}

function grownSketchOf(
  project: Project,
  empty: Level,
  { program, seed, requires = '' }: LevelPlan,
): { sketch: Project; hasLock: boolean } {
  const bare = withBareEnds({ ...projectOfLevel({ ...project, levels: [empty] }, empty.id), levels: [] });
  if (!program)
    return {
      sketch: { ...bare, routes: [routeSchema.parse({ id: 'way', from: 'start', to: 'goal' })] },
      hasLock: false,
    };
  const outfit = itemsNamedIn(requires);
  for (let turn = 0; turn < MOST_TRIES; turn++) {
    const grown = withOwnItems(
      growFlow({ ...bare, seed: seed + turn }, { kind: 'call', program }),
      project,
      empty.label,
      outfit,
    );
    for (const door of [...(requires ? doorsOf(grown).slice(0, 3) : []), undefined]) {
      const routes = grown.routes.map((route) => (route === door ? { ...route, requires } : route));
      const sketch = withWaysOut({ ...grown, routes });
      if (canBeLeft(sketch, outfit)) return { sketch, hasLock: door !== undefined };
    }
  }
  throw new ProgramError(
    `"${program}" grew no level for "${empty.label}" that the player can always finish and leave.`,
  );
}

/** Its bubbles have no positions yet. */
export function openIntoGrownLevel(project: Project, bubble: string, plan: LevelPlan): Edit {
  const empty = emptyLevelFor(project, bubble, plan);
  const { sketch, hasLock } = grownSketchOf(project, empty, plan);
  const level = {
    ...empty,
    ...picked(sketch, ['zones', 'bubbles', 'routes', 'sightlines']),
    ...(plan.program && { grownBy: plan.program }),
  };
  return (draft) => {
    draft.items.push(...sketch.items);
    addLevel(level, [bubble])(draft);
    if (hasLock) changeFields('bubbles', [bubble], { requires: '' })(draft);
  };
}
