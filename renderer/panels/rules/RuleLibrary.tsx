import { Pencil, Plus } from 'lucide-react';
import { Accordion } from 'radix-ui';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { CYCLE_RULES, FLOW_RULES, MISSION_RULES, sketchSiteOf } from '../../../shared/flow';
import { idleRulesOf, originOf, rulesFor } from '../../../shared/grammar';
import type { Project } from '../../../shared/project';
import { listMatches, RULE_LEVELS, type Match, type Rule, type TrialGraph } from '../../../shared/rewrite';
import { faultOf, matchCountOf, nameOfMatch } from '../../../shared/rulePreview';
import { counted } from '../../../shared/text';
import { commandWithId, runCommand } from '../../commandRegistry/registry';
import { applyAt, editRule, setRuleOn } from '../../commands/ruleCommands';
import { titleCase } from '../../elements/names';
import { useProjectStore } from '../../store/projectStore';
import { highlight } from '../../store/selectionStore';
import { useSettledProject } from '../../store/useSettledProject';
import { useWorkbenchStore } from '../../store/workbenchStore';
import { useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { Select, Switch } from '../../ui/controls';
import { Picker } from '../../ui/Picker';
import { RulePicture } from './RulePicture';

const MOST_MATCHES_LISTED = 50;

type RuleSet = (rule: Rule, project: Project) => boolean;

const among =
  (rules: readonly Rule[]): RuleSet =>
  ({ id }) =>
    rules.some((rule) => rule.id === id);

const OWN: RuleSet = (rule, project) => originOf(project, rule.id) !== 'built-in';
const BASICS = among(FLOW_RULES);
const BY_HAND = among([...FLOW_RULES, ...MISSION_RULES, ...CYCLE_RULES]);

const RULE_SETS: { value: RuleSet; label: string }[] = [
  { value: OWN, label: 'This project’s' },
  { value: BASICS, label: 'Basics' },
  { value: among(MISSION_RULES), label: 'Missions' },
  { value: among(CYCLE_RULES), label: 'Cycles' },
  {
    value: (rule, project) => rule.level === 'flow' && !BY_HAND(rule, project) && originOf(project, rule.id) !== 'own',
    label: 'For programs',
  },
  ...RULE_LEVELS.slice(1).map((level) => ({ value: (rule: Rule) => rule.level === level, label: titleCase(level) })),
];

const ACTS_ON = {
  flow: 'Bubbles, routes, locks and keys',
  plates: 'Land, sea and whole storeys',
  regions: 'Rooms, doors, grounds and barriers',
  tiles: 'What covers the land and the floors',
};
const NEW_RULES = RULE_LEVELS.map((level) => ({
  value: `grammar.new.${level}`,
  label: `A rule for ${level}`,
  note: ACTS_ON[level],
}));

function searchSketch(site: TrialGraph, rule: Rule): { tally: string; matches: Match[]; problem?: string } {
  try {
    const list = listMatches(site, rule);
    return { tally: matchCountOf(list), matches: list.matches };
  } catch (error) {
    return { tally: 'Has a fault', matches: [], problem: titleCase(faultOf(error).problem) };
  }
}

function Matches({ project, rule, matches }: { project: Project; rule: Rule; matches: Match[] }): ReactElement {
  // The list trails an edit, so it may still show the match that has just been applied.
  const isStale = useProjectStore((state) => state.project !== project);
  const { graph } = sketchSiteOf(project);
  // A match that is applied leaves the list from under the pointer, without a word.
  useEffect(() => () => highlight([]), [matches]);
  return (
    <>
      {matches.slice(0, MOST_MATCHES_LISTED).map((match) => {
        const name = nameOfMatch(graph, match);
        const [light, dim] = [() => highlight(Object.values(match.bound)), () => highlight([])];
        return (
          <button
            key={match.key}
            className="row match"
            title={name}
            onPointerEnter={light}
            onFocus={light}
            onPointerLeave={dim}
            onBlur={dim}
            aria-disabled={isStale}
            onClick={() => !isStale && applyAt(rule, match)}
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

function RuleCard({ project, rule }: { project: Project; rule: Rule }): ReactElement {
  const isOn = useProjectStore((state) => !state.project.rulesOff.includes(rule.id));
  const steps = useWorldStore(({ report }) => report?.steps.filter((step) => step.rule === rule.id).length ?? 0);
  // The editor has its own list, which is found off the main thread.
  const isOpen = useWorkbenchStore(({ subject }) => subject?.kind === 'rule' && subject.id === rule.id);
  const site = rule.level === 'flow' && !isOpen ? sketchSiteOf(project) : undefined;
  const found = useMemo(() => site && searchSketch(site, rule), [site, rule]);
  const tally = isOpen ? 'Being edited' : isOn ? (found?.tally ?? counted(steps, 'step')) : 'Off';
  return (
    <Accordion.Item value={rule.id} className="library-rule" data-on={isOn}>
      <Accordion.Trigger className="rule-card">
        <RulePicture rule={rule} />
        <span>
          <strong>{rule.name || rule.id}</strong>
          <span className={found?.problem ? 'note error' : 'note'}>{tally}</span>
          {originOf(project, rule.id) === 'changed' && <span className="note">Changed</span>}
        </span>
      </Accordion.Trigger>
      <Accordion.Content>
        {rule.description && <p className="explanation">{rule.description}</p>}
        {found?.problem && <p className="explanation error">{found.problem}</p>}
        <div className="rule-tools">
          <button className="button" onClick={() => editRule(rule)}>
            <Pencil />
            Edit rule
          </button>
          <label className="note">
            {isOn ? 'On' : 'Off'}
            <Switch label={`Use “${rule.name}”`} value={isOn} onChange={(on) => setRuleOn(rule, on)} />
          </label>
        </div>
        {found && isOn && <Matches project={project} rule={rule} matches={found.matches} />}
      </Accordion.Content>
    </Accordion.Item>
  );
}

export function RuleLibrary(): ReactElement {
  const project = useSettledProject();
  const ownCount = project.rules.filter(({ id }) => originOf(project, id) === 'own').length;
  // A rule that has just been made or imported shows at once.
  const [choice, setChoice] = useState({ set: ownCount > 0 ? OWN : BASICS, ownCount });
  const set = ownCount > choice.ownCount ? OWN : choice.set;
  const idle = idleRulesOf(project);
  const rules = rulesFor(project).filter((rule) => set(rule, project) && (set === OWN || !idle.has(rule.id)));
  return (
    <>
      <div className="rule-set">
        <Select
          label="Set of rules"
          value={set}
          options={RULE_SETS}
          onChange={(chosen) => setChoice({ set: chosen, ownCount })}
        />
        <Picker label="New rule" icon={Plus} choices={NEW_RULES} onChoose={(id) => runCommand(commandWithId(id))} />
      </div>
      <Accordion.Root type="single" collapsible>
        {rules.map((rule) => (
          <RuleCard key={rule.id} project={project} rule={rule} />
        ))}
      </Accordion.Root>
      {rules.length === 0 && (
        <div className="empty">
          <p>The rules that you make or change are listed here.</p>
          <CommandButton id="grammar.new.flow" text="New flow rule" />
          <CommandButton id="grammar.importPack" text="Import pack…" />
        </div>
      )}
    </>
  );
}
