import { KeyRound, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { itemsNamedIn, replaceItemsIn } from '../../../shared/project/requirement';
import { colorOfItem, tint } from '../../elements/appearance';
import { nameOfItem } from '../../elements/names';
import { useProjectStore } from '../../store/projectStore';

export function KeyBadge({ item }: { item: string }): ReactElement {
  const items = useProjectStore(({ project }) => project.items);
  return (
    <span className="badge key" style={tint(colorOfItem({ items }, item))} title={`Grants ${nameOfItem(items, item)}`}>
      <KeyRound />
    </span>
  );
}

export function LockBadge({ requirement, spelt }: { requirement: string; spelt?: boolean }): ReactElement {
  const items = useProjectStore(({ project }) => project.items);
  const words = replaceItemsIn(requirement, (item) => nameOfItem(items, item));
  const color = colorOfItem({ items }, itemsNamedIn(requirement)[0]);
  return (
    <span className="badge lock" style={tint(color)} title={`Requires ${words}`}>
      <Lock />
      {spelt && <span>{words}</span>}
    </span>
  );
}
