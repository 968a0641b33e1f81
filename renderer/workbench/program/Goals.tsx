import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { LEVEL_ATTRIBUTES } from '../../../shared/flow';
import { LIMITS, type Edit } from '../../../shared/project';
import {
  compileRule,
  COUNTS,
  FACTS,
  goalOf,
  missedGoalText,
  rangeIn,
  RuleError,
  ruleOfGoal,
  type Expression,
} from '../../../shared/rewrite';
import { useFlowStore } from '../../store/growthStore';
import { commit } from '../../store/projectStore';
import { useWorldStore } from '../../store/worldStore';
import { IconButton } from '../../ui/controls';
import { NumberInput } from '../../ui/NumberInput';
import { Picker } from '../../ui/Picker';
import { TextInput } from '../../ui/TextInput';
import type { Running } from './running';

const NEW_GOALS = [
  { label: 'Can be won', value: 'level.isSound' },
  { label: 'A lock before the goal', value: 'level.gatesGoal' },
  { label: 'Number of bubbles', value: 'level.bubbles >= 15 and level.bubbles <= 25' },
  { label: 'Number of loops', value: 'level.loops >= 2' },
  { label: 'Number of locks', value: 'level.locks >= 1' },
  { label: 'An expression', value: 'level.loops >= level.locks' },
];

function faultIn(goal: Expression): string | undefined {
  try {
    compileRule(ruleOfGoal(goal), LEVEL_ATTRIBUTES);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return `Column ${error.column ?? 1}: ${error.problem}`;
  }
  const unknown = [...goal.matchAll(/level\.(\w+)/g)].find(([, name]) => !Object.hasOwn(LEVEL_ATTRIBUTES, name));
  return unknown && `A level has no ${unknown[1]}. It has ${Object.keys(LEVEL_ATTRIBUTES).join(', ')}.`;
}

function Goal({ goal, editFor }: { goal: Expression; editFor: (goal: Expression) => Edit }): ReactElement {
  const range = rangeIn(goal);
  if (FACTS.has(goal)) return <span className="ellipsis">{FACTS.get(goal)}</span>;
  if (range) {
    const name = COUNTS.get(range.count) ?? '';
    const { least = 0, most = LIMITS.bubbles } = range;
    const bound = (end: 'least' | 'most'): ReactElement => (
      <NumberInput
        label={`${name}, at ${end}`}
        action="Change goal"
        whole
        range={{ least: 0, most: LIMITS.bubbles }}
        placeholder="any"
        value={range[end]}
        editFor={(value) => {
          const isCrossed = end === 'least' ? value > most : value < least;
          return editFor(goalOf({ ...range, ...(isCrossed ? { least: value, most: value } : { [end]: value }) }));
        }}
        editForNone={editFor(goalOf({ ...range, [end]: undefined }))}
      />
    );
    return (
      <>
        <span className="goal-name">{name}</span> from {bound('least')} to {bound('most')}
        <span className="spacer" />
        {least > most && <span className="part-fault">No level can meet this.</span>}
      </>
    );
  }
  const fault = faultIn(goal);
  return (
    <>
      <TextInput label="Goal" action="Change goal" value={goal} editFor={editFor} isMistaken={fault !== undefined} />
      {fault && <span className="part-fault">{fault}</span>}
    </>
  );
}

/** The engine finds no fault with a level that has nothing to win, so these goals say little about one. */
function useLackingEnds(): string {
  return useFlowStore(({ whole }) =>
    ['start', 'goal']
      .filter((end) => !whole.bubbles.some(({ kind, wins }) => kind === end || (kind === 'start' && wins)))
      .join(' and no '),
  );
}

interface GoalsProps {
  goals: Expression[];
  tries: number;
  running: Running;
  editFor: (goals: Expression[]) => Edit;
}

export function Goals({ goals, tries, running, editFor }: GoalsProps): ReactElement {
  const failure = useWorldStore((world) => world.failure);
  const lacking = useLackingEnds();
  function remarkOn(goal: Expression): { severity: 'error' | 'warning'; text: string } | undefined {
    if (running && failure?.includes(missedGoalText(tries, goal)))
      return { severity: 'error', text: 'The last try missed this goal.' };
    if (running !== 'sketch' || !lacking || !FACTS.has(goal)) return undefined;
    return { severity: 'warning', text: `The level has no ${lacking} bubble, so this proves little.` };
  }
  return (
    <div className="goals">
      {goals.map((goal, at) => {
        const remark = remarkOn(goal);
        return (
          <div key={at} className="goal" data-severity={remark?.severity}>
            <div className="part-row">
              <Goal goal={goal} editFor={(changed) => editFor(goals.with(at, changed))} />
              <IconButton
                icon={X}
                label="Remove goal"
                onClick={() => commit('Remove goal', editFor(goals.toSpliced(at, 1)))}
              />
            </div>
            {remark && <p className={remark.severity}>{remark.text}</p>}
          </div>
        );
      })}
      <div className="part-row adding">
        <Picker
          label="Add a goal"
          text="Add a goal"
          icon={Plus}
          choices={NEW_GOALS}
          onChoose={(goal) => commit('Add goal', editFor([...goals, goal]))}
        />
      </div>
    </div>
  );
}
