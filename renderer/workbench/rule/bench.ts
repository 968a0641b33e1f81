import { createContext, use } from 'react';
import { changeRule, type Doubt } from '../../../shared/grammar';
import type { Edit } from '../../../shared/project';
import type { Rule, RuleEdit } from '../../../shared/rewrite';
import type { RuleFault } from '../../../shared/rulePreview';
import type { Vocabulary } from '../../../shared/vocabulary';
import { commit } from '../../store/projectStore';

/** What every part of the rule editor shares. */
export interface Bench {
  rule: Rule;
  vocabulary: Vocabulary;
  fault: RuleFault | undefined;
  doubts: readonly Doubt[];
  /** The place in the rule that keeps it from matching the selection. */
  obstacle: string | undefined;
  /** The key of the role that is selected in the editor. */
  picked: string | undefined;
  pick: (key: string | undefined) => void;
}

export const BenchContext = createContext<Bench | undefined>(undefined);

interface Changing {
  /** For a field, which makes a gesture of it. */
  editOf: (edit: RuleEdit) => Edit;
  change: (label: string, ...edits: RuleEdit[]) => void;
}

export function useBench(): Bench & Changing {
  const bench = use(BenchContext);
  if (!bench) throw new Error('No rule is open.');
  return {
    ...bench,
    editOf: (edit) => changeRule(bench.rule.id, edit),
    change: (label, ...edits) => commit(label, changeRule(bench.rule.id, ...edits)),
  };
}
