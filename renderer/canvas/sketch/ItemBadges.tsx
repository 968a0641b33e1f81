import { KeyRound, Lock, TriangleAlert, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { colorOfItem, colorOfTeam, SWATCH_COLORS } from '../../../shared/project/colors';
import { nameOfItem } from '../../../shared/project/names';
import { itemsNamedIn, readRequirement, replaceItemsIn } from '../../../shared/project/requirement';
import { tint } from '../../elements/appearance';
import { useFlowStore } from '../../store/growthStore';

export function KeyBadge({ item }: { item: string }): ReactElement {
  const items = useFlowStore(useShallow(({ whole }) => whole.items));
  return (
    <span className="badge key" style={tint(colorOfItem({ items }, item))} title={`Grants ${nameOfItem(items, item)}`}>
      <KeyRound />
    </span>
  );
}

export function TeamBadge({ team }: { team: string }): ReactElement {
  return (
    <span className="badge team" style={tint(colorOfTeam(team))} title={`Only for team ${team}`}>
      <Users />
    </span>
  );
}

interface LockBadgeProps {
  requirement: string;
  /** An arrow, for a lock that holds in one direction. */
  sign?: string;
  spelt?: boolean;
}

export function LockBadge({ requirement, sign = '', spelt }: LockBadgeProps): ReactElement {
  const items = useFlowStore(useShallow(({ whole }) => whole.items));
  const words = `${replaceItemsIn(requirement, (item) => nameOfItem(items, item))} ${sign}`.trim();
  const { mistake } = readRequirement(requirement);
  const color = mistake ? SWATCH_COLORS.red : colorOfItem({ items }, itemsNamedIn(requirement)[0]);
  return (
    <span className="badge lock" style={tint(color)} title={mistake?.reason ?? `Requires ${words}`}>
      {mistake ? <TriangleAlert /> : <Lock />}
      {spelt && <span>{words}</span>}
    </span>
  );
}
