import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { titleCase } from '../elements/names';
import { LIBRARY_TABS, showLibraryTab, useLayoutStore, type LibraryTab } from '../store/layoutStore';
import { Outline } from './Outline';
import { PresetLibrary } from './PresetLibrary';
import { RecipeStages } from './rules/RecipeStages';
import { RuleLibrary } from './rules/RuleLibrary';

const CONTENTS: Record<LibraryTab, () => ReactElement> = {
  outline: Outline,
  rules: RuleLibrary,
  recipe: RecipeStages,
  presets: PresetLibrary,
};

export function LibraryPanel(): ReactElement {
  const tab = useLayoutStore((layout) => layout.libraryTab);
  const Content = CONTENTS[tab];
  return (
    <Tabs.Root className="pane" value={tab} onValueChange={(value) => showLibraryTab(value as LibraryTab)}>
      <header className="pane-bar">
        <Tabs.List className="tabs tight" aria-label="Library">
          {LIBRARY_TABS.map((each) => (
            <Tabs.Trigger key={each} value={each}>
              {titleCase(each)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </header>
      <Tabs.Content key={tab} value={tab} className="scroll" tabIndex={-1}>
        <Content />
      </Tabs.Content>
    </Tabs.Root>
  );
}
