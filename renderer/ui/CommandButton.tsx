import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { commandWithId, isEnabled, runCommand, useEditorState } from '../commandRegistry/registry';
import { shortcutLabel } from '../commandRegistry/shortcuts';
import { IconButton } from './controls';

interface CommandButtonProps {
  id: string;
  /** Without it, the button is the command's icon alone. */
  text?: string;
  /** In place of the command's own, where the button's surroundings say the rest. */
  icon?: LucideIcon;
  className?: string;
}

export function CommandButton({ id, text, icon, className = 'button' }: CommandButtonProps): ReactElement {
  const command = commandWithId(id);
  const { label } = command;
  const Icon = icon ?? command.icon;
  const button = {
    disabled: useEditorState(() => !isEnabled(command)),
    'aria-pressed': useEditorState(() => command.checked?.()),
    'data-repeats': command.repeats,
    onClick: () => void runCommand(command),
  };
  if (Icon && text === undefined) {
    return <IconButton icon={Icon} label={label} shortcut={shortcutLabel(command)} {...button} />;
  }
  return (
    <button className={className} title={[label, shortcutLabel(command)].join('  ').trim()} {...button}>
      {Icon && <Icon />}
      {text ?? label}
    </button>
  );
}
