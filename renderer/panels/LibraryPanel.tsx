import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { LIBRARY_TABS, showLibraryTab, useLayoutStore, type LibraryTab } from '../store/layoutStore';
import { TabList } from '../ui/TabList';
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
        <TabList label="Library" tabs={LIBRARY_TABS} isTight />
      </header>
      <Tabs.Content key={tab} value={tab} className="scroll" tabIndex={-1}>
        <Content />
      </Tabs.Content>
    </Tabs.Root>
  );
}
