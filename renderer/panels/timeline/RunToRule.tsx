import { ArrowRightToLine } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useWorldStore } from '../../store/worldStore';
import { rulesThatRan, runToRule } from './playback';

function Rules(): ReactElement[] {
  const steps = useWorldStore(({ report }) => report?.steps);
  return rulesThatRan(steps).map(({ rule, name, count }) => (
    <DropdownMenu.Item key={rule} className="menu-item" onSelect={() => runToRule(rule)}>
      <span className="ellipsis">{name}</span>
      <span className="note">{count}</span>
    </DropdownMenu.Item>
  ));
}

export function RunToRule(): ReactElement {
  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger className="icon-button" aria-label="Run to a rule" title="Run to a rule">
        <ArrowRightToLine />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" side="top" align="start" sideOffset={14} collisionPadding={48}>
          <Rules />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
