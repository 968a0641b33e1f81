import { Ban, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { placeOfSide, rolesOn, usualTypesOf } from '../../../../shared/rewrite';
import { IconButton } from '../../../ui/controls';
import { Picker } from '../../../ui/Picker';
import { Section } from '../../../ui/Section';
import { AddButtons, useAdd } from '../AddButtons';
import { addEdge, addNode, edgeNounOf, nodesSeenFrom, pairsOn } from '../additions';
import { useBench } from '../bench';
import { Conditions } from './Conditions';
import { FaultAt } from './Line';
import { Declaration } from './roleFields';

export function AddForbidden(): ReactElement {
  const { rule } = useBench();
  const add = useAdd();
  const side = rule.forbid?.length ?? 0;
  const { node } = usualTypesOf(rule);
  const beside = nodesSeenFrom(rule, 'match').map(({ name }) => ({
    value: addNode(side, name),
    label: `Another ${node} joined to ${name}`,
  }));
  const between = pairsOn(rule, 'match').map(([from, to]) => ({
    value: addEdge(side, from, to),
    label: `Another ${edgeNounOf(rule)} between ${from} and ${to}`,
  }));
  const anywhere = { value: addNode(side), label: `Another ${node} anywhere` };
  const choices = rule.level === 'tiles' ? beside.slice(0, 1) : [...beside, ...between, anywhere];
  return <Picker label="Forbid" icon={Ban} text="Forbid" choices={choices} onChoose={add} />;
}

function Pattern({ side }: { side: 'match' | number }): ReactElement {
  const { rule } = useBench();
  return (
    <>
      {rolesOn(rule, side).map((role, at) => (
        <div key={at} role="group" aria-label={role.name}>
          <Declaration role={role} />
        </div>
      ))}
      <FaultAt places={['', '.nodes', '.edges'].map((part) => placeOfSide(side) + part)} />
      <Conditions side={side} />
    </>
  );
}

export function PatternFields(): ReactElement {
  const { rule, obstacle, change } = useBench();
  return (
    <>
      <section className="section" aria-label="Pattern">
        <Pattern side="match" />
      </section>
      {rule.forbid?.map((_, side) => (
        <div key={side} className="forbidden" data-obstacle={obstacle === placeOfSide(side)}>
          <Section
            title={`Forbidden context ${side + 1}`}
            aside={
              <IconButton
                icon={Trash2}
                label="Remove forbidden context"
                onClick={() => change('Remove forbidden context', ({ forbid }) => forbid?.splice(side, 1))}
              />
            }
          >
            <p className="explanation">There is no match where all of this is there too.</p>
            <Pattern side={side} />
            <AddButtons side={side} />
          </Section>
        </div>
      ))}
    </>
  );
}
