import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import {
  ANALYSIS_TABS,
  setPanelOpen,
  showAnalysisTab,
  useLayoutStore,
  type AnalysisTab,
} from '../../store/layoutStore';
import { IconButton } from '../../ui/controls';
import { TabList } from '../../ui/TabList';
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
        <TabList label="Analysis" tabs={ANALYSIS_TABS} />
        <IconButton icon={X} label="Close analysis" onClick={() => setPanelOpen('problems', false)} />
      </header>
      <Tabs.Content key={tab} value={tab} className="analysis">
        <Content />
      </Tabs.Content>
    </Tabs.Root>
  );
}
