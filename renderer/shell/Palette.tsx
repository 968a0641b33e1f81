import { Command as Finder } from 'cmdk';
import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { elementId, kindOf } from '../../shared/graph';
import { fullLabel, MENUS } from '../commandRegistry/command';
import { allCommands, isEnabled, runCommand } from '../commandRegistry/registry';
import { shortcutLabel } from '../commandRegistry/shortcuts';
import { tint } from '../elements/appearance';
import { describeElements } from '../elements/names';
import { revealCloseUp } from '../elements/reveal';
import { closeDialog } from '../store/dialogStore';
import { useFlowStore } from '../store/growthStore';
import { matchWords } from '../ui/matchWords';

const FOUND_KINDS = ['bubble', 'zone', 'item', 'stickyNote', 'object', 'entity'];

/** The dialog holds the focus until it has gone, and the action may want it. */
function closeAnd(action: () => unknown): void {
  flushSync(closeDialog);
  action();
}

export function Palette({ placesOnly }: { placesOnly: boolean }): ReactElement {
  const [commands] = useState(() =>
    allCommands().filter((command) => isEnabled(command) && command.id !== 'view.palette'),
  );
  const [places] = useState(() => {
    const { whole } = useFlowStore.getState();
    const named = new Set(whole.routes.flatMap(({ id, label }) => (label ? elementId('route', id) : [])));
    return [...describeElements(whole)].filter(
      ([element]) => FOUND_KINDS.includes(kindOf(element)) || named.has(element),
    );
  });
  return (
    <Finder.Dialog
      open
      onOpenChange={closeDialog}
      label="Commands"
      filter={matchWords}
      overlayClassName="scrim"
      contentClassName="dialog palette"
      loop
    >
      <div className="palette-search">
        <Search />
        <Finder.Input placeholder={placesOnly ? 'Find a place' : 'Find a command or a place'} />
      </div>
      <Finder.List>
        <Finder.Empty className="empty">Nothing has that name.</Finder.Empty>
        {(placesOnly ? [] : MENUS).map((menu) => (
          <Finder.Group key={menu} heading={menu}>
            {commands
              .filter((command) => command.menu === menu)
              .map((command) => {
                const label = fullLabel(command);
                return (
                  <Finder.Item
                    key={command.id}
                    className="menu-item"
                    value={command.id}
                    keywords={[label]}
                    onSelect={() => closeAnd(() => runCommand(command))}
                  >
                    <i>{command.icon && <command.icon />}</i>
                    <span className="ellipsis">{label}</span>
                    <kbd aria-hidden>{shortcutLabel(command)}</kbd>
                  </Finder.Item>
                );
              })}
          </Finder.Group>
        ))}
        <Finder.Group heading="Places">
          {places.map(([element, { name, icon: Icon, color }]) => (
            <Finder.Item
              key={element}
              className="menu-item"
              value={element}
              keywords={[name]}
              onSelect={() => closeAnd(() => revealCloseUp(element))}
            >
              <i>
                <Icon className="tinted" style={tint(color)} />
              </i>
              <span className="ellipsis">{name}</span>
            </Finder.Item>
          ))}
        </Finder.Group>
      </Finder.List>
    </Finder.Dialog>
  );
}
