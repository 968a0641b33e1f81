import { Copy, Maximize2, PackageOpen, PackagePlus, RotateCcw, Trash2, WandSparkles } from 'lucide-react';
import { applyFlowRule, FLOW_RULES, sketchSiteOf } from '../../shared/flow';
import { isEmptyPack } from '../../shared/formats';
import {
  deleteRule as withoutRule,
  duplicateOf,
  isBuiltInRule,
  lossesOfRule,
  originOf,
  putRule,
  resetRule,
  rulesFor,
  ruleWithId,
  type Origin,
} from '../../shared/grammar';
import { Graph } from '../../shared/graph';
import { switchRule, widestSpaceOf } from '../../shared/project';
import {
  blankRule,
  explainMatch,
  listMatches,
  RULE_LEVELS,
  ruleFromElements,
  type Match,
  type Rule,
} from '../../shared/rewrite';
import { tierOf } from '../../shared/surfaces';
import type { Command } from '../commandRegistry/command';
import { exportPack, importPack } from '../document/packs';
import { commitDeletion } from '../elements/commitDeletion';
import { sketchElementIds, titleCase } from '../elements/names';
import { randomId } from '../elements/randomId';
import { reveal } from '../elements/reveal';
import { CANVAS_VIEWS, showView } from '../store/canvasStore';
import { attempt, notify } from '../store/noticeStore';
import { commit, currentProject } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';
import { closeWorkbench, openInWorkbench, setWorkbenchMaximised, useWorkbenchStore } from '../store/workbenchStore';
import { useWorldStore } from '../store/worldStore';

const newRuleId = (): string => `rule-${randomId()}`;

/** Applies a flow rule, and selects what it adds. */
export async function applyAt(rule: Rule, match: Match): Promise<void> {
  await attempt(`“${rule.name}” was not applied.`, () => {
    const before = currentProject();
    commit(rule.name || rule.id, applyFlowRule(before, rule, match));
    if (currentProject() === before)
      return notify({ severity: 'warning', title: `“${rule.name}” changes nothing here.` });
    const known = sketchElementIds(before);
    reveal([...sketchElementIds(currentProject())].filter((element) => !known.has(element)).slice(0, 1));
  });
}

function applyToSelection(rule: Rule): unknown {
  const site = sketchSiteOf(currentProject());
  const selected = selectedElements().filter((element) => site.graph.element(element));
  const match = listMatches(site, rule, selected).matches.at(0);
  if (match) return applyAt(rule, match);
  const details = [explainMatch(site, rule, selected).text];
  return notify({ severity: 'warning', title: `“${rule.name}” has no match here.`, details });
}

/** Opens a rule, beside the view of the canvas that shows what it matches. */
export function editRule({ id, level }: Rule): void {
  openInWorkbench({ kind: 'rule', id });
  const view = CANVAS_VIEWS.find((each) => each === level);
  if (view) showView(view);
}

export const setRuleOn = ({ id, name }: Rule, on: boolean): void =>
  commit(`Switch ${on ? 'on' : 'off'} “${name}”`, switchRule(id, on));

function addRule(label: string, rule: Rule): void {
  commit(label, putRule(rule));
  editRule(rule);
}

const levelOfSelection = (): Rule['level'] | undefined =>
  selectedElements().flatMap((element) => tierOf(element) ?? [])[0];

function ruleFromSelection(): void {
  const level = levelOfSelection() ?? 'flow';
  const world = new Graph(useWorldStore.getState().frame?.graph);
  const graph = level === 'flow' ? sketchSiteOf(currentProject()).graph : world;
  const elements = selectedElements().filter((element) => tierOf(element) === level);
  addRule('Make a rule from the selection', ruleFromElements(newRuleId(), level, graph, elements));
}

function deleteRule({ id, name }: Rule): void {
  commitDeletion(name || id, withoutRule(id), lossesOfRule(currentProject(), id));
  closeWorkbench();
}

