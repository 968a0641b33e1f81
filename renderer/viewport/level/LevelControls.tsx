import type { ReactElement } from 'react';
import { useToolStore } from '../../store/toolStore';
import type { PlacedLabel } from '../paneLabels';
import { InsideSwitch } from '../storeys/InsideSwitch';
import { Things } from '../things/Things';
import type { ThingView } from '../things/thingView';
import { CutSlider } from '../voxels/CutSlider';
import { EditorWalk } from '../walk/EditorWalk';
import { TapeReading } from '../walk/TapeReading';
import { useWalkStore } from '../walk/walkStore';
import { PaneOutline } from './PaneOutline';

export function LevelControls({ view, labels }: { view: ThingView; labels: readonly PlacedLabel[] }): ReactElement {
  const { trip, walk } = useWalkStore();
  const { tool, ends } = useToolStore();
  if (trip) return <>{walk && <EditorWalk walk={walk} />}</>;
  return (
    <>
      <Things view={view} />
      <PaneOutline view={view} labels={labels} />
      {tool === 'measure' && <TapeReading ends={ends} />}
      <CutSlider />
      <InsideSwitch />
    </>
  );
}
