import { ArrowRightToLine } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { runToRule } from '../../store/playback';
import { useWorldStore } from '../../store/worldStore';
import { Tip } from '../../ui/controls';
import { RuleFinder } from './RuleFinder';

export function RunToRule(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const hasSteps = useWorldStore(({ report }) => report !== undefined);
  const choose = (rule: string): void => {
    setOpen(false);
    runToRule(rule);
  };
  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Tip label="Run to a rule">
        <Popover.Trigger className="icon-button" aria-label="Run to a rule" disabled={!hasSteps}>
          <ArrowRightToLine />
        </Popover.Trigger>
      </Tip>
      <Popover.Portal>
        <Popover.Content
          className="menu rules-that-ran"
          aria-label="Run to a rule"
          side="top"
          align="start"
          sideOffset={14}
          collisionPadding={48}
        >
          <RuleFinder onChoose={choose} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
