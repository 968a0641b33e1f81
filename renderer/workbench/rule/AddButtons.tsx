import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { editedRule, rolesOf, usualTypesOf, type RuleEdit, type RuleSide } from '../../../shared/rewrite';
import { titleCase } from '../../elements/names';
import { Picker } from '../../ui/Picker';
import { addEdge, addItem, addNode, edgeNounOf, pairsOn } from './additions';
import { useBench } from './bench';

/** Adds to the rule, and picks the first thing added, which brings its fields into view. */
export function useAdd(): (edit: RuleEdit) => void {
  const { rule, change, pick } = useBench();
  return (edit) => {
    const known = rolesOf(rule).map(({ key }) => key);
    change('Add to rule', edit);
    pick(rolesOf(editedRule(rule, edit)).find(({ key }) => !known.includes(key))?.key);
  };
}

export function AddButtons({ side }: { side: RuleSide }): ReactElement | null {
  const { rule } = useBench();
  const add = useAdd();
  const [node, edge] = [usualTypesOf(rule).node, edgeNounOf(rule)];
  const button = (noun: string, edit: RuleEdit): ReactElement => (
    <button className="button quiet" aria-label={`Add ${noun}`} onClick={() => add(edit)}>
      <Plus />
      {titleCase(noun)}
    </button>
  );
  if (rule.level === 'tiles') return side === 'replace' ? null : button('neighbour', addNode(side));
  const pairs = pairsOn(rule, side).map(([from, to]) => ({
    value: addEdge(side, from, to),
    label: `${from} to ${to}`,
  }));
  return (
    <>
      {button(node, addNode(side))}
      <Picker label={`Add ${edge}`} icon={Plus} text={titleCase(edge)} choices={pairs} onChoose={add} />
      {side === 'replace' && rule.level === 'flow' && button('fresh item', addItem)}
    </>
  );
}
