import { ArrowRightToLine } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { counted, titleCase } from '../../elements/names';
import { useWorldStore } from '../../store/worldStore';
import { grouped } from './grouped';
import { rulesThatRan, runToRule } from './playback';

function Rules(): ReactElement[] {
  const steps = useWorldStore(({ report }) => report?.steps);
  const ofRules = steps?.filter(({ rule }) => rule) ?? [];
  return grouped(ofRules, ({ level }) => level).map(([level, its]) => (
    <DropdownMenu.Group key={level} aria-label={titleCase(level)}>
      <DropdownMenu.Label className="group-heading">{titleCase(level)}</DropdownMenu.Label>
      {rulesThatRan(its).map(({ rule, name, count }) => (
        <DropdownMenu.Item key={rule} className="menu-item" onSelect={() => runToRule(rule)}>
          <span className="ellipsis">{name}</span>
          <span className="note">{counted(count, 'step')}</span>
        </DropdownMenu.Item>
      ))}
    </DropdownMenu.Group>
  ));
}

export function RunToRule(): ReactElement {
  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger className="icon-button" aria-label="Run to a rule" title="Run to a rule">
        <ArrowRightToLine />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu rules-that-ran"
          side="top"
          align="start"
          sideOffset={14}
          collisionPadding={48}
        >
          <Rules />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
