import type { ReactElement } from 'react';
import { useWorldStore } from '../../store/worldStore';
import { useViewportStore } from '../viewportStore';
import { shownVoxels } from './shownVoxels';
import './voxels.css';

export function CutSlider(): ReactElement | null {
  const { cutShare } = useViewportStore();
  useWorldStore(({ frame }) => frame?.picture.voxels?.key);
  if (!shownVoxels()) return null;
  return (
    <label className="cut-slider">
      Cut away
      <input
        type="range"
        min={0}
        max={100}
        value={Math.round(100 * cutShare)}
        onChange={({ target }) => useViewportStore.setState({ cutShare: target.valueAsNumber / 100 })}
      />
    </label>
  );
}
