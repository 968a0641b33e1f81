import type { ReactElement } from 'react';
import { useToolStore } from '../../store/toolStore';
import { InsideSwitch } from '../storeys/InsideSwitch';
import { CutSlider } from '../voxels/CutSlider';
import { TapeReading } from '../walk/TapeReading';
import { useWalkStore } from '../walk/walkStore';
import { WalkView } from '../walk/WalkView';

export function LevelControls(): ReactElement {
  const walk = useWalkStore((state) => state.walk);
  const { tool, ends } = useToolStore();
  if (walk) return <WalkView walk={walk} />;
  return (
    <>
      {tool === 'measure' && <TapeReading ends={ends} />}
      <CutSlider />
      <InsideSwitch />
    </>
  );
}