function openRule(): Rule | undefined {
  const { subject } = useWorkbenchStore.getState();
  return subject?.kind === 'rule' ? ruleWithId(currentProject(), subject.id) : undefined;
}

const GRAMMAR = { menu: 'Sketch', section: 'rules' } as const;

function onOpenRule(run: (rule: Rule) => void, origin?: Origin): Omit<Command, 'id' | 'label'> {
  const suitable = (): Rule[] =>
    [openRule() ?? []].flat().filter(({ id }) => !origin || originOf(currentProject(), id) === origin);
  return { ...GRAMMAR, submenu: 'Open rule', enabled: () => suitable().length > 0, run: () => suitable().forEach(run) };
}

const FIXED_COMMANDS: Command[] = [
  ...RULE_LEVELS.map((level): Command => ({
    ...GRAMMAR,
    id: `grammar.new.${level}`,
    label: titleCase(level),
    submenu: 'New rule',
    run: () => addRule('New rule', blankRule(newRuleId(), level, widestSpaceOf(currentProject()) !== 'land')),
  })),
  {
    ...GRAMMAR,
    id: 'grammar.fromSelection',
    label: 'Make a rule from the selection',
    icon: WandSparkles,
    offeredOn: ['bubble', 'route', 'sightline', 'plate', 'region'],
    isSeldomWanted: true,
    enabled: () => levelOfSelection() !== undefined,
    run: ruleFromSelection,
  },
  {
    id: 'grammar.duplicate',
    label: 'Duplicate rule',
    icon: Copy,
    ...onOpenRule((rule) => addRule('Duplicate rule', duplicateOf(currentProject(), rule))),
  },
  {
    id: 'grammar.reset',
    label: 'Reset to built-in',
    icon: RotateCcw,
    ...onOpenRule(({ id, name }) => commit(`Reset “${name}”`, resetRule(id)), 'changed'),
  },
  { id: 'grammar.delete', label: 'Delete rule', icon: Trash2, ...onOpenRule(deleteRule, 'own') },
  {
    id: 'grammar.maximise',
    label: 'Maximise the workbench',
    menu: 'View',
    submenu: 'Panels',
    section: 'panels',
    icon: Maximize2,
    shortcut: 'Shift+6',
    enabled: () => useWorkbenchStore.getState().subject !== undefined,
    checked: () => useWorkbenchStore.getState().isMaximised,
    run: () => setWorkbenchMaximised(!useWorkbenchStore.getState().isMaximised),
  },
  {
    id: 'grammar.close',
    label: 'Close the workbench',
    menu: 'View',
    submenu: 'Panels',
    section: 'panels',
    enabled: () => useWorkbenchStore.getState().subject !== undefined,
    run: closeWorkbench,
  },
  {
    id: 'grammar.importPack',
    label: 'Import pack…',
    menu: 'File',
    section: 'packs',
    icon: PackagePlus,
    run: importPack,
  },
  {
    id: 'grammar.exportPack',
    label: 'Export pack…',
    menu: 'File',
    section: 'packs',
    icon: PackageOpen,
    enabled: () => !isEmptyPack(currentProject()),
    run: exportPack,
  },
];

/** A function, since the project's own flow rules are offered beside the basic ones. */
export function ruleCommands(): Command[] {
  const project = currentProject();
  const isOffered = ({ id, level }: Rule): boolean =>
    level === 'flow' && (FLOW_RULES.some((rule) => rule.id === id) || !isBuiltInRule(id));
  const applying = rulesFor(project)
    .filter(isOffered)
    .map((rule): Command => ({
      ...GRAMMAR,
      id: `rule.${rule.id}`,
      label: rule.name || rule.id,
      submenu: 'Apply rule',
      offeredOn: ['canvas', 'bubble', 'route'],
      enabled: () => currentProject().bubbles.length > 0 && !currentProject().rulesOff.includes(rule.id),
      run: () => applyToSelection(rule),
    }));
  return [...applying, ...FIXED_COMMANDS];
}
