import { FLOW_RULES } from '../../shared/library/flow/basicRules';
import type { Match } from '../../shared/rewrite/match';
import type { Rule } from '../../shared/rewrite/rule';
import { applyFlowRule, flowMatches } from '../../shared/world/flow/applyByHand';
import { isDerived, sketchElementIds } from '../elements/names';
import { reveal } from '../elements/reveal';
import { attempt, notify } from '../store/noticeStore';
import { commit, currentProject } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';
import type { Command } from './command';

/** Applies the best of a rule's matches that suits, and selects what it adds. */
export async function applyRule(rule: Rule, suits: (match: Match) => boolean): Promise<void> {
  await attempt(`“${rule.name}” could not be applied.`, () => {
    const before = currentProject();
    const match = flowMatches(before, rule).find(suits);
    if (!match)
      return notify({ severity: 'warning', title: `“${rule.name}” has no match here.`, details: [rule.description] });
    commit(rule.name, applyFlowRule(before, rule, match));
    const known = sketchElementIds(before);
    const added = [...sketchElementIds(currentProject())].filter((element) => !known.has(element));
    reveal(added.slice(0, 1));
  });
}

function holdsSelection({ bound }: Match): boolean {
  return selectedElements().every((element) => isDerived(element) || Object.values(bound).includes(element));
}

export const RULE_COMMANDS = FLOW_RULES.map((rule): Command => ({
  id: `rule.${rule.id}`,
  label: rule.name,
  menu: 'Sketch',
  submenu: 'Apply rule',
  section: 'rules',
  offeredOn: ['canvas', 'bubble', 'route'],
  enabled: () => currentProject().bubbles.length > 0,
  run: () => applyRule(rule, holdsSelection),
}));
