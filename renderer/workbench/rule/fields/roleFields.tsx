import { ArrowRight, Minus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { kindsForTier } from '../../../../shared/grammar';
import {
  changeRole,
  faultOfName,
  removeRole,
  renameRole,
  rolesSeenFrom,
  spaced,
  type RuleEdit,
  type RuleRole,
} from '../../../../shared/rewrite';
import { IconButton } from '../../../ui/controls';
import { Picker } from '../../../ui/Picker';
import { TextInput } from '../../../ui/TextInput';
import { useInView } from '../../../ui/useInView';
import { useBench } from '../bench';
import { markOf, statusOf } from '../canvas/figure';
import { FaultAt } from './Line';

interface RolePickerProps {
  label: string;
  name: string | undefined;
  among: readonly RuleRole[];
  editFor: (name: string) => RuleEdit;
}

export function RolePicker({ label, name, among, editFor }: RolePickerProps): ReactElement {
  const { change } = useBench();
  return (
    <Picker
      label={label}
      className="role-picker"
      text={name}
      value={name}
      choices={among.map((role) => ({ value: role.name, label: role.name }))}
      onChoose={(chosen) => change('Change rule', editFor(chosen))}
    />
  );
}

/** The frame of a role's fields. Picking the role on a canvas brings it into view, and using the row picks it. */
export function RoleRow({ role, children }: { role: RuleRole; children: ReactNode }): ReactElement {
  const { rule, picked, pick, obstacle } = useBench();
  const isPicked = picked === role.key;
  const row = useInView<HTMLDivElement>(isPicked);
  return (
    <div
      ref={row}
      className="line-of-rule role"
      data-picked={isPicked}
      data-obstacle={obstacle === role.key}
      // Not on a press, which would scroll the row from under the pointer.
      onClick={() => pick(role.key)}
      onKeyUp={() => pick(role.key)}
    >
      <span className="role-mark" data-kind={role.kind} data-status={statusOf(role)}>
        {markOf(rule, role)}
      </span>
      {children}
    </div>
  );
}

function Ends({ role }: { role: RuleRole }): ReactElement {
  const { rule, change } = useBench();
  const nodes = rolesSeenFrom(rule, role.side).filter(({ kind, type }) => kind === 'node' && type !== 'item');
  const isNew = role.side === 'replace';
  const turning = isNew ? { from: role.to, to: role.from } : { directed: role.directed ? undefined : true };
  return (
    <>
      <RolePicker label="From" name={role.from} among={nodes} editFor={(from) => changeRole(role, { from })} />
      <IconButton
        icon={isNew || role.directed ? ArrowRight : Minus}
        label={isNew ? 'Turn round' : 'Must point this way'}
        aria-pressed={isNew ? undefined : role.directed === true}
        onClick={() => change('Change direction', changeRole(role, turning))}
      />
      <RolePicker label="To" name={role.to} among={nodes} editFor={(to) => changeRole(role, { to })} />
    </>
  );
}

/** The row that declares a role: its name, its type and an edge's ends. */
export function Declaration({ role, children }: { role: RuleRole; children?: ReactNode }): ReactElement {
  const { rule, vocabulary, editOf, change } = useBench();
  const kinds = kindsForTier(vocabulary, rule.level).filter(({ isEdge = false }) => isEdge === (role.kind === 'edge'));
  const notes = new Map(
    kinds.map(({ type, role: own, meaning }) => [type, own ? 'Its role says which kind' : meaning]),
  );
  const wildcard = role.side === 'replace' ? [] : [{ value: '', label: 'anything', note: 'A wildcard' }];
  return (
    <>
      <RoleRow role={role}>
        <TextInput
          label="Name"
          action="Rename in rule"
          value={role.name}
          editFor={(name) => {
            const fault = faultOfName(rule, role, name);
            return fault === undefined ? editOf(renameRole(role, name)) : { fault };
          }}
        />
        <Picker
          label="Type"
          className="type"
          text={spaced(role.type ?? 'anything')}
          value={role.type ?? ''}
          choices={[...[...notes].map(([type, note]) => ({ value: type, label: spaced(type), note })), ...wildcard]}
          onChoose={(type) => change('Change type', changeRole(role, { type: type || undefined }))}
        />
        {role.kind === 'edge' && <Ends role={role} />}
        {children}
        <IconButton
          icon={X}
          label={`Remove ${role.name}`}
          onClick={() => change('Remove from rule', removeRole(role))}
        />
      </RoleRow>
      <FaultAt places={['', '.from', '.to', '.copy'].map((part) => role.key + part)} />
    </>
  );
}
