import type { ReactElement } from 'react';
import { GRAMMAR_LIMITS } from '../../../../shared/project';
import { fateOf, rolesOn, setFate, type Rule, type RuleEdit, type RuleRole } from '../../../../shared/rewrite';
import { titleCase } from '../../../elements/names';
import { NumberInput } from '../../../ui/NumberInput';
import { Picker } from '../../../ui/Picker';
import { Field, Section } from '../../../ui/Section';
import { TextInput } from '../../../ui/TextInput';
import { nodesSeenFrom } from '../additions';
import { useBench } from '../bench';
import { AddChange, Changes } from './Changes';
import { Conditions } from './Conditions';
import { ExpressionField } from './ExpressionField';
import { FaultAt } from './Line';
import { Declaration, RoleRow } from './roleFields';

export const setFields =
  (fields: Partial<Rule>): RuleEdit =>
  (rule) =>
    Object.assign(rule, fields);

const wordsForFate = (fate: ReturnType<typeof fateOf>): string =>
  typeof fate === 'object' ? `merges into ${fate.into}` : fate === 'keep' ? 'is kept' : 'is removed';

function Matched({ role, isFirst }: { role: RuleRole; isFirst: boolean }): ReactElement {
  const { rule, change } = useBench();
  const isTile = rule.level === 'tiles';
  const fate = fateOf(rule.replace, role.name);
  const heirs = role.kind === 'node' ? nodesSeenFrom(rule, 'replace').filter(({ name }) => name !== role.name) : [];
  const others = ['remove' as const, ...heirs.map(({ name }) => ({ into: name }))];
  return (
    <>
      <RoleRow role={role}>
        <span className="lead ellipsis">{role.name}</span>
        {isTile && fate === 'keep' ? (
          <span className="fate note">{isFirst ? 'is the tile that changes' : 'is only read'}</span>
        ) : (
          <Picker
            label={`Fate of ${role.name}`}
            className="fate"
            text={wordsForFate(fate)}
            choices={['keep' as const, ...others].map((value) => ({ value, label: wordsForFate(value) }))}
            onChoose={(chosen) => change('Change rule', setFate(role.name, chosen))}
          />
        )}
        {(!isTile || isFirst) && <AddChange role={role} />}
      </RoleRow>
      <FaultAt places={[`replace.merge.${role.name}`, `replace.set.${role.name}`]} />
    </>
  );
}

function Odds({ name, hint }: { name: 'weight' | 'chance'; hint: string }): ReactElement {
  const { rule, obstacle } = useBench();
  return (
    <div data-obstacle={obstacle === name}>
      <Field name={titleCase(name)} hint={hint}>
        <ExpressionField
          label={titleCase(name)}
          place={name}
          side="match"
          value={rule[name] ?? ''}
          placeholder={`1: ${hint}`}
          editFor={(expression) => setFields({ [name]: expression || undefined })}
        />
      </Field>
    </div>
  );
}

export function ReplacementFields(): ReactElement {
  const { rule, editOf } = useBench();
  const isTile = rule.level === 'tiles';
  return (
    <>
      <section className="section" aria-label="Replacement">
        {[...rolesOn(rule, 'match'), ...rolesOn(rule, 'replace')].map((role, at) => (
          <div key={at} role="group" aria-label={role.name}>
            {role.side === 'match' ? (
              <Matched role={role} isFirst={at === 0} />
            ) : (
              <Declaration role={role}>
                <AddChange role={role} />
              </Declaration>
            )}
            <Changes role={role} />
          </div>
        ))}
      </section>
      {(!isTile || rule.guard) && (
        <Section title="Guard" aside={<span className="note">Must hold after the change</span>}>
          <Conditions side="replace" />
          <FaultAt places={['guard']} />
        </Section>
      )}
      <Section title="How often">
        {(!isTile || rule.weight !== undefined) && <Odds name="weight" hint="how strongly a match is preferred" />}
        <Odds name="chance" hint="the share of matches that count" />
        <Field name="Limit" hint="The most times that one run of a program applies it">
          <NumberInput
            label="Limit"
            action="Change limit"
            whole
            value={rule.limit}
            range={{ least: 0, most: GRAMMAR_LIMITS.count }}
            placeholder="None: the most steps in one run"
            editFor={(limit) => editOf(setFields({ limit }))}
            editForNone={editOf(setFields({ limit: undefined }))}
          />
        </Field>
      </Section>
      <Section title="About" aside={<span className="note id">{rule.id}</span>}>
        <TextInput
          label="Description"
          action="Describe rule"
          multiline
          placeholder="When to use it"
          value={rule.description}
          editFor={(description) => editOf(setFields({ description }))}
        />
      </Section>
    </>
  );
}
