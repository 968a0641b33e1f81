import { useEffect, useRef, useState } from 'react';
import { ruleWithId } from '../../../shared/grammar';
import type { Project } from '../../../shared/project';
import type { Rule } from '../../../shared/rewrite';
import { faultOf, type RuleReport } from '../../../shared/rulePreview';
import { useSelectionStore } from '../../store/selectionStore';
import { useSettledProject } from '../../store/useSettledProject';
import { useWorldStore } from '../../store/worldStore';
import { tryRuleInWorker } from '../../worker/worldClient';

interface Answer {
  trial: RuleReport;
  /** The version of the rule that was tried, and the project that it was tried on. */
  tried: Rule;
  project: Project;
  /** The match that was asked for. */
  chosen: string | undefined;
}

/** The latest trial of a rule. One is asked for at a time, and stale ones never. */
export function useTrial(id: string, chosen: string | undefined): Answer | undefined {
  const project = useSettledProject();
  const rule = ruleWithId(project, id);
  const selected = useSelectionStore((selection) => selection.selected);
  const world = useWorldStore(({ report }) => (rule?.level === 'flow' ? undefined : report));
  const [answer, setAnswer] = useState<Answer>();
  const queue = useRef<Promise<void>>(undefined);
  useEffect(() => {
    if (!rule) return;
    let isWanted = true;
    const ask = async (): Promise<void> => {
      if (!isWanted) return;
      const request = { project: { ...project, reference: undefined }, rule, chosen, selected: [...selected] };
      const trial = await tryRuleInWorker(request).catch((error): RuleReport => ({
        tally: 'Not tried',
        matches: [],
        refusal: faultOf(error).problem,
      }));
      setAnswer({ trial, tried: rule, project, chosen });
    };
    queue.current = (queue.current ?? Promise.resolve()).then(ask);
    return () => void (isWanted = false);
  }, [project, rule, chosen, selected, world]);
  return answer;
}
