import type { ReactElement } from 'react';
import { commandWithId, runCommand } from '../../commandRegistry/registry';
import { CommandMenu } from '../../ui/CommandMenu';

/** `npm run pictures` takes these. */
const PICTURES = import.meta.glob<string>('./pictures/*.jpg', { eager: true, import: 'default' });

const CAPTIONS = {
  'sunken-temple': 'An island',
  aldwater: 'A forest valley',
  'barrow-halls': 'A dungeon',
  'night-courier': 'A city mission',
  'river-keeps': 'Two teams',
  'winter-bell': 'A planet of levels',
};

export function FeaturedExamples(): ReactElement {
  return (
    <section className="examples" aria-label="Open an example">
      <header>
        <h3>Open an example</h3>
        <CommandMenu text="All examples" align="end" lists={({ submenu }) => submenu === 'Open example'} />
      </header>
      <div>
        {Object.entries(CAPTIONS).map(([stem, caption]) => {
          const command = commandWithId(`file.example.${stem}.craton`);
          return (
            <button key={stem} onClick={() => void runCommand(command)}>
              <img src={PICTURES[`./pictures/${stem}.jpg`]} alt="" />
              <strong>{command.label}</strong>
              <span>{caption}</span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
