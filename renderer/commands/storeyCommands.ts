import { ArrowDownFromLine, ArrowUpFromLine, ChevronDown, ChevronUp, Layers, type LucideIcon } from 'lucide-react';
import { putOnStoreys } from '../../shared/flow';
import { clamp } from '../../shared/geometry';
import { hasBuiltSpace } from '../../shared/project';
import { STOREYS } from '../../shared/vocabulary';
import type { Command } from '../commandRegistry/command';
import { selectedBubbles } from '../elements/selected';
import { currentStoreys, storeysOnOffer } from '../elements/storeys';
import { showStorey, useCanvasStore } from '../store/canvasStore';
import { commit, currentProject } from '../store/projectStore';

const SHOWING = { menu: 'View', submenu: 'Storey', section: 'panels' } as const;
const MOVING = { menu: 'Sketch', submenu: 'Storey', section: 'arrange', offeredOn: ['bubble'] } as const;

/** From all storeys, the first step is to the ground floor. */
function storeyBeyond(step: number): number | undefined {
  const { storey } = useCanvasStore.getState();
  if (!hasBuiltSpace(currentProject())) return undefined;
  if (storey === undefined) return 0;
  const offered = storeysOnOffer(currentStoreys().values());
  const next = clamp(storey + step, offered[offered.length - 1], offered[0]);
  return next === storey ? undefined : next;
}

const showingCommand = (way: string, step: number, shortcut: string, icon: LucideIcon): Command => ({
  ...SHOWING,
  id: `storey.${way}`,
  label: `Show the storey ${way}`,
  shortcut,
  icon,
  repeats: true,
  enabled: () => storeyBeyond(step) !== undefined,
  run: () => showStorey(storeyBeyond(step)),
});

/** Where a step would take each of the selected bubbles that can take it. */
function storeysAfter(step: number): [id: string, storey: number][] {
  if (!hasBuiltSpace(currentProject())) return [];
  return selectedBubbles().flatMap(({ id }): [string, number][] => {
    const storey = (currentStoreys().get(id) ?? NaN) + step;
    return storey >= STOREYS.least && storey <= STOREYS.most ? [[id, storey]] : [];
  });
}

const movingCommand = (way: string, step: number, shortcut: string, icon: LucideIcon): Command => ({
  ...MOVING,
  id: `storey.move.${way}`,
  label: `Move ${way} a storey`,
  shortcut,
  icon,
  enabled: () => storeysAfter(step).length > 0,
  run: () => commit(`Move ${way} a storey`, putOnStoreys(new Map(storeysAfter(step)))),
});

export const STOREY_COMMANDS: Command[] = [
  movingCommand('up', 1, 'PageUp', ArrowUpFromLine),
  movingCommand('down', -1, 'PageDown', ArrowDownFromLine),
  showingCommand('above', 1, 'Shift+PageUp', ChevronUp),
  showingCommand('below', -1, 'Shift+PageDown', ChevronDown),
  {
    ...SHOWING,
    id: 'storey.all',
    label: 'Show all storeys',
    shortcut: 'A',
    icon: Layers,
    enabled: () => hasBuiltSpace(currentProject()),
    checked: () => useCanvasStore.getState().storey === undefined,
    run: () => showStorey(undefined),
  },
];
