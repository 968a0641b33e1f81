import { Ellipsis, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import type { Edit } from '../../../shared/project';
import { Tip } from '../../ui/controls';
import { tryEdit } from './tryEdit';

export interface RowAction {
  label: string;
  icon: LucideIcon;
  /** Unset where the action does not apply. */
  edit: Edit | undefined;
}

export function RowMenu({ name, actions }: { name: string; actions: readonly RowAction[] }): ReactElement {
  return (
    <DropdownMenu.Root>
      <Tip label="Move, nest or delete">
        <DropdownMenu.Trigger className="icon-button" aria-label={`Move, nest or delete ${name}`}>
          <Ellipsis />
        </DropdownMenu.Trigger>
      </Tip>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" collisionPadding={8}>
          {actions.map(({ label, icon: Icon, edit }) => (
            <DropdownMenu.Item
              key={label}
              className="menu-item"
              disabled={!edit}
              onSelect={() => edit && tryEdit(label, edit)}
            >
              <Icon />
              {label}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
