import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  conditionsOf,
  placeOfSide,
  setConditions,
  type Expression,
  type RuleEdit,
  type RuleSide,
} from '../../../../shared/rewrite';
import { Picker } from '../../../ui/Picker';
import { useBench } from '../bench';
import { clauseAbout, readingsFrom, rightSidesFor, testsFor, withTest, type Reading } from './choices';
import { clausesOf, conditionOf, type Clause } from './clause';
import { Line } from './Line';
import { ValueField } from './ValueField';

interface ClausePickersProps {
  clause: Clause;
  readings: readonly Reading[];
  editFor: (condition: Expression) => RuleEdit;
}

function conditionAbout(value: Expression, readings: readonly Reading[]): Expression {
  const left = readings.find((reading) => reading.value === value);
  return left ? conditionOf(clauseAbout(left, readings)) : value;
}

function ClausePickers({ clause, readings, editFor }: ClausePickersProps): ReactElement {
  const { change } = useBench();
  const left = readings.find(({ value }) => value === clause.left);
  return (
    <>
      <Picker
        label="Subject"
        className="subject"
        text={left?.text ?? clause.left}
        value={clause.left}
        choices={readings}
        onChoose={(value) => change('Change condition', editFor(conditionAbout(value, readings)))}
      />
      <Picker
        label="Comparison"
        className="comparison"
        value={clause.test}
        choices={testsFor(left, clause.test)}
        onChoose={(test) => change('Change condition', editFor(conditionOf(withTest(clause, test, readings))))}
      />
      {clause.right !== undefined && (
        <ValueField
          label="Value"
          value={clause.right}
          offers={rightSidesFor(clause, readings)}
          editFor={(right) => editFor(conditionOf({ ...clause, right }))}
        />
      )}
    </>
  );
}

interface ClauseRowsProps extends Omit<ClausePickersProps, 'clause'> {
  clauses: readonly Clause[];
}

/** They stay one condition, since an earlier part may be what makes a later one safe to read. */
function ClauseRows({ clauses, readings, editFor }: ClauseRowsProps): ReactElement {
  return (
    <div className="clauses">
      {clauses.map((clause, at) => (
        <div key={at}>
          {at > 0 && <span className="note">and</span>}
          <ClausePickers
            {...{ clause, readings }}
            editFor={(changed) => editFor(clauses.map(conditionOf).with(at, changed).join(' and '))}
          />
        </div>
      ))}
    </div>
  );
}

/** The conditions of a pattern or, for the replacement, the guard. */
export function Conditions({ side }: { side: RuleSide }): ReactElement {
  const bench = useBench();
  const conditions = conditionsOf(bench.rule, side);
  const readings = readingsFrom(bench, side);
  const [noun, place] = side === 'replace' ? ['Guard', 'guard'] : ['Condition', `${placeOfSide(side)}.where`];
  const add = (value: Expression): void =>
    bench.change(`Add ${noun.toLowerCase()}`, setConditions(side, [...conditions, conditionAbout(value, readings)]));
  return (
    <>
      {conditions.map((condition, at) => {
        const clauses = clausesOf(condition);
        const editFor = (changed: Expression): RuleEdit => setConditions(side, conditions.with(at, changed));
        return (
          <Line
            key={at}
            {...{ side, editFor }}
            label={`${noun} ${at + 1}`}
            place={`${place}[${at}]`}
            expression={condition}
            removal={setConditions(side, conditions.toSpliced(at, 1))}
            pickers={clauses && <ClauseRows {...{ clauses, readings, editFor }} />}
          />
        );
      })}
      <Picker
        label={`Add a ${noun.toLowerCase()}`}
        icon={Plus}
        text={noun}
        choices={[...readings, { value: '', label: 'An expression…', group: 'Other' }]}
        onChoose={add}
      />
    </>
  );
}
