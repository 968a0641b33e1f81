import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { titleCase } from '../../elements/names';
import {
  ANALYSIS_TABS,
  setPanelOpen,
  showAnalysisTab,
  useLayoutStore,
  type AnalysisTab,
} from '../../store/layoutStore';
import { IconButton } from '../../ui/controls';
import { Pacing } from './Pacing';
import { Problems } from './Problems';
import { Travel } from './Travel';
import { Views } from './Views';
import './analysis.css';

const CONTENTS: Record<AnalysisTab, () => ReactElement> = {
  problems: Problems,
  pacing: Pacing,
  travel: Travel,
  views: Views,
};

export function AnalysisPanel(): ReactElement {
  const tab = useLayoutStore(({ analysisTab }) => analysisTab);
  const Content = CONTENTS[tab];
  return (
    <Tabs.Root className="pane" value={tab} onValueChange={(value) => showAnalysisTab(value as AnalysisTab)}>
      <header className="pane-bar">
        <Tabs.List className="tabs" aria-label="Analysis">
          {ANALYSIS_TABS.map((each) => (
            <Tabs.Trigger key={each} value={each}>
              {titleCase(each)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <IconButton icon={X} label="Close analysis" onClick={() => setPanelOpen('problems', false)} />
      </header>
      <Tabs.Content key={tab} value={tab} className="analysis">
        <Content />
      </Tabs.Content>
    </Tabs.Root>
  );
}
