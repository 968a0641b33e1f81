import { Command as Finder } from 'cmdk';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { elementId, kindOf } from '../../shared/graph';
import { levelsOf, projectOfLevel, type Level, type Project } from '../../shared/project';
import { fullLabel, MENUS, type Command } from '../commandRegistry/command';
import { allCommands, isEnabled, runCommand } from '../commandRegistry/registry';
import { shortcutLabel } from '../commandRegistry/shortcuts';
import { lookOfLevel, tint } from '../elements/appearance';
import { goToLevel, levelName } from '../elements/levels';
import { describeElements, type Description } from '../elements/names';
import { revealCloseUp } from '../elements/reveal';
import { closeDialog } from '../store/dialogStore';
import { useFlowStore } from '../store/growthStore';
import { currentCampaign, currentLevel, showLevel } from '../store/projectStore';
import { matchWords } from '../ui/matchWords';

const FOUND_KINDS = ['bubble', 'zone', 'item', 'stickyNote', 'object', 'entity'];

/** The dialog holds the focus until it has gone, and the action may want it. */
function closeAnd(action: () => unknown): void {
  flushSync(closeDialog);
  action();
}

function placesIn(project: Project): [string, Description][] {
  const named = new Set(project.routes.flatMap(({ id, label }) => (label ? elementId('route', id) : [])));
  return [...describeElements(project)].filter(
    ([element]) => FOUND_KINDS.includes(kindOf(element)) || named.has(element),
  );
}

interface FoundProps extends Description {
  value: string;
  onFound: () => unknown;
}

function Found({ value, name, icon: Icon, color, note, onFound }: FoundProps): ReactElement {
  return (
    <Finder.Item className="menu-item" value={value} keywords={[name]} onSelect={() => closeAnd(onFound)}>
      <i>
        <Icon className="tinted" style={tint(color)} />
      </i>
      <span className="ellipsis">{name}</span>
      {note && <span className="note">{note}</span>}
    </Finder.Item>
  );
}

const rowOfCommand = (command: Command): ReactElement => (
  <Finder.Item
    key={command.id}
    className="menu-item"
    value={command.id}
    keywords={[fullLabel(command)]}
    onSelect={() => closeAnd(() => runCommand(command))}
  >
    <i>{command.icon && <command.icon />}</i>
    <span className="ellipsis">{fullLabel(command)}</span>
    <kbd aria-hidden>{shortcutLabel(command)}</kbd>
  </Finder.Item>
);

/** They may be thousands, so only those that match are listed. */
function InOtherLevel({ level, words }: { level: Level; words: string }): ReactElement[] {
  const [places] = useState(() => placesIn(projectOfLevel(currentCampaign(), level.id)));
  return places.flatMap(([element, description]) =>
    kindOf(element) !== 'item' && matchWords('', words, [description.name]) > 0 ? (
      <Found
        key={element}
        value={`${level.id} ${element}`}
        {...description}
        note={levelName(level)}
        onFound={() => {
          showLevel(level.id);
          revealCloseUp(element);
        }}
      />
    ) : (
      []
    ),
  );
}

export function Palette({ placesOnly }: { placesOnly: boolean }): ReactElement {
  const [commands] = useState(() =>
    allCommands().filter((command) => isEnabled(command) && command.id !== 'view.palette'),
  );
  const [places] = useState(() => placesIn(useFlowStore.getState().whole));
  const [others] = useState(() => levelsOf(currentCampaign()).filter(({ id }) => id !== currentLevel()));
  const [words, setWords] = useState('');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The finder scrolls to the entry that was chosen before it sorted them anew.
    const request = requestAnimationFrame(() => list.current?.scrollTo({ top: 0 }));
    return () => cancelAnimationFrame(request);
  }, [words]);
  const groups = [
    ...(placesOnly ? [] : MENUS).map((menu) => {
      const own = commands.filter((command) => command.menu === menu);
      return { heading: menu, names: own.map(fullLabel), rows: own.map(rowOfCommand) };
    }),
    {
      heading: 'Places',
      names: places.map(([, { name }]) => name),
      rows: places.map(([element, description]) => (
        <Found key={element} value={element} {...description} onFound={() => revealCloseUp(element)} />
      )),
    },
  ];
  // The finder sorts only within a group, and Enter takes the first entry of all.
  const bestOf = (names: readonly string[]): number =>
    words.trim() ? names.reduce((best, name) => Math.max(best, matchWords('', words, [name])), 0) : 0;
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
        <Finder.Input
          value={words}
          onValueChange={setWords}
          placeholder={placesOnly ? 'Find a place' : 'Find a command or a place'}
        />
      </div>
      <Finder.List ref={list}>
        <Finder.Empty className="empty">Nothing has that name.</Finder.Empty>
        {groups
          .toSorted((one, other) => bestOf(other.names) - bestOf(one.names))
          .map(({ heading, rows }) => (
            <Finder.Group key={heading} heading={heading}>
              {rows}
            </Finder.Group>
          ))}
        {others.length > 0 && (
          <Finder.Group heading="Other levels">
            {others.map((level) => (
              <Found
                key={level.id}
                value={`level ${level.id}`}
                name={levelName(level)}
                {...lookOfLevel(level)}
                onFound={() => goToLevel(level.id)}
              />
            ))}
            {words.trim() && others.map((level) => <InOtherLevel key={level.id} level={level} words={words} />)}
          </Finder.Group>
        )}
      </Finder.List>
    </Finder.Dialog>
  );
}
