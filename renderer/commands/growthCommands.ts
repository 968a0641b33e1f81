import { Dices, Expand, Stamp, UnfoldHorizontal } from 'lucide-react';
import type { Point } from '../../shared/geometry/plane';
import { moveBubbles } from '../../shared/project/edits/move';
import { placeholdersAround } from '../../shared/world/flow/growth/grow';
import { bake } from '../../shared/world/flow/growth/grownSketch';
import { placeInHistory } from '../store/documentStore';
import { isGrown, isPlaceholder, setUnfolded, useGrowthStore } from '../store/growthStore';
import { commit, currentProject, undo } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';
import { openInWorkbench } from '../store/workbenchStore';
import type { Command } from './command';

const hasGrown = (): boolean => useGrowthStore.getState().grown !== undefined;
const selectedPlaceholders = (): string[] => selectedElements().filter(isPlaceholder);
const isUnfolded = (): boolean => selectedPlaceholders().some((id) => useGrowthStore.getState().unfolded.has(id));

/** Where the land has put the bubbles of the sketch that a placeholder pushed aside. */
function pushedAside(): Map<string, Point> {
  const built = useGrowthStore.getState().grown?.records.bubbles ?? [];
  const drawn = new Map(built.length > 0 ? currentProject().bubbles.map((bubble) => [bubble.id, bubble]) : []);
  const pushed = built.filter(({ id, x, y }) => drawn.has(id) && (drawn.get(id)?.x !== x || drawn.get(id)?.y !== y));
  return new Map(pushed.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));
}

function makeRoom(): void {
  if (pushedAside().size > 0) commit('Make room', moveBubbles(pushedAside()));
}

/** The entry in the history by which the last unfolding made room. Folding takes it back, unless an edit has followed. */
let roomMade: ReturnType<typeof placeInHistory> | undefined;

export function unfold(placeholders: readonly string[], isToOpen: boolean): void {
  const before = placeInHistory();
  if (isToOpen) makeRoom();
  if (isToOpen && placeInHistory() !== before) roomMade = placeInHistory();
  setUnfolded(placeholders, isToOpen);
  if (useGrowthStore.getState().unfolded.size === 0 && before === roomMade) undo();
}

/** A selection that has anything from the recipe's own programs bakes all, since those stages cannot run in part. */
function bakeSelection(): void {
  const within = useGrowthStore.getState().grown?.within ?? new Map<string, string>();
  const chosen = selectedElements().filter((element) => isGrown(element) || isPlaceholder(element));
  const outermost = chosen.map((element) => placeholdersAround(element, within).at(-1) ?? element);
  commit('Bake', bake(currentProject(), outermost.some(isGrown) ? undefined : outermost));
}

const GROWTH = { menu: 'Sketch', submenu: 'Grown flow', section: 'rules' } as const;

export const GROWTH_COMMANDS: Command[] = [
  {
    ...GROWTH,
    id: 'growth.unfold',
    label: 'Unfold the placeholder',
    shortcut: 'U',
    icon: UnfoldHorizontal,
    offeredOn: ['bubble'],
    enabled: () => selectedPlaceholders().length > 0,
    checked: isUnfolded,
    run: () => unfold(selectedPlaceholders(), !isUnfolded()),
  },
  {
    ...GROWTH,
    id: 'growth.makeRoom',
    label: 'Make room for placeholders',
    icon: Expand,
    enabled: () => pushedAside().size > 0,
    run: makeRoom,
  },
  {
    ...GROWTH,
    id: 'growth.bake',
    label: 'Bake the selection',
    icon: Stamp,
    offeredOn: ['bubble'],
    enabled: () => selectedElements().some((element) => isGrown(element) || isPlaceholder(element)),
    run: bakeSelection,
  },
  {
    ...GROWTH,
    id: 'growth.bakeAll',
    label: 'Bake everything',
    enabled: hasGrown,
    run: () => commit('Bake', bake(currentProject())),
  },
  {
    ...GROWTH,
    id: 'growth.hide',
    label: 'Show the sketch alone',
    enabled: hasGrown,
    checked: () => useGrowthStore.getState().isHidden,
    run: () => useGrowthStore.setState(({ isHidden }) => ({ isHidden: !isHidden })),
  },
  {
    menu: 'World',
    section: 'chance',
    id: 'growth.seeds',
    label: 'Browse seeds',
    icon: Dices,
    run: () => openInWorkbench({ kind: 'seeds', id: hasGrown() ? '' : 'dungeon' }),
  },
];
