import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Command } from '../../commandRegistry/command';
import { allCommands, commandWithId, runCommand } from '../../commandRegistry/registry';
import { commandForKeys } from '../../commandRegistry/shortcuts';
import logo from '../../logo.svg';
import { closeDialog, dismissTopmost } from '../../store/dialogStore';
import { useDocumentStore } from '../../store/documentStore';
import { useLayoutStore } from '../../store/layoutStore';
import { CommandButton } from '../../ui/CommandButton';
import { IconButton, Switch } from '../../ui/controls';
import { FeaturedExamples } from './FeaturedExamples';
import { DrawnPicture, GrownPicture, ImportedPicture } from './wayPictures';
import './start.css';

const MOST_RECENT_FILES = 3;

const commandsUnder = (submenu: string): Command[] => allCommands().filter((command) => command.submenu === submenu);

function Choices({ commands }: { commands: Command[] }): ReactElement[] {
  return commands.map((command) => (
    <button key={command.id} className="button" onClick={() => void runCommand(command)}>
      <span className="ellipsis">{command.label}</span>
    </button>
  ));
}

interface WayProps {
  title: string;
  text: string;
  picture: ReactElement;
  /** A click on the picture runs the first. */
  commands: Command[];
}

function Way({ title, text, picture, commands }: WayProps): ReactElement {
  return (
    <section className="way" aria-label={title}>
      <button tabIndex={-1} aria-hidden onClick={() => void runCommand(commands[0])}>
        {picture}
      </button>
      <h3>{title}</h3>
      <p>{text}</p>
      <div>
        <Choices commands={commands} />
      </div>
    </section>
  );
}

/** Other dialogs keep every key to themselves. Here, those of the File menu are just what is wanted. */
function takeFileKeys(press: KeyboardEvent): void {
  const command = commandForKeys(allCommands(), press);
  if (command?.menu !== 'File') return;
  press.preventDefault();
  void runCommand(command);
}

/** The ways to begin. Whatever is open goes on building behind it, and opening anything else closes it. */
export function StartScreen(): ReactElement {
  const { name, recentFiles } = useDocumentStore();
  const isShownAtStart = useLayoutStore(({ showsStartScreen }) => showsStartScreen);
  const wayIn = useRef<HTMLButtonElement>(null);
  return (
    <Dialog.Root open onOpenChange={dismissTopmost}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content
          className="dialog start-screen"
          onKeyDown={takeFileKeys}
          onOpenAutoFocus={(opening) => {
            opening.preventDefault();
            wayIn.current?.focus();
          }}
        >
          <header>
            <img src={logo} alt="" />
            <Dialog.Title>Craton</Dialog.Title>
            <Dialog.Description>Sketch places and the ways between them, and get a level to walk.</Dialog.Description>
            <IconButton icon={X} label="Close" shortcut="Esc" onClick={closeDialog} />
          </header>
          <div className="scroll">
            <div className="ways">
              <Way
                title="Draw"
                text="Begin with an empty canvas."
                picture={<DrawnPicture />}
                commands={commandsUnder('New level of')}
              />
              <Way
                title="Grow"
                text="Let rules make a first draft."
                picture={<GrownPicture />}
                commands={commandsUnder('Grow a new level')}
              />
              <Way
                title="Import"
                text="From draw.io, Excalidraw, Mermaid and more."
                picture={<ImportedPicture />}
                commands={[commandWithId('file.import')]}
              />
            </div>
            <FeaturedExamples />
          </div>
          <footer>
            <CommandButton id="file.open" text="Open…" />
            {recentFiles.length > 0 && (
              <div className="recent" role="group" aria-label="Recent files">
                <Choices commands={commandsUnder('Open recent').slice(0, MOST_RECENT_FILES)} />
              </div>
            )}
            <label>
              Show this at the start
              <Switch
                label="Show this at the start"
                value={isShownAtStart}
                onChange={(showsStartScreen) => useLayoutStore.setState({ showsStartScreen })}
              />
            </label>
            <Dialog.Close ref={wayIn} className="button primary">
              <span className="ellipsis">Go to {name}</span>
            </Dialog.Close>
          </footer>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
