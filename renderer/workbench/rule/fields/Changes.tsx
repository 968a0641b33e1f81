import { Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { attributesOfRole } from '../../../../shared/grammar';
import {
  assignmentsOf,
  changeRole,
  isName,
  moveEnd,
  placeOfAssignment,
  rolesOn,
  rolesSeenFrom,
  setAssignments,
  spaced,
  type Expression,
  type Rule,
  type RuleEdit,
  type RuleRole,
} from '../../../../shared/rewrite';
import { IconButton } from '../../../ui/controls';
import { Picker, type PickerOption } from '../../../ui/Picker';
import { TextInput } from '../../../ui/TextInput';
import { useBench } from '../bench';
import { noteOn, valuesFor } from './choices';
import { FaultAt, Line } from './Line';
import { RolePicker } from './roleFields';
import { isPlainValue, ValueField } from './ValueField';

const OWN_ATTRIBUTE = 'mark';

const moveOf = ({ replace }: Rule, { name, side }: RuleRole): { at: string; to: string } | undefined =>
  side === 'match' ? new Map(Object.entries(replace.reconnect ?? {})).get(name) : undefined;

const nodesAfter = (rule: Rule): RuleRole[] =>
  rolesSeenFrom(rule, 'replace').filter(({ kind, type }) => kind === 'node' && type !== 'item');

export function AddChange({ role }: { role: RuleRole }): ReactElement {
  const bench = useBench();
  const { rule, vocabulary, change } = bench;
  const set = assignmentsOf(rule, role);
  const setting = (attribute: string): RuleEdit =>
    setAssignments(role, { [attribute]: valuesFor(bench, role, attribute)[0].value, ...set });
  const choices: PickerOption<RuleEdit>[] = [...attributesOfRole(vocabulary, rule, role)]
    .filter(
      ([attribute, info]) =>
        !(role.side === 'replace' ? info.isComputed : info.isReadOnly) && !Object.hasOwn(set, attribute),
    )
    .map(([attribute, info]) => ({ value: setting(attribute), label: spaced(attribute), note: noteOn(info) }));
  const offer = (label: string, note: string, value: RuleEdit): number => choices.push({ label, note, value });

  if (rule.level !== 'tiles' && !Object.hasOwn(set, OWN_ATTRIBUTE))
    offer('Another attribute…', 'One of your own, for later rules to read', setting(OWN_ATTRIBUTE));
  const [source] = rolesOn(rule, 'match');
  if (role.side === 'replace' && role.copy === undefined && source)
    offer('Copy from…', 'Start with the attributes of a matched element', changeRole(role, { copy: source.name }));
  if (role.side === 'replace' && role.prefix === undefined)
    offer('Id prefix…', 'Text that its id starts with', changeRole(role, { prefix: '' }));
  const target = nodesAfter(rule).at(-1);
  if (role.side === 'match' && role.from !== undefined && !moveOf(rule, role) && target) {
    const value = moveEnd(role.name, { at: role.from, to: target.name });
    choices.unshift({ label: 'Move an end…', note: 'Reconnect it to another node', value });
  }
  return (
    <Picker
      label={`Change ${role.name}`}
      icon={Plus}
      choices={choices}
      onChoose={(edit) => change('Add change', edit)}
    />
  );
}

function Assignment({ role, at }: { role: RuleRole; at: number }): ReactElement {
  const bench = useBench();
  const entries = Object.entries(assignmentsOf(bench.rule, role));
  const [attribute, expression] = entries[at];
  const replacing = (...entry: [string, Expression][]): RuleEdit =>
    setAssignments(role, Object.fromEntries(entries.toSpliced(at, 1, ...entry)));
  const editFor = (value: Expression): RuleEdit => replacing([attribute, value]);
  const offers = valuesFor(bench, role, attribute, expression);
  const isFree = (name: string): boolean =>
    isName(name) && !(name in Object.prototype) && entries.every(([other], index) => other !== name || index === at);
  return (
    <Line
      label={`Change of ${spaced(attribute)}`}
      place={placeOfAssignment(role, attribute)}
      side="replace"
      {...{ expression, editFor }}
      removal={replacing()}
      lead={
        <TextInput
          className="attribute"
          label="Attribute"
          action="Change rule"
          value={attribute}
          editFor={(name) =>
            isFree(name) ? bench.editOf(replacing([name, expression])) : { fault: 'Enter one word, not used above.' }
          }
        />
      }
      pickers={
        isPlainValue(expression, offers) && <ValueField label="Value" value={expression} {...{ offers, editFor }} />
      }
    />
  );
}

function Extra({ label, removal, children }: { label: string; removal: RuleEdit; children: ReactNode }): ReactElement {
  const { change } = useBench();
  return (
    <div className="line-of-rule" role="group" aria-label={label}>
      <span className="lead">{label}</span>
      {children}
      <IconButton icon={X} label="Remove" onClick={() => change('Remove change', removal)} />
    </div>
  );
}

/** All that the replacement does to one role. */
export function Changes({ role }: { role: RuleRole }): ReactElement {
  const { rule, editOf } = useBench();
  const move = moveOf(rule, role);
  const ends = nodesAfter(rule).filter(({ name }) => name === role.from || name === role.to);
  return (
    <div className="changes">
      {move && (
        <Extra label="Move end" removal={moveEnd(role.name, undefined)}>
          <RolePicker label="End" name={move.at} among={ends} editFor={(at) => moveEnd(role.name, { ...move, at })} />
          <span>&nbsp;to&nbsp;</span>
          <RolePicker
            label="New end"
            name={move.to}
            among={nodesAfter(rule)}
            editFor={(to) => moveEnd(role.name, { ...move, to })}
          />
        </Extra>
      )}
      {move && <FaultAt places={['', '.at', '.to'].map((part) => `replace.reconnect.${role.name}${part}`)} />}
      {role.copy !== undefined && (
        <Extra label="Copy from" removal={changeRole(role, { copy: undefined })}>
          <RolePicker
            label="Source"
            name={role.copy}
            among={rolesOn(rule, 'match')}
            editFor={(copy) => changeRole(role, { copy })}
          />
        </Extra>
      )}
      {Object.keys(assignmentsOf(rule, role)).map((_, at) => (
        <Assignment key={at} role={role} at={at} />
      ))}
      {role.prefix !== undefined && (
        <Extra label="Id prefix" removal={changeRole(role, { prefix: undefined })}>
          <TextInput
            label="Prefix"
            action="Change rule"
            value={role.prefix}
            editFor={(prefix) => editOf(changeRole(role, { prefix }))}
          />
        </Extra>
      )}
    </div>
  );
}
