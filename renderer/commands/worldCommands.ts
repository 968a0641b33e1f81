import {
  ChevronLeft,
  ChevronRight,
  ChevronsRight,
  Dices,
  Pin,
  Play,
  RotateCw,
  SkipBack,
  SkipForward,
} from 'lucide-react';
import { kindOf } from '../../shared/graph';
import { isPinned, pin, reroll, rerollAll, together, unpin, type Edit } from '../../shared/project';
import { BUILDING_LOT, FLOOR_PLATE, PASSAGE, PIECE_KINDS, ROOM } from '../../shared/vocabulary';
import type { Command } from '../commandRegistry/command';
import { otherSeed } from '../elements/randomId';
import { rulesThatRan, runToRule, scrubTo, stepOverStage, togglePlaying } from '../store/playback';
import { commit, currentProject, useProjectStore } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';
import { lastStepOf, useWorldStore } from '../store/worldStore';
import { overridesThatPin, rebuild } from '../worker/worldClient';

const SEEDED_KINDS = ['zone', 'bubble', 'route', 'plate', 'region'] as const;

export const hasOwnSeed = (element: string): boolean =>
  SEEDED_KINDS.some((kind) => kind === kindOf(element)) ||
  [...PIECE_KINDS, FLOOR_PLATE, ROOM, PASSAGE, BUILDING_LOT].some(({ about }) => about.type === kindOf(element));

const seededSelection = (): string[] => selectedElements().filter(hasOwnSeed);
const unpinnedSelection = (): string[] => seededSelection().filter((element) => !isPinned(currentProject(), element));
const isSelectionPinned = (): boolean => seededSelection().length > 0 && unpinnedSelection().length === 0;

async function pinSelection(label: string, ...alongWith: Edit[]): Promise<void> {
  const { levelsShown } = useProjectStore.getState();
  const overrides = await overridesThatPin(unpinnedSelection());
  if (useProjectStore.getState().levelsShown === levelsShown) commit(label, together(pin(overrides), ...alongWith));
}

async function togglePin(): Promise<void> {
  if (isSelectionPinned()) commit('Unpin', unpin(seededSelection()));
  else await pinSelection('Pin');
}

const step = (): number => useWorldStore.getState().step;
const canGoBack = (): boolean => step() > 0;
const canGoOn = (): boolean => step() < lastStepOf(useWorldStore.getState());

const CHANCE = { menu: 'World', section: 'chance' } as const;
const TIMELINE = { menu: 'World', section: 'timeline' } as const;

export const WORLD_COMMANDS: Command[] = [
  {
    ...CHANCE,
    id: 'world.rerollAll',
    label: 'Reroll all but the pinned',
    shortcut: 'Shift+N',
    icon: Dices,
    run: () => commit('Reroll all', rerollAll(otherSeed(currentProject().seed))),
  },
  {
    ...CHANCE,
    id: 'world.rerollSelection',
    offeredOn: SEEDED_KINDS,
    isSeldomWanted: true,
    label: 'Reroll selection',
    shortcut: 'N',
    icon: Dices,
    enabled: () => unpinnedSelection().length > 0,
    run: () => commit('Reroll', together(...unpinnedSelection().map((element) => reroll(element, otherSeed())))),
  },
  {
    ...CHANCE,
    id: 'world.pin',
    offeredOn: SEEDED_KINDS,
    isSeldomWanted: true,
    label: 'Pin selection',
    shortcut: 'P',
    icon: Pin,
    enabled: () => seededSelection().length > 0,
    checked: isSelectionPinned,
    run: togglePin,
  },
  {
    ...CHANCE,
    id: 'world.rerollRest',
    label: 'Pin selection and reroll the rest',
    offeredOn: SEEDED_KINDS,
    isSeldomWanted: true,
    enabled: () => seededSelection().length > 0,
    run: () => pinSelection('Reroll the rest', rerollAll(otherSeed(currentProject().seed))),
  },
  {
    ...CHANCE,
    id: 'world.rebuild',
    label: 'Build again',
    icon: RotateCw,
    enabled: () => useWorldStore.getState().failure !== undefined,
    run: rebuild,
  },
  {
    ...TIMELINE,
    id: 'timeline.play',
    label: 'Play steps',
    shortcut: 'K',
    icon: Play,
    enabled: () => canGoBack() || canGoOn(),
    checked: () => useWorldStore.getState().playing,
    run: togglePlaying,
  },
  {
    ...TIMELINE,
    id: 'timeline.first',
    label: 'First step',
    shortcut: 'Home',
    icon: SkipBack,
    enabled: canGoBack,
    run: () => scrubTo(0),
  },
  {
    ...TIMELINE,
    id: 'timeline.back',
    label: 'Step back',
    shortcut: ',',
    repeats: true,
    icon: ChevronLeft,
    enabled: canGoBack,
    run: () => scrubTo(step() - 1),
  },
  {
    ...TIMELINE,
    id: 'timeline.forward',
    label: 'Step forward',
    shortcut: '.',
    repeats: true,
    icon: ChevronRight,
    enabled: canGoOn,
    run: () => scrubTo(step() + 1),
  },
  {
    ...TIMELINE,
    id: 'timeline.over',
    label: 'Step over the stage',
    shortcut: '/',
    repeats: true,
    icon: ChevronsRight,
    enabled: canGoOn,
    run: stepOverStage,
  },
  {
    ...TIMELINE,
    id: 'timeline.last',
    label: 'Last step',
    shortcut: 'End',
    icon: SkipForward,
    enabled: canGoOn,
    run: () => scrubTo(Infinity),
  },
];

const commandsOfReport = new WeakMap<object, Command[]>();

/** One for each rule that has made a step. The registry is read at every change, so they are kept for each build. */
export function runToRuleCommands(): Command[] {
  const { report } = useWorldStore.getState();
  if (!report) return [];
  const commands =
    commandsOfReport.get(report) ??
    rulesThatRan(report.steps).map(({ rule, name }): Command => ({
      ...TIMELINE,
      id: `timeline.rule.${rule}`,
      submenu: 'Run to a rule',
      label: name,
      run: () => runToRule(rule),
    }));
  commandsOfReport.set(report, commands);
  return commands;
}
