import { Dices, Expand, Stamp, UnfoldHorizontal } from 'lucide-react';
import { bake } from '../../shared/flow/growth/bake';
import { placeholdersAround } from '../../shared/flow/growth/grow';
import { programsFor } from '../../shared/flow/rules/library';
import type { Point } from '../../shared/geometry/plane';
import { recipeFor } from '../../shared/grammar/library';
import { moveBubbles } from '../../shared/project/edits/move';
import { growsFlow } from '../../shared/project/grammarSchema';
import { placeInHistory } from '../store/documentStore';
import { isGrown, isPlaceholder, setUnfolded, useGrowthStore } from '../store/growthStore';
import { notify } from '../store/noticeStore';
import { commit, currentProject, undo, useProjectStore } from '../store/projectStore';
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

const centres = (): Map<string, Point> =>
  new Map(currentProject().bubbles.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));

const differing = (one: Map<string, Point>, other: Map<string, Point>): Map<string, Point> =>
  new Map([...one].filter(([id, { x, y }]) => other.get(id)?.x !== x || other.get(id)?.y !== y));

/** The room that unfolding has made in the sketch, until folding gives it back. */
interface Loan {
  readonly drawn: Map<string, Point>;
  readonly pushed: Map<string, Point>;
  /** The entry in the history that made all of it, if one did. */
  readonly entry: ReturnType<typeof placeInHistory> | undefined;
  readonly loadCount: number;
}

let loan: Loan | undefined;

/** Once a bubble is added or moved, the designer has built on the wider sketch, and it is theirs. */
const openLoan = (): Loan | undefined =>
  loan?.loadCount === useProjectStore.getState().loadCount && differing(centres(), loan.pushed).size === 0
    ? loan
    : undefined;

function borrowRoom(): void {
  if (pushedAside().size === 0) return;
  const earlier = openLoan();
  const drawn = earlier?.drawn ?? centres();
  makeRoom();
  const { loadCount } = useProjectStore.getState();
  loan = { drawn, pushed: centres(), entry: earlier ? undefined : placeInHistory(), loadCount };
}

function giveRoomBack(): void {
  const open = openLoan();
  loan = undefined;
  if (!open) return;
  if (open.entry === placeInHistory()) undo();
  else commit('Give room back', moveBubbles(differing(open.drawn, open.pushed)));
}

export function unfold(placeholders: readonly string[], isToOpen: boolean): void {
  if (isToOpen) borrowRoom();
  setUnfolded(placeholders, isToOpen);
  // A placeholder inside a folded one may still count as unfolded, and so may one that has gone.
  const { unfolded } = useGrowthStore.getState();
  if (!isToOpen && ![...unfolded].some((id) => isPlaceholder(id) && !isGrown(id))) giveRoomBack();
}

function bakeAndTell(placeholders?: readonly string[]): void {
  const before = currentProject();
  commit('Bake', bake(before, placeholders));
  if (!before.symmetry || currentProject().symmetry) return;
  const details = [
    'What grew lies on both sides of the mirror and is not symmetric. Undo takes back the bake and this.',
  ];
  notify({ severity: 'warning', title: 'Baking has switched Symmetry off', details });
}

/** A selection that has anything from the recipe's own programs bakes all, since those stages cannot run in part. */
function bakeSelection(): void {
  const within = useGrowthStore.getState().grown?.within ?? new Map<string, string>();
  const chosen = selectedElements().filter((element) => isGrown(element) || isPlaceholder(element));
  const outermost = chosen.map((element) => placeholdersAround(element, within).at(-1) ?? element);
  bakeAndTell(outermost.some(isGrown) ? undefined : outermost);
}

/** None where the project grows by itself, even if it has not finished or has failed with this seed. */
function programToBrowse(): string {
  const project = currentProject();
  const hasStage = recipeFor(project).stages.some((stage) => growsFlow(stage) && !stage.off);
  if (hasStage || project.bubbles.some(({ program }) => program)) return '';
  const programs = programsFor(project);
  return (programs.find(({ id }) => id === project.grownBy) ?? programs[0]).id;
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
    run: () => bakeAndTell(),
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
    run: () => openInWorkbench({ kind: 'seeds', id: programToBrowse() }),
  },
];
