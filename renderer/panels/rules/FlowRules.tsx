import { Accordion } from 'radix-ui';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { FLOW_RULES } from '../../../shared/library/flow/basicRules';
import { CYCLE_RULES } from '../../../shared/library/flow/cycleRules';
import { MISSION_RULES } from '../../../shared/library/flow/missionRules';
import { kindOf } from '../../../shared/project/elementId';
import type { Project } from '../../../shared/project/schema';
import type { Match } from '../../../shared/rewrite/match';
import type { Rule } from '../../../shared/rewrite/rule';
import { flowMatches } from '../../../shared/world/flow/applyByHand';
import { applyRule } from '../../commands/ruleCommands';
import { counted, describeElements } from '../../elements/names';
import { highlight } from '../../store/selectionStore';
import { Select } from '../../ui/controls';
import { useSettledProject } from '../useSettledProject';
import { RulePicture } from './RulePicture';

const MOST_MATCHES_LISTED = 50;

const RULE_SETS = [
  { value: FLOW_RULES, label: 'Basics' },
  { value: MISSION_RULES, label: 'Missions' },
  { value: CYCLE_RULES, label: 'Cycles' },
];

interface MatchesProps {
  project: Project;
  rule: Rule;
  matches: readonly Match[];
}

function Matches({ project, rule, matches }: MatchesProps): ReactElement {
  const descriptions = useMemo(() => describeElements(project), [project]);
  // A match that is applied leaves the list from under the pointer, without a word.
  useEffect(() => () => highlight([]), [matches]);
  return (
    <>
      <p className="explanation">{rule.description}</p>
      {matches.slice(0, MOST_MATCHES_LISTED).map((match) => {
        const elements = Object.values(match.bound);
        const name = elements
          .filter((element) => kindOf(element) === 'bubble')
          .map((bubble) => descriptions.get(bubble)?.name)
          .join(' – ');
        const [light, dim] = [() => highlight(elements), () => highlight([])];
        return (
          <button
            key={match.key}
            className="row match"
            title={name}
            onPointerEnter={light}
            onFocus={light}
            onPointerLeave={dim}
            onBlur={dim}
            onClick={() => applyRule(rule, ({ key }) => key === match.key)}
          >
            <span className="ellipsis">{name}</span>
            <span className="note">Apply</span>
          </button>
        );
      })}
      {matches.length > MOST_MATCHES_LISTED && (
        <p className="explanation">
          These are the best {MOST_MATCHES_LISTED}. For another place, right-click it on the canvas.
        </p>
      )}
    </>
  );
}

export function FlowRules(): ReactElement {
  const project = useSettledProject();
  const [rules, setRules] = useState(FLOW_RULES);
  const found = useMemo(() => rules.map((rule) => ({ rule, matches: flowMatches(project, rule) })), [rules, project]);
  return (
    <>
      <div className="rule-set">
        <Select label="Set of rules" value={rules} options={RULE_SETS} onChange={setRules} />
      </div>
      <Accordion.Root type="single" collapsible>
        {found.map(({ rule, matches }) => (
          <Accordion.Item key={rule.id} value={rule.id} className="flow-rule">
            <Accordion.Trigger className="rule-card">
              <RulePicture rule={rule} />
              <span>
                <strong>{rule.name}</strong>
                <span className="note">{counted(matches.length, 'match', 'matches')}</span>
              </span>
            </Accordion.Trigger>
            <Accordion.Content>
              <Matches project={project} rule={rule} matches={matches} />
            </Accordion.Content>
          </Accordion.Item>
        ))}
      </Accordion.Root>
    </>
  );
}
